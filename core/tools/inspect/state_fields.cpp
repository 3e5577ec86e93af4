#include "core/tools/inspect/state_fields.h"

#include "core/base/text.h"
#include "core/model/trace/cursor.h"

#include <algorithm>

namespace sweepscope::inspect {
namespace {

Field field(const char* name, const std::string& value, const char* help) {
    return {.name = name, .value = value, .help = help, .open = true};
}

Field flag_field(const char* name, bool value, const char* help) {
    return field(name, value ? "true" : "false", help);
}

Field element_field(const char* name, const Element& element, const std::string& text, const char* help) {
    Field row = field(name, element ? text : "none", help);
    row.link = element;
    return row;
}

Field cell_field(const char* name, CellId cell, const char* help) {
    return element_field(name, cell ? Element::of(cell) : Element{}, to_string(cell), help);
}

Field position_field(const char* name, const Position& position, const char* help) {
    Field row = field(name, format_vector(position.frame.origin), help);
    row.copy = "@teleloc " + to_string(position);
    return row;
}

Field normal_field(const char* name, const Sticky<Vec3>& normal, const char* help) {
    return field(name, normal.valid ? format_vector(normal.value) : "not valid", help);
}

Field plane_field(const char* name, const Sticky<Contact>& contact, const char* help) {
    const Plane& plane = contact.value.plane;
    Field row = field(name, contact.valid ? format_vector(plane.normal) : "not valid", help);
    row.open = false;
    row.children = {field("N", format_vector(plane.normal), "Kept even while the plane is not valid."),
                    field("d", format_number(plane.d), "The plane is N·p + d = 0."),
                    cell_field("cell_id", contact.value.cell, "The plane is in this cell's landblock."),
                    flag_field("is_water", contact.value.water, "Also set on top of spheres and cylspheres.")};
    return row;
}

Field sphere_path_fields(const Trace& trace, const TraceState& state) {
    const SpherePath& path = state.path;
    Field group{.name = "SpherePath", .open = true};
    group.children = {
        position_field("check_pos", path.check_pos, "The trial position."),
        cell_field("check_cell", state.check_cell, "The cell of the trial position."),
        position_field("curr_pos", path.curr_pos, "The last accepted position, which will be the result."),
        cell_field("curr_cell", state.curr_cell, "The cell of the last accepted position."),
        field("global_offset", format_vector(path.global_offset), "This sub-step, bent along the ground and the wall."),
        field("insert_type", std::string(name_of(path.insert_type)),
              "A Placement only asks whether anything overlaps."),
        flag_field("step_up", path.step_up, "A step-up is running."),
        field("step_up_normal", format_vector(path.step_up_normal), "The normal of what was stepped at or landed on."),
        flag_field("step_down", path.step_down, "A probe for ground is running, and walls are ignored."),
        field("step_down_amt", format_number(path.step_down_amt), "The full depth of the probe."),
        field("walk_interp", format_number(path.walk_interp), "The share of the probe or fall that remains."),
        field("walkable_allowance", format_number(path.walkable_allowance), "Ground must have a normal z above this."),
        element_field("walkable", state.walkable, trace.describe(state.walkable), "The polygon last settled on."),
        flag_field("check_walkable", path.check_walkable, "A probe for support under the foot's middle is running."),
        flag_field("collide", path.collide, "An airborne foot touched something, and a landing is pending."),
        flag_field("neg_poly_hit", path.neg_poly_hit, "A polygon is touched but not moved into."),
        flag_field("neg_step_up", path.neg_step_up, "That touch is the foot's."),
        field("neg_collision_normal", format_vector(path.neg_collision_normal), "That polygon's normal, reversed."),
        position_field("backup_check_pos", path.backup_check_pos, "The one saved trial position."),
        cell_field("backup_cell", state.backup_cell, "The cell of the saved trial position."),
        flag_field("obstruction_ethereal", path.obstruction_ethereal,
                   "The object under test is only checked for overlap."),
        flag_field("bldg_check", path.bldg_check, "A building's shell is under test."),
        flag_field("hits_interior_cell", path.hits_interior_cell, "The latest cell array reached an EnvCell."),
        flag_field("placement_allows_sliding", path.placement_allows_sliding, "A placement may try other spots."),
        field("global_low_point", format_vector(path.global_low_point), "The point that terrain carries."),
    };
    for (std::uint32_t i = 0; i < path.num_sphere; ++i) {
        const Sphere& sphere = path.global_sphere[i];
        group.children.push_back(field(i == 0 ? "global_sphere[0]" : "global_sphere[1]",
                                       format_vector(sphere.center) + ", r " + format_number(sphere.radius),
                                       i == 0 ? "The foot sphere at check_pos." : "The head sphere at check_pos."));
    }
    return group;
}

Field collision_info_fields(const Trace& trace, const CollisionInfo& info) {
    const auto object_field = [&trace](const char* name, ObjectId id, const char* help) {
        return element_field(name, id ? Element::of(id) : Element{}, trace.describe(Element::of(id)), help);
    };
    Field touched = field("collide_object", counted(info.collide_objects.size(), "object"),
                          "What was touched and is not Static, ethereal things included.");
    for (const ObjectId id : info.collide_objects) {
        touched.children.push_back(object_field("object", id, "Touched in this sweep."));
    }
    Field group{.name = "CollisionInfo", .open = true};
    group.children = {
        plane_field("contact_plane", info.contact_plane, "The ground under the trial position."),
        plane_field("last_known_contact_plane", info.last_known_contact_plane,
                    "The ground after the previous sub-step."),
        normal_field("collision_normal", info.collision_normal,
                     "Of the latest hit. It stays for the rest of the sweep."),
        normal_field("sliding_normal", info.sliding_normal, "The level normal of the wall being followed."),
        flag_field("collided_with_environment", info.collided_with_environment,
                   "It hit fixed geometry while airborne."),
        touched,
        object_field("last_collided_object", info.last_collided_object, "The last object that blocked."),
        field("frames_stationary_fall", std::to_string(info.frames_stationary_fall),
              "Falls that got nowhere, up to 3."),
    };
    return group;
}

Field object_info_fields(const Mover& mover) {
    Field group{.name = "ObjectInfo", .open = true};
    group.children = {
        field("state", to_string(mover.flags), "Only Contact and OnWalkable change during a sweep."),
        field("step_up_height", format_number(mover.step_up), "How high it can step."),
        field("step_down_height", format_number(mover.step_down), "How far down it looks for ground."),
        field("scale", format_number(mover.scale), "The mover's scale."),
        flag_field("ethereal", mover.state.has(PhysicsFlag::Ethereal), "It passes through all that is not Static."),
        flag_field("step_down", !mover.state.has(PhysicsFlag::Missile), "It looks for ground; a missile does not."),
        field("targetID", to_string(mover.target), "A missile's target."),
    };
    return group;
}

Field body_fields(const Body& body) {
    Field group{.name = "Body, after the tick", .open = true};
    group.children = {
        position_field("position", body.position, "Where the tick left it."),
        field("velocity", format_vector(body.velocity), "Only jumps, falls and slides: walking is root motion."),
        field("cached_velocity", format_vector(body.cached_velocity), "What it really moved, per second."),
        field("transient_state", to_string(body.transient), "What it carries from one sweep to the next."),
        field("state", to_string(body.mover.state), "Its PhysicsState."),
    };
    return group;
}

} // namespace

Fields state_fields(const Trace& trace, EventIndex event, const Body* body) {
    Fields groups;
    if (!trace.events.empty()) {
        const TraceState& state = trace.state_at(shown_event(trace, event));
        groups = {collision_info_fields(trace, state.collisions), sphere_path_fields(trace, state),
                  object_info_fields(state.mover)};
    }
    if (body != nullptr) {
        groups.push_back(body_fields(*body));
    }
    return groups;
}

void mark_changes(Fields& now, const Fields& before) {
    for (Field& row : now) {
        const auto earlier = std::ranges::find(before, row.name, &Field::name);
        if (earlier != before.end() && row.name != "object") {
            mark_changes(row.children, earlier->children);
            if (row.value != earlier->value ||
                (!row.open && std::ranges::count(row.children, Emphasis::Notable, &Field::mark) > 0)) {
                row.mark = Emphasis::Notable;
            }
        }
    }
}

} // namespace sweepscope::inspect
