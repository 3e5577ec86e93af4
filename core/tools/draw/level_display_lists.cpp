#include "core/tools/draw/level_display_lists.h"

#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/draw/display_list_builder.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/draw/terrain_painter.h"

namespace sweepscope::draw {
namespace {

constexpr std::size_t most_outlined_movers = 4;

constexpr float widest_model_grid = 200;

void add_terrain(DisplayListBuilder& builder, const World& world, const Assets& assets, const Landblock& landblock,
                 const DisplayOptions& options) {
    if (landblock.land_cells.empty()) {
        return;
    }
    const TerrainPainter painter(world, assets, landblock.id, builder.is_textured());
    const LandCell& first = landblock.land_cells.front();
    builder.add_faults(painter.faults(), Element::of(landblock.id), {first.id(), Frame(floor_center(first))});
    const bool has_rooms = !landblock.is_dungeon();
    for (const LandCell& cell : landblock.land_cells) {
        if (options.shows(cell.id())) {
            builder.add_land_cell(cell, has_rooms ? terrain_outside_rooms(cell, landblock) : terrain_shape(cell),
                                  painter);
        }
    }
}

/// Lines a metre apart, on the ground that the model stands on.
void add_model_grid(Overlay& guides, const Box& bounds) {
    const Vec3 reach = bounds.empty() ? zero_vector : glm::max(glm::abs(bounds.min), glm::abs(bounds.max));
    const float half = std::ceil(std::fmin(std::fmax(reach.x, reach.y), widest_model_grid)) + 1;
    for (int line = -static_cast<int>(half); line <= static_cast<int>(half); ++line) {
        const auto at = static_cast<float>(line);
        const Color faint = colors::text.faded(0.16f);
        add_line(guides, {-half, at, 0}, {half, at, 0}, {line == 0 ? colors::axis_x : faint, 1});
        add_line(guides, {at, -half, 0}, {at, half, 0}, {line == 0 ? colors::axis_y : faint, 1});
    }
}

} // namespace

DisplayList landblock_display_list(const World& world, const Assets& assets, LandblockId id,
                                   const DisplayOptions& options, Progress& progress) {
    const std::shared_ptr<const Landblock> landblock = world.landblock(id);
    // A dungeon has nothing to do with the landscape that shares its id.
    const bool has_rooms = options.extent == Extent::Rooms || !landblock->is_dungeon();
    const auto shows = [&](CellId cell) { return options.shows(cell) && (has_rooms || !cell.is_indoors()); };

    DisplayListBuilder builder(assets, id, options);
    progress.start(landblock->env_cells.size() + landblock->statics.size());
    if (options.extent == Extent::Landscape) {
        add_terrain(builder, world, assets, *landblock, options);
    }
    for (const Building& building : landblock->buildings) {
        if (shows(building.shell.object.position.cell)) {
            builder.add_obstacle(building.shell);
        }
    }
    for (const EnvCell& room : landblock->env_cells) {
        progress.advance();
        if (shows(room.id())) {
            builder.add_room(room);
        }
    }
    for (const Object& object : landblock->statics) {
        progress.advance();
        if (shows(object.position.cell) &&
            (object.ref.source != ObjectSource::Scenery || options.layers.has(Layer::Scenery))) {
            builder.add_obstacle(make_obstacle(object, options.rules));
        }
    }
    for (const Problem& problem : landblock->problems) {
        if (problem.kind != ProblemKind::Ignored && problem.position && shows(problem.position->cell)) {
            builder.add_marker(problem);
        }
    }
    DisplayList list = std::move(builder).finish();
    list.has_rooms = has_rooms;
    return list;
}

DisplayList objects_display_list(const Assets& assets, std::span<const Obstacle> obstacles, bool are_movers,
                                 LandblockId landblock, const DisplayOptions& options) {
    DisplayListBuilder builder(assets, landblock, options);
    for (const Obstacle& obstacle : obstacles) {
        builder.add_obstacle(obstacle, are_movers);
    }
    DisplayList list = std::move(builder).finish();
    if (are_movers) {
        list.guides.occlusion = Occlusion::Faint;
        for (const Obstacle& obstacle : obstacles) {
            // The outlines of a crowd would be a thicket that hides everything at its feet.
            add_round_shapes(list.guides, obstacle,
                             {colors::mover.faded(0.35f), 0.12f, obstacles.size() > most_outlined_movers ? 0 : 1.0f});
        }
    }
    return list;
}

DisplayList model_display_list(const World& world, const Assets& assets, DatId model, const DisplayOptions& options) {
    world.require_model(model);
    WorldView view(world, options.rules);
    const Obstacle obstacle = *resolve_object(view, {}, ObjectRef::model(model));
    DisplayListBuilder builder(assets, {},
                               {options.layers | Layers{Layer::Collision, Layer::RoundShapes}, options.rules});
    builder.add_obstacle(obstacle);
    DisplayList list = std::move(builder).finish();

    add_model_grid(list.guides, list.bounds());
    const Object& object = obstacle.object;
    for (std::size_t i = 0; i < object.model->parts.size(); ++i) {
        const PartMesh& mesh = *object.model->parts[i].mesh;
        add_label(list.guides, object.part_position(i).frame.localtoglobal(mesh.box.center() * object.part_scale(i)),
                  fmt::format("part {}{}", i, mesh.physics ? " (BSP)" : ""));
    }
    return list;
}

} // namespace sweepscope::draw
