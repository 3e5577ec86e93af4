#include "tests/engine/dat/digests.h"

#include "core/engine/dat/any_record.h"
#include "core/engine/dat/texture.h"
#include "core/engine/geometry/box.h"

#include <zlib.h>

#include <numeric>

namespace sweepscope::dat {
namespace {

using nlohmann::json;

json digest(DatId id) {
    return to_string(id);
}
json digest(const Vec3& v) {
    return {v.x, v.y, v.z};
}
json digest(const Sphere& s) {
    return {s.center.x, s.center.y, s.center.z, s.radius};
}
json digest(const CylSphere& c) {
    return {c.low_point.x, c.low_point.y, c.low_point.z, c.radius, c.height};
}
json digest(const Frame& f) {
    return {f.origin.x, f.origin.y, f.origin.z, f.rotation().w, f.rotation().x, f.rotation().y, f.rotation().z};
}
json digest(const Stab& s) {
    return json::array({digest(s.model), digest(s.frame)});
}
json digest(const AnimData& a) {
    return {digest(a.animation), a.low_frame, a.high_frame, a.framerate};
}

json each(const auto& items, const auto& convert) {
    json list = json::array();
    for (const auto& item : items) {
        list.push_back(convert(item));
    }
    return list;
}

json each(const auto& items) {
    return each(items, [](const auto& item) { return digest(item); });
}

json digest(const BspTree& tree) {
    if (tree.nodes.empty()) {
        return nullptr;
    }
    std::map<std::string, int> nodes;
    std::size_t references = 0;
    json portals = json::array();
    for (const BspNode& node : tree.nodes) {
        ++nodes[to_string(node.tag)];
        references += node.polygons.size();
        for (const CPortalPoly& portal : node.portals) {
            portals.push_back({portal.polygon, portal.portal_index});
        }
    }
    return {{"nodes", nodes},
            {"polygonRefs", references},
            {"sphere", digest(tree.nodes.front().sphere)},
            {"solidLeaves", std::ranges::count_if(tree.nodes, [](const BspNode& node) { return node.solid != 0; })},
            {"portalRefs", portals}};
}

json mesh_digest(const auto& mesh) {
    Box box;
    std::size_t uvs = 0;
    for (const Vertex& vertex : mesh.vertex_array.vertices) {
        box.add(vertex.position);
        uvs += vertex.uvs.size();
    }
    std::size_t corners = 0;
    std::array<int, 3> sides{};
    for (const Polygon& polygon : mesh.polygons) {
        corners += polygon.vertex_ids.size();
        ++sides.at(static_cast<std::size_t>(polygon.sides_type));
    }
    return {{"vertices", mesh.vertex_array.vertices.size()},
            {"uvs", uvs},
            {"min", digest(box.min)},
            {"max", digest(box.max)},
            {"polygons", mesh.polygons.size()},
            {"corners", corners},
            {"sidesTypes", sides},
            {"physicsPolygons", mesh.physics_polygons.size()},
            {"physicsBsp", digest(mesh.physics_bsp)},
            {"drawingBsp", digest(mesh.drawing_bsp)}};
}

json digest(const GfxObj& model) {
    json result = mesh_digest(model);
    result.update({{"flags", model.flags.bits()},
                   {"surfaces", each(model.surfaces)},
                   {"sortCenter", digest(model.sort_center)},
                   {"degrade", digest(model.degrade_id)}});
    return result;
}

json digest(const Environment& environment) {
    return {{"cellStructs", each(environment.cells, [](const CellStruct& cell) {
                 json result = mesh_digest(cell);
                 result.update({{"portals", cell.portal_polygons}, {"cellBsp", digest(cell.cell_bsp)}});
                 return result;
             })}};
}

json digest(const GfxObjDegradeInfo& info) {
    return {{"levels", each(info.levels, [](const GfxObjInfo& l) {
                 return json{digest(l.gfxobj), l.degrade_mode, l.distances[0], l.distances[1], l.distances[2]};
             })}};
}

json digest(const Setup& setup) {
    json placements = json::object();
    for (const Placement& placement : setup.placements) {
        placements[std::to_string(placement.key)] = each(placement.pose.frames);
    }
    return {{"flags", setup.flags.bits()},
            {"parts", each(setup.parts)},
            {"parents", each(setup.parent_index, [](std::uint32_t i) { return static_cast<std::int32_t>(i); })},
            {"scales", each(setup.default_scale)},
            {"holdingLocations", setup.holding_locations.size()},
            {"connectionPoints", setup.connection_points.size()},
            {"placements", placements},
            {"cylSpheres", each(setup.cylspheres)},
            {"spheres", each(setup.spheres)},
            {"height", setup.height},
            {"radius", setup.radius},
            {"stepUp", setup.step_up_height},
            {"stepDown", setup.step_down_height},
            {"sortingSphere", digest(setup.sorting_sphere)},
            {"lights", setup.lights.size()},
            {"motionTable", digest(setup.default_motion_table)}};
}

json digest(const Animation& animation) {
    const auto hook_types = [](const AnimFrame& frame) { return each(frame.hooks, std::mem_fn(&Hook::type)); };
    return {{"flags", animation.flags},
            {"parts", animation.num_parts},
            {"frames", animation.part_frames.size()},
            {"posFrames", animation.pos_frames.size()},
            {"hooks", each(animation.part_frames, hook_types)},
            {"lastFrame", each(animation.part_frames.back().frames)}};
}

json by_key(const std::vector<MotionData>& motions) {
    json result = json::object();
    for (const MotionData& motion : motions) {
        result[to_hex(motion.key)] = each(motion.anims);
    }
    return result;
}

json digest(const MotionTable& table) {
    json result{{"defaultStyle", to_hex(table.default_style)},
                {"cycles", by_key(table.cycles)},
                {"modifiers", table.modifiers.size()}};
    for (const StyleDefault& entry : table.style_defaults) {
        result["styleDefaults"][to_hex(entry.style)] = to_hex(entry.motion);
    }
    for (const Link& link : table.links) {
        result["links"][to_hex(link.key)] = by_key(link.targets);
    }
    return result;
}

json digest(const Palette& palette) {
    return {{"colors", palette.colours.size()},
            {"first", to_hex(palette.colours.at(0))},
            {"ninth", to_hex(palette.colours.at(8))}};
}

json digest(const SurfaceTexture& texture) {
    return {{"textures", each(texture.levels)}};
}

json digest(const Surface& s) {
    return {{"type", to_hex(s.type.bits())}, {"texture", digest(s.texture)},   {"palette", digest(s.palette)},
            {"color", to_hex(s.colour)},     {"translucency", s.translucency}, {"luminosity", s.luminosity},
            {"diffuse", s.diffuse}};
}

json image_digest(const Source& source, const RenderSurface& stored) {
    const Image image = *decode_image(stored, load<Palette>(source, stored.palette).value_or(Palette{}).colours);
    std::array<double, 4> mean{};
    for (std::size_t i = 0; i < image.rgba.size(); ++i) {
        mean[i % 4] += image.rgba[i] / static_cast<double>(image.width * image.height);
    }
    std::string_view format = name_of(stored.format);
    format.remove_prefix(format.starts_with("CUSTOM_") ? 7 : 0);
    return {{"width", stored.width},
            {"height", stored.height},
            {"format", format},
            {"dataBytes", stored.data.size()},
            {"palette", digest(stored.palette)},
            {"decodedSize", {image.width, image.height}},
            {"mean", mean},
            {"rgbaCrc32", crc_text(std::string(image.rgba.begin(), image.rgba.end()))}};
}

json digest(const ScenerySet& scene) {
    return {{"objects", each(scene.objects, [](const ObjectDesc& o) {
                 return json{{"model", digest(o.model)},
                             {"frequency", o.freq},
                             {"displace", {o.displace_x, o.displace_y}},
                             {"scale", {o.min_scale, o.max_scale}},
                             {"maxRotation", o.max_rot},
                             {"slope", {o.min_slope, o.max_slope}},
                             {"align", o.align},
                             {"weenie", o.weenie_obj}};
             })}};
}

json digest(const Region& region) {
    json heights;
    for (std::size_t i = 0; i < region.land_height_table.size(); ++i) {
        heights[std::to_string(i)] = region.land_height_table[i];
    }
    const TexMerge& merge = region.tex_merge;
    return {{"name", region.name},
            {"version", region.version},
            {"partsMask", to_hex(region.parts_mask.bits())},
            {"roadWidth", region.road_width},
            {"heights", heights},
            {"dayGroups", region.sky.day_groups.size()},
            {"soundTables", region.sounds.size()},
            {"sceneTypes", each(region.scene_types, [](const SceneType& type) { return each(type.scenes); })},
            {"terrainTypes", region.terrain_types.size()},
            {"cornerMaps", merge.corner_maps.size()},
            {"sideMaps", merge.side_maps.size()},
            {"roadMaps", merge.road_maps.size()},
            {"terrainTextures", each(merge.terrain_desc, [](const auto& desc) { return digest(desc.texture); })},
            {"gameMap", to_hex(region.misc[1])}};
}

json digest(const LandBlock& block) {
    return {{"hasObjects", block.lbi_exists != 0},
            {"heightSum", std::accumulate(block.height.begin(), block.height.end(), 0)},
            {"terrainSum", std::accumulate(block.terrain.begin(), block.terrain.end(), 0)}};
}

json digest(const LandBlockInfo& info) {
    const auto portal = [](const CBldPortal& p) {
        return json{p.flags.bits(), p.other_cell, p.other_portal, p.stab_list.size()};
    };
    const auto building = [&](const BuildInfo& b) {
        return json{{"model", digest(b.model)},
                    {"frame", digest(b.frame)},
                    {"leaves", b.num_leaves},
                    {"portals", each(b.portals, portal)}};
    };
    return {{"cells", info.num_cells},
            {"restrictions", info.restrictions.size()},
            {"statics", each(info.objects)},
            {"buildings", each(info.buildings, building)}};
}

json digest(const EnvCell& cell) {
    const auto portal = [](const CCellPortal& p) {
        return json{p.flags.bits(), p.polygon, p.other_cell, static_cast<std::uint16_t>(p.other_portal)};
    };
    return {{"flags", cell.flags.bits()},
            {"surfaces", cell.surfaces.size()},
            {"environment", digest(cell.environment)},
            {"cellStruct", cell.cell_struct},
            {"frame", digest(cell.frame)},
            {"portals", each(cell.portals, portal)},
            {"visibleCells", cell.stab_list.size()},
            {"restriction", to_string(cell.restriction_obj)},
            {"statics", each(cell.statics)}};
}

} // namespace

json digest_of(const Source& source, RecordKey key) {
    json result;
    visit_record_type(type_of(key.kind, key.id), [&]<class Record>(std::type_identity<Record>) {
        if constexpr (std::same_as<Record, RenderSurface>) {
            result = image_digest(source, load<Record>(source, key.id).value());
        } else {
            result = digest(load<Record>(source, key.id).value());
        }
    });
    return result;
}

std::string crc_text(std::string_view bytes) {
    return to_hex(static_cast<std::uint32_t>(crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size())));
}

} // namespace sweepscope::dat
