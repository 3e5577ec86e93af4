#include "core/tools/repro/stripping.h"

#include "core/engine/dat/mesh_building.h"
#include "core/engine/geometry/box.h"
#include "core/engine/world/poses.h"

#include <map>

namespace sweepscope::repro {
namespace {

/// Gathers the vertices that polygons still use, bare, and numbered from 0.
class VertexSieve {
public:
    explicit VertexSieve(const dat::VertexArray& all) : all_(all) {}

    void keep(std::vector<dat::Polygon>& polygons) {
        for (dat::Polygon& polygon : polygons) {
            std::vector<std::uint16_t> corners;
            for (const Vec3& corner : all_.corners(polygon)) {
                corners.push_back(keep(corner));
            }
            polygon = {.id = polygon.id,
                       .stippling = {dat::Stippling::NoPos, dat::Stippling::NoNeg},
                       .sides_type = polygon.sides_type,
                       .pos_surface = -1,
                       .vertex_ids = std::move(corners)};
        }
    }

    std::uint16_t keep(const Vec3& position) {
        const auto next = static_cast<std::uint16_t>(kept.vertices.size());
        // By their bits, since 0 and -0 can give different answers.
        const auto [entry, is_new] = ids_.emplace(std::bit_cast<std::array<std::uint32_t, 3>>(position), next);
        if (is_new) {
            kept.vertices.push_back({next, position});
        }
        return entry->second;
    }

    dat::VertexArray kept;

private:
    const dat::VertexArray& all_;
    std::map<std::array<std::uint32_t, 3>, std::uint16_t> ids_;
};

} // namespace

// A part is registered by the box of all its vertices and, if it has no physics tree, by its drawing tree's sphere.
dat::GfxObj stripped(dat::GfxObj model) {
    VertexSieve sieve(model.vertex_array);
    sieve.keep(model.physics_polygons);
    if (const Box box = model.vertex_array.box(); box != sieve.kept.box()) {
        sieve.keep(box.min);
        sieve.keep(box.max);
    }
    model.vertex_array = std::move(sieve.kept);
    model.surfaces.clear();
    model.polygons.clear();
    if (!model.drawing_bsp.nodes.empty() && !model.drawing_bsp.nodes.front().is_leaf()) {
        model.drawing_bsp = dat::flat_drawing_tree(0, model.drawing_bsp.nodes.front().sphere);
    }
    return model;
}

dat::CellStruct stripped(dat::CellStruct cell) {
    VertexSieve sieve(cell.vertex_array);
    sieve.keep(cell.physics_polygons);
    sieve.keep(cell.polygons);
    cell.vertex_array = std::move(sieve.kept);
    cell.drawing_bsp = {};
    return cell;
}

dat::Setup stripped(dat::Setup setup) {
    std::erase_if(setup.placements, [](const dat::Placement& placement) {
        return placement.key != dat::Placement::default_key && placement.key != dat::Placement::resting_key;
    });
    for (dat::Placement& placement : setup.placements) {
        placement.pose.hooks.clear();
    }
    setup.holding_locations.clear();
    setup.connection_points.clear();
    setup.lights.clear();
    setup.default_script = setup.default_sound_table = setup.default_script_table = {};
    return setup;
}

dat::MotionTable stripped(dat::MotionTable table, bool walks) {
    using enum MotionCommand;
    std::erase_if(table.style_defaults, [&](const auto& entry) { return entry.style != table.default_style; });
    const MotionCommand rest = resting_motion(table).value_or(None);
    std::vector<MotionCommand> targets{On, Off};
    if (walks) {
        targets.insert(targets.end(), {rest, Ready, WalkForward, RunForward, TurnRight, SideStepRight, Falling});
    }
    std::vector<MotionCommand> motions = targets;
    motions.insert(motions.end(), {None, rest});
    const auto has_key = [&motions](std::uint32_t style, std::uint32_t key) {
        return std::ranges::any_of(motions, [&](MotionCommand motion) {
            return dat::motion_key(style, static_cast<std::uint32_t>(motion)) == key;
        });
    };
    const std::uint32_t style = table.default_style;
    std::erase_if(table.cycles, [&](const dat::MotionData& cycle) { return !has_key(style, cycle.key); });
    std::erase_if(table.modifiers, [&](const dat::MotionData& modifier) {
        return !walks || !(has_key(style, modifier.key) || has_key(0, modifier.key));
    });
    for (dat::Link& link : table.links) {
        std::erase_if(link.targets, [&](const dat::MotionData& target) {
            return std::ranges::count(targets, MotionCommand{target.key}) == 0;
        });
    }
    std::erase_if(table.links,
                  [&](const dat::Link& link) { return link.targets.empty() || !has_key(style, link.key); });
    return table;
}

dat::Animation stripped(dat::Animation animation, std::size_t frames) {
    animation.part_frames.resize(std::min(frames, animation.part_frames.size()));
    animation.pos_frames.resize(std::min(frames, animation.pos_frames.size()));
    for (dat::AnimFrame& frame : animation.part_frames) {
        std::erase_if(frame.hooks, [](const dat::Hook& hook) { return hook.type != dat::Hook::ethereal; });
    }
    return animation;
}

// ACE takes a slot of -1 for an index, so an empty list stands for no scenery.
dat::Region stripped(dat::Region region) {
    constexpr std::size_t values_of_five_bits = 32;
    region.parts_mask = {dat::RegionPart::Scenes};
    region.scene_types = {{}};
    region.terrain_types.resize(values_of_five_bits);
    for (dat::TerrainType& type : region.terrain_types) {
        type.scene_slots.assign(values_of_five_bits, 0);
    }
    region.land_surf_type = 0;
    region.tex_merge = {};
    return region;
}

} // namespace sweepscope::repro
