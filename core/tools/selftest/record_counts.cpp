#include "core/tools/selftest/record_counts.h"

#include <numeric>

namespace sweepscope::selftest {
namespace {

void count_if(Counts& counts, const std::string& key, bool holds) {
    counts[key] += holds ? 1 : 0;
}

void count_physics_tree(Counts& counts, const dat::BspTree& tree) {
    const auto count = [&tree](auto is_wanted) {
        return static_cast<std::size_t>(std::ranges::count_if(tree.nodes, is_wanted));
    };
    using Node = const dat::BspNode&;
    counts["innerNodes"] += count([](Node node) { return !node.is_leaf(); });
    counts["leaves"] += count([](Node node) { return node.is_leaf(); });
    counts["solidLeaves"] += count([](Node node) { return node.is_leaf() && node.solid != 0; });
    counts["leavesWithPolygons"] += count([](Node node) { return node.is_leaf() && !node.polygons.empty(); });
    counts["nodesLackingAChild"] += count([](Node node) {
        return !node.is_leaf() && (node.pos_node == dat::BspNode::none || node.neg_node == dat::BspNode::none);
    });
    count_if(counts, "leafRoots", !tree.nodes.empty() && tree.nodes.front().is_leaf());
}

void count_motions(Counts& counts, const std::vector<dat::MotionData>& motions) {
    for (const dat::MotionData& motion : motions) {
        count_if(counts, "withVelocity", (motion.flags & dat::MotionData::has_velocity) != 0);
        count_if(counts, "withOmega", (motion.flags & dat::MotionData::has_omega) != 0);
    }
}

} // namespace

void add_counts(Counts& counts, const World& /*world*/, const dat::GfxObj& model) {
    ++counts[fmt::format("withFlags{}", model.flags.bits())];
    counts["vertexCount"] += model.vertex_array.vertices.size();
    counts["physicsPolygons"] += model.physics_polygons.size();
    counts["portalNodes"] +=
        static_cast<std::size_t>(std::ranges::count(model.drawing_bsp.nodes, dat::BspTag::Portal, &dat::BspNode::tag));
    count_physics_tree(counts, model.physics_bsp);
}

void add_counts(Counts& counts, const World& /*world*/, const dat::Environment& environment) {
    for (const dat::CellStruct& cell : environment.cells) {
        ++counts["cellStructs"];
        counts["vertexCount"] += cell.vertex_array.vertices.size();
        counts["drawingPolygons"] += cell.polygons.size();
        counts["physicsPolygons"] += cell.physics_polygons.size();
        count_physics_tree(counts, cell.physics_bsp);
    }
}

void add_counts(Counts& counts, const World& world, const dat::Setup& setup) {
    counts["partCount"] += setup.parts.size();
    counts["placementCount"] += setup.placements.size();
    counts["lightCount"] += setup.lights.size();
    if (!setup.flags.has(dat::SetupFlag::HasPhysicsBsp)) {
        return;
    }
    ++counts["withFlag8"];
    for (const DatId part : setup.parts) {
        const auto mesh = world.part_mesh(part);
        ++counts["theirParts"];
        count_if(counts, "theirPartsWithPhysics", mesh && mesh->physics);
    }
}

void add_counts(Counts& counts, const World& /*world*/, const dat::Animation& animation) {
    ++counts[fmt::format("withFlags{}", animation.flags)];
    counts["frameCount"] += animation.part_frames.size();
    counts["positionFrames"] += animation.pos_frames.size();
    for (const dat::AnimFrame& frame : animation.part_frames) {
        counts["etherealHooks"] +=
            static_cast<std::size_t>(std::ranges::count(frame.hooks, dat::Hook::ethereal, &dat::Hook::type));
    }
}

void add_counts(Counts& counts, const World& /*world*/, const dat::MotionTable& table) {
    counts["styleDefaults"] += table.style_defaults.size();
    counts["cycleCount"] += table.cycles.size();
    counts["modifierCount"] += table.modifiers.size();
    counts["linkGroups"] += table.links.size();
    count_motions(counts, table.cycles);
    count_motions(counts, table.modifiers);
    for (const dat::Link& link : table.links) {
        counts["linkTargets"] += link.targets.size();
        count_motions(counts, link.targets);
    }
}

void add_counts(Counts& counts, const World& /*world*/, const dat::LandBlock& block) {
    counts["heightSum"] += std::accumulate(block.height.begin(), block.height.end(), std::size_t{0});
    counts["terrainSum"] += std::accumulate(block.terrain.begin(), block.terrain.end(), std::size_t{0});
}

void add_counts(Counts& counts, const World& /*world*/, const dat::LandBlockInfo& info) {
    counts["numCells"] += info.num_cells;
    counts["staticCount"] += info.objects.size();
    counts["buildingCount"] += info.buildings.size();
    counts["restrictionCount"] += info.restrictions.size();
    for (const dat::BuildInfo& building : info.buildings) {
        counts["buildingPortals"] += building.portals.size();
    }
}

void add_counts(Counts& counts, const World& /*world*/, const dat::EnvCell& cell) {
    counts["surfaceCount"] += cell.surfaces.size();
    counts["staticCount"] += cell.statics.size();
    counts["portalCount"] += cell.portals.size();
    counts["stabCount"] += cell.stab_list.size();
    counts["portalsOutdoors"] +=
        static_cast<std::size_t>(std::ranges::count_if(cell.portals, &dat::CCellPortal::leads_outdoors));
    count_if(counts, "seenOutside", cell.flags.has(dat::EnvCellFlag::SeenOutside));
}

} // namespace sweepscope::selftest
