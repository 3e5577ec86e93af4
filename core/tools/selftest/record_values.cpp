#include "core/tools/selftest/record_values.h"

#include "core/engine/world/poses.h"
#include "core/formats/json/json_array.h"
#include "core/formats/json/json_values.h"

#include <set>

namespace sweepscope::selftest {
namespace {

using formats::json_array;
using formats::to_json;

std::string cell_number(std::uint16_t number) {
    return fmt::format("0x{:04X}", number);
}

Json building_values(const dat::BuildInfo& building) {
    const auto portal_values = [](const dat::CBldPortal& portal) {
        std::vector<std::uint16_t> stabs = portal.stab_list;
        std::ranges::sort(stabs);
        return Json{{"flags", portal.flags.bits()},
                    {"cell", cell_number(portal.other_cell)},
                    {"otherPortal", portal.other_portal},
                    {"sortedStabs", json_array(stabs, cell_number)}};
    };
    return {{"model", to_string(building.model)},
            {"origin", to_json(building.frame.origin)},
            {"leaves", building.num_leaves},
            {"portalCount", building.portals.size()},
            {"portals", json_array(building.portals, portal_values)}};
}

Json motion_values(const dat::MotionData& motion) {
    return {
        {"key", to_hex(motion.key)},
        {"animations", json_array(motion.anims, [](const dat::AnimData& clip) { return to_string(clip.animation); })},
        {"lowFrames", json_array(motion.anims, [](const dat::AnimData& clip) { return clip.low_frame; })},
        {"rates", json_array(motion.anims, [](const dat::AnimData& clip) { return to_json(clip.framerate); })},
        {"velocity", to_json(motion.velocity)},
        {"omega", to_json(motion.omega)}};
}

Json motions_by_key(const std::vector<dat::MotionData>& motions) {
    Json keyed = Json::object();
    for (const dat::MotionData& motion : motions) {
        keyed[to_hex(motion.key)] = motion_values(motion);
    }
    return keyed;
}

} // namespace

Json values_of(const dat::LandBlock& block) {
    return {{"heights", block.height},
            {"firstHeights", std::vector(block.height.begin(), block.height.begin() + 9)},
            {"terrain", block.terrain}};
}

Json values_of(const dat::LandBlockInfo& info) {
    const auto static_values = [](const dat::Stab& stab) {
        return Json{{"model", to_string(stab.model)}, {"origin", to_json(stab.frame.origin)}};
    };
    const auto restriction_values = [](const dat::Restriction& entry) {
        return Json::array({to_string(entry.cell), to_string(entry.object)});
    };
    return {{"statics", json_array(info.objects, static_values)},
            {"buildings", json_array(info.buildings, building_values)},
            {"restrictions", json_array(info.restrictions, restriction_values)}};
}

Json values_of(const dat::EnvCell& cell) {
    const auto portal_values = [](const dat::CCellPortal& portal) {
        return Json::array({portal.flags.bits(), portal.polygon, cell_number(portal.other_cell), portal.other_portal});
    };
    return {
        {"flags", cell.flags.bits()},
        {"environment", to_string(cell.environment)},
        {"cellStruct", cell.cell_struct},
        {"origin", to_json(cell.frame.origin)},
        {"portals", json_array(cell.portals, portal_values)},
        {"neighbours", json_array(cell.portals, [](const auto& portal) { return cell_number(portal.other_cell); })}};
}

Json values_of(const dat::GfxObj& model) {
    const std::vector<dat::BspNode>& physics = model.physics_bsp.nodes;
    const std::vector<dat::BspNode>& drawing = model.drawing_bsp.nodes;
    return {{"degrades", to_string(model.degrade_id)},
            {"physicsRadius", physics.empty() ? Json() : to_json(physics.front().sphere.radius)},
            {"drawingRoot", drawing.empty() ? Json() : Json(dat::to_string(drawing.front().tag))}};
}

Json values_of(const dat::GfxObjDegradeInfo& degrades) {
    return {
        {"levels", json_array(degrades.levels, [](const dat::GfxObjInfo& level) { return to_string(level.gfxobj); })}};
}

Json values_of(const dat::Setup& setup) {
    const auto cylsphere_values = [](const CylSphere& shape) {
        return Json{
            {"base", to_json(shape.low_point)}, {"radius", to_json(shape.radius)}, {"height", to_json(shape.height)}};
    };
    Json placements = {{"0", false}, {"101", false}};
    for (const dat::Placement& placement : setup.placements) {
        placements[std::to_string(placement.key)] = true;
    }
    return {{"flags", setup.flags.bits()},
            {"parts", json_array(setup.parts, [](DatId part) { return to_string(part); })},
            {"hasPlacement", placements},
            {"spheres", json_array(setup.spheres, [](const Sphere& sphere) { return to_json(sphere); })},
            {"sphereCount", setup.spheres.size()},
            {"cylspheres", json_array(setup.cylspheres, cylsphere_values)},
            {"sortingSphere", to_json(setup.sorting_sphere)},
            {"height", to_json(setup.height)},
            {"radius", to_json(setup.radius)},
            {"stepUp", to_json(setup.step_up_height)},
            {"stepDown", to_json(setup.step_down_height)},
            {"motionTable", to_string(setup.default_motion_table)}};
}

Json values_of(const dat::Animation& animation) {
    Json values{{"partCount", animation.num_parts}, {"ethereal", Json::array()}};
    std::set<std::pair<std::uint32_t, std::string>> replacements;
    for (std::size_t frame = 0; frame < animation.part_frames.size(); ++frame) {
        for (const dat::Hook& hook : animation.part_frames[frame].hooks) {
            if (hook.type == dat::Hook::ethereal) {
                values["ethereal"].push_back(Json::array({frame, hook.direction, hook.payload.at(0) != 0}));
            } else if (hook.type == dat::Hook::replace_object) {
                replacements.emplace(hook.payload.at(0), to_hex(hook.payload.at(1)));
            }
        }
    }
    values["sortedReplacements"] = replacements;
    if (!animation.pos_frames.empty()) {
        const auto step_of = [](const Frame& frame) { return frame.origin.y; };
        const auto [shortest, longest] = std::ranges::minmax_element(animation.pos_frames, {}, step_of);
        values["shortestStep"] = to_json(step_of(*shortest));
        values["longestStep"] = to_json(step_of(*longest));
    }
    return values;
}

Json values_of(const dat::MotionTable& table) {
    Json links = Json::object();
    for (const dat::Link& link : table.links) {
        links[to_hex(link.key)] = motions_by_key(link.targets);
    }
    return {{"rest", to_hex(static_cast<std::uint32_t>(resting_motion(table).value_or(MotionCommand::None)))},
            {"cycles", motions_by_key(table.cycles)},
            {"modifiers", json_array(table.modifiers, motion_values)},
            {"links", links}};
}

Json values_of(const dat::Region& region) {
    const auto& heights = region.land_height_table;
    std::size_t doubled = 0;
    while (doubled < heights.size() && heights[doubled] == static_cast<float>(2 * doubled)) {
        ++doubled;
    }
    const auto code_of = [](const dat::AlphaMap& map) { return map.code; };
    const dat::TexMerge& merge = region.tex_merge;
    return {{"heights", heights},
            {"heightsTwiceTheirIndex", doubled},
            {"timesOfDay", region.times_of_day.size()},
            {"weekdays", region.days_of_week.size()},
            {"seasons", region.seasons.size()},
            {"dayGroups", region.sky.day_groups.size()},
            {"soundTables", region.sounds.size()},
            {"sceneTypes", region.scene_types.size()},
            {"terrainTypes", region.terrain_types.size()},
            {"sceneSlots", json_array(region.terrain_types, [](const auto& type) { return type.scene_slots.size(); })},
            {"textureSize", merge.base_tex_size},
            {"cornerCodes", json_array(merge.corner_maps, code_of)},
            {"sideCodes", json_array(merge.side_maps, code_of)},
            {"roadMaps", merge.road_maps.size()},
            {"terrainDescriptions", merge.terrain_desc.size()},
            {"misc", json_array(region.misc, to_hex)}};
}

Json values_of(const dat::ScenerySet& scene) {
    const auto object_values = [](const dat::ObjectDesc& object) {
        return Json{{"model", to_string(object.model)},
                    {"weenie", object.weenie_obj},
                    {"displacedWest", object.displace_x < 0}};
    };
    return {{"objectCount", scene.objects.size()}, {"objects", json_array(scene.objects, object_values)}};
}

Json values_of(const dat::Surface& surface) {
    const dat::Colour colour = surface.colour;
    return {{"rgb", {colour >> 16U & 0xFFU, colour >> 8U & 0xFFU, colour & 0xFFU}}};
}

Json values_of(const dat::RenderSurface& image) {
    return {{"width", image.width},
            {"height", image.height},
            {"format", static_cast<std::uint32_t>(image.format)},
            {"palette", to_string(image.palette)}};
}

} // namespace sweepscope::selftest
