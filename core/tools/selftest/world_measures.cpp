#include "core/engine/dat/records.h"
#include "core/engine/world/cell_list.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/locate.h"
#include "core/engine/world/poses.h"
#include "core/model/scenario/footing.h"
#include "core/tools/selftest/measures.h"

namespace sweepscope::selftest {
namespace {

constexpr std::size_t vertices_per_side = 9;

/// `step` is how far apart the edge's vertices lie in a LandBlock, and `across` how far its two opposite edges do.
bool edges_meet(const dat::LandBlock& low, const dat::LandBlock& high, std::size_t step, std::size_t across) {
    for (std::size_t i = 0; i < vertices_per_side; ++i) {
        if (low.height.at(i * step + across) != high.height.at(i * step)) {
            return false;
        }
    }
    return true;
}

std::shared_ptr<const Model> named_model(const DatsUnderTest& dats, const JsonField& check) {
    const auto id = check["setup"].as_id<DatId>();
    auto model = dats.world.model(id);
    if (!model) {
        throw Absent(fmt::format("Setup {}, or one of its parts", id));
    }
    return model;
}

/// From -180 to 180.
float degrees_between(const Frame& from, const Frame& to) {
    return std::remainder(heading_of(to.right()) - heading_of(from.right()), 360.0f);
}

} // namespace

Position read_start(WorldView& view, const JsonField& check) {
    Position start{check["cell"].as_id<CellId>(), Frame(formats::read_vector(check["origin"]))};
    if (!view.cell(start.cell)) {
        throw Absent(fmt::format("cell {}", start.cell));
    }
    if (const auto heading = check.find("heading")) {
        start.frame.set_heading(heading->as_float());
    }
    if (check.find("onTerrain")) {
        start.frame.origin.z += terrain_height(view, start.cell.landblock(), start.frame.origin).value_or(0);
    }
    return start;
}

Json measure_seams(const DatsUnderTest& dats, const JsonField& /*check*/) {
    std::map<LandblockId, dat::LandBlock> blocks;
    for (const DatId id : dat::ids_of(dats.world.source(), dat::RecordType::LandBlock)) {
        dats.progress.advance(0);
        blocks.emplace(CellId{id.value}.landblock(), require_record<dat::LandBlock>(dats, id));
    }
    std::size_t unequal = 0;
    for (const auto& [id, block] : blocks) {
        const auto east = id.x() < UINT8_MAX ? blocks.find(LandblockId::at(id.x() + 1, id.y())) : blocks.end();
        const auto north = id.y() < UINT8_MAX ? blocks.find(LandblockId::at(id.x(), id.y() + 1)) : blocks.end();
        const std::size_t last = vertices_per_side - 1;
        unequal += east != blocks.end() && !edges_meet(block, east->second, 1, last * vertices_per_side) ? 1 : 0;
        unequal += north != blocks.end() && !edges_meet(block, north->second, vertices_per_side, last) ? 1 : 0;
    }
    return {{"unequalEdges", unequal}};
}

Json measure_landblocks(const DatsUnderTest& dats, const JsonField& check) {
    const LandblockId middle = formats::read_landblock(check["landblock"]);
    const auto reach = static_cast<int>(check["reach"].as_integer(0, std::min(middle.x(), middle.y())));
    require_record<dat::LandBlock>(dats, middle.terrain_record());
    std::map<std::string, std::int64_t> counts;
    WorldView view(dats.world);
    for (int x = middle.x() - reach; x <= middle.x() + reach; ++x) {
        for (int y = middle.y() - reach; y <= middle.y() + reach; ++y) {
            dats.progress.advance(0);
            view.trim();
            const Landblock& block = view.landblock(LandblockId::at(x, y));
            counts["envCells"] += std::ssize(block.env_cells);
            counts["buildings"] += std::ssize(block.buildings);
            counts["allWater"] += !block.land_cells.empty() && block.land_cells.front().open_sea ? 1 : 0;
            counts["solidStatics"] +=
                std::ranges::count_if(view.statics(block.id), [](const Obstacle& one) { return !one.shapes.empty(); });
        }
    }
    return counts;
}

Json measure_point(const DatsUnderTest& dats, const JsonField& check) {
    WorldView view(dats.world);
    Position at = read_start(view, check);
    const EnvCell* room = view.env_cell(at.cell);
    if (const auto frame_of = check.find("localTo")) {
        const Cell& owner = view.require_cell(frame_of->as_id<CellId>());
        at.frame.origin = owner.position.frame.localtoglobal(at.frame.origin);
    }
    const Vec3& point = at.frame.origin;
    Mover ball;
    ball.spheres[0] = {zero_vector, 0.48f};
    CellList reached;
    find_cell_list(view, at, std::array{Sphere{point, ball.spheres[0].radius}}, reached);
    const EnvCell* visible = room ? find_visible_child_cell(view, *room, point, true) : nullptr;
    return {{"inside", view.cell(at.cell)->point_in_cell(point)},
            {"picked", to_string(pick_cell(view, ball, at))},
            {"pickedForHuman", to_string(pick_cell(view, human_mover(), at))},
            {"visibleChild", to_string(visible ? visible->id() : CellId{})},
            {"reachesOutside", reached.added_outside}};
}

Json measure_model(const DatsUnderTest& dats, const JsonField& check) {
    const std::shared_ptr<const Model> model = named_model(dats, check);
    Json solid = Json::array();
    std::optional<float> top;
    for (std::size_t index = 0; index < model->parts.size(); ++index) {
        const ModelPart& part = model->parts[index];
        solid.push_back(part.mesh->physics.has_value());
        const Frame frame = model->placement_pose ? model->placement_pose->at(index) : Frame();
        const auto mesh = require_record<dat::GfxObj>(dats, part.mesh->id);
        for (const dat::Polygon& polygon : mesh.physics_polygons) {
            for (const Vec3& corner : mesh.vertex_array.corners(polygon)) {
                const float height = frame.localtoglobal(corner * part.scale.z).z;
                top = std::max(top.value_or(height), height);
            }
        }
    }
    return {{"partHasPhysics", solid}, {"physicsTop", top ? formats::to_json(*top) : Json()}};
}

Json measure_swing(const DatsUnderTest& dats, const JsonField& check) {
    constexpr float least_swing = 10;
    const std::shared_ptr<const Model> model = named_model(dats, check);
    const DatId table = require_record<dat::MotionTable>(dats, check["motionTable"].as_id<DatId>()).id;
    const Pose closed = state_pose(dats.world, *model, table, MotionCommand::Off);
    const Pose open = state_pose(dats.world, *model, table, MotionCommand::On);
    Json leaves = Json::array();
    for (std::size_t part = 0; closed && open && model->placement_pose && part < model->parts.size(); ++part) {
        const Frame& shut = closed->at(part);
        const Frame& placed = model->placement_pose->at(part);
        if (const float swing = degrees_between(shut, open->at(part)); std::abs(swing) > least_swing) {
            leaves.push_back({{"shareOpen", formats::to_json(degrees_between(shut, placed) / swing)},
                              {"shift", formats::to_json(length(placed.origin - shut.origin))}});
        }
    }
    return {{"leaves", leaves}};
}

} // namespace sweepscope::selftest
