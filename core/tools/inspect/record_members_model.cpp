#include "core/tools/inspect/record_lister.h"

namespace sweepscope::inspect {

void list_members(RecordLister& out, const dat::Vertex& value) {
    out.add("id", value.id);
    out.add("position", value.position);
    out.add("normal", value.normal);
    out.add("uvs", value.uvs);
}

void list_members(RecordLister& out, const dat::Polygon& value) {
    out.add("id", value.id);
    out.add("stippling", value.stippling);
    out.add_text("sides_type", std::to_string(static_cast<std::uint32_t>(value.sides_type)));
    out.add("pos_surface", value.pos_surface);
    out.add("neg_surface", value.neg_surface);
    out.add("vertex_ids", value.vertex_ids);
    out.add("pos_uv", value.pos_uv);
    out.add("neg_uv", value.neg_uv);
}

void list_members(RecordLister& out, const dat::CPortalPoly& value) {
    out.add("polygon", value.polygon);
    out.add("portal_index", value.portal_index);
}

void list_members(RecordLister& out, const dat::BspNode& value) {
    out.add_text("tag", to_string(value.tag));
    out.add("plane", value.plane);
    out.add("pos_node", value.pos_node);
    out.add("neg_node", value.neg_node);
    out.add("sphere", value.sphere);
    out.add("leaf_index", value.leaf_index);
    out.add("solid", value.solid);
    out.add("polygons", value.polygons);
    out.add("portals", value.portals);
}

void list_members(RecordLister& out, const dat::GfxObj& value) {
    out.add("flags", value.flags);
    out.add("surfaces", value.surfaces);
    out.add("vertices", value.vertex_array.vertices);
    out.add("physics_polygons", value.physics_polygons);
    out.add("physics_bsp", value.physics_bsp.nodes);
    out.add("sort_center", value.sort_center);
    out.add("polygons", value.polygons);
    out.add("drawing_bsp", value.drawing_bsp.nodes);
    out.add("degrade_id", value.degrade_id);
}

void list_members(RecordLister& out, const dat::GfxObjInfo& value) {
    out.add("gfxobj", value.gfxobj);
    out.add("degrade_mode", value.degrade_mode);
    out.add("distances", value.distances);
}

void list_members(RecordLister& out, const dat::GfxObjDegradeInfo& value) {
    out.add("levels", value.levels);
}

void list_members(RecordLister& out, const dat::CellStruct& value) {
    out.add("id", value.id);
    out.add("vertices", value.vertex_array.vertices);
    out.add("polygons", value.polygons);
    out.add("portal_polygons", value.portal_polygons);
    out.add("cell_bsp", value.cell_bsp.nodes);
    out.add("physics_polygons", value.physics_polygons);
    out.add("physics_bsp", value.physics_bsp.nodes);
    out.add("drawing_bsp", value.drawing_bsp.nodes);
}

void list_members(RecordLister& out, const dat::Environment& value) {
    out.add("cells", value.cells);
}

void list_members(RecordLister& out, const dat::Hook& value) {
    out.add("type", value.type);
    out.add("direction", value.direction);
    out.add_each("payload", value.payload, hex_field);
}

void list_members(RecordLister& out, const dat::AnimFrame& value) {
    out.add("frames", value.frames);
    out.add("hooks", value.hooks);
}

void list_members(RecordLister& out, const dat::Location& value) {
    out.add("key", value.key);
    out.add("part", value.part);
    out.add("frame", value.frame);
}

void list_members(RecordLister& out, const dat::Placement& value) {
    out.add_hex("key", value.key);
    out.add("frames", value.pose.frames);
    out.add("hooks", value.pose.hooks);
}

void list_members(RecordLister& out, const dat::Light& value) {
    out.add("type", value.type);
    out.add("frame", value.frame);
    out.add_hex("colour", value.colour);
    out.add("intensity", value.intensity);
    out.add("falloff", value.falloff);
    out.add("cone_angle", value.cone_angle);
}

void list_members(RecordLister& out, const dat::Setup& value) {
    out.add("flags", value.flags);
    out.add("parts", value.parts);
    out.add("parent_index", value.parent_index);
    out.add("default_scale", value.default_scale);
    out.add("holding_locations", value.holding_locations);
    out.add("connection_points", value.connection_points);
    out.add("placements", value.placements);
    out.add("cylspheres", value.cylspheres);
    out.add("spheres", value.spheres);
    out.add("height", value.height);
    out.add("radius", value.radius);
    out.add("step_up_height", value.step_up_height);
    out.add("step_down_height", value.step_down_height);
    out.add("sorting_sphere", value.sorting_sphere);
    out.add("selection_sphere", value.selection_sphere);
    out.add("lights", value.lights);
    out.add("default_animation", value.default_animation);
    out.add("default_script", value.default_script);
    out.add("default_motion_table", value.default_motion_table);
    out.add("default_sound_table", value.default_sound_table);
    out.add("default_script_table", value.default_script_table);
}

void list_members(RecordLister& out, const dat::Animation& value) {
    out.add("flags", value.flags);
    out.add("num_parts", value.num_parts);
    out.add("pos_frames", value.pos_frames);
    out.add("part_frames", value.part_frames);
}

void list_members(RecordLister& out, const dat::AnimData& value) {
    out.add("animation", value.animation);
    out.add("low_frame", value.low_frame);
    out.add("high_frame", value.high_frame);
    out.add("framerate", value.framerate);
}

void list_members(RecordLister& out, const dat::MotionData& value) {
    out.add_hex("key", value.key);
    out.add("bitfield", value.bitfield);
    out.add("flags", value.flags);
    out.add("anims", value.anims);
    out.add("velocity", value.velocity);
    out.add("omega", value.omega);
}

void list_members(RecordLister& out, const dat::StyleDefault& value) {
    out.add_hex("style", value.style);
    out.add_hex("motion", value.motion);
}

void list_members(RecordLister& out, const dat::Link& value) {
    out.add_hex("key", value.key);
    out.add("targets", value.targets);
}

void list_members(RecordLister& out, const dat::MotionTable& value) {
    out.add_hex("default_style", value.default_style);
    out.add("style_defaults", value.style_defaults);
    out.add("cycles", value.cycles);
    out.add("modifiers", value.modifiers);
    out.add("links", value.links);
}

} // namespace sweepscope::inspect
