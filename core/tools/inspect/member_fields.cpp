#include "core/model/surfaces/convex.h"
#include "core/tools/inspect/element_fields.h"
#include "core/tools/inspect/record_fields.h"

namespace sweepscope::inspect {
namespace {

/// `corners` are in the landblock.
void add_face_fields(Fields& fields, const Level& level, std::span<const Vec3> corners, bool collides) {
    if (const auto plane = make_plane(corners)) {
        const float z = plane->normal.z;
        std::string_view verdict;
        if (collides) {
            verdict = z >= level.rules.floor_z() ? ", walkable" : ", too steep";
        }
        fields.push_back({"Normal", format_vector(plane->normal, 4)});
        fields.push_back({"Plane d", format_number(plane->d, 4), {}, plane_text(plane->normal, plane->d)});
        fields.push_back({"Slope", fmt::format("{}°{}", format_number(slope_degrees(z), 2),
                                               z < -epsilon ? ", faces down" : verdict)});
    } else {
        fields.push_back(warning_field("Plane", "none: its corners enclose no area"));
    }
    Fields rows;
    for (const Vec3& corner : corners) {
        rows.push_back({std::to_string(rows.size()), format_vector(corner)});
    }
    fields.push_back(group_field("Corners", std::move(rows)));
}

/// `fields` name the owner. They are dropped if the mesh has no such member.
Fields with_mesh_member(Fields fields, const Level& level, const MeshRecord& mesh, const Element& element,
                        const Frame& frame, const Vec3& scale) {
    auto stored = stored_member(level.world->source(), mesh, element.kind, element.index);
    if (!stored) {
        return {};
    }
    if (!stored->corners.empty()) {
        add_face_fields(fields, level, placed(stored->corners, frame, scale), true);
        fields.push_back(element.kind == ElementKind::DrawnPolygon ? id_field("Surface", stored->front_surface)
                                                                   : Field{"Surface", "none: it only collides"});
    }
    if (stored->back_surface) {
        fields.push_back(id_field("Back surface", stored->back_surface));
    }
    fields.push_back(std::move(stored->record));
    return fields;
}

Fields portal_fields(const Level& level, const EnvCell& cell, const Element& element) {
    if (element.index >= cell.portals.size()) {
        return {};
    }
    const CellPortal& portal = cell.portals[element.index];
    const Element owner = Element::of(cell.id());
    Fields fields{id_field("Cell", cell.id()),
                  portal.leads_outside ? Field{"Leads to", "outdoors"} : id_field("Leads to", portal.other_cell)};
    if (portal.other && portal.other_portal >= 0 && std::cmp_less(portal.other_portal, portal.other->portals.size())) {
        fields.push_back({"Portal back", fmt::format("portal {}", portal.other_portal),
                          Element::of(portal.other_cell).member(ElementKind::Portal, portal.other_portal)});
    } else if (!portal.leads_outside) {
        fields.push_back(warning_field("Portal back", portal.other ? "none" : "the other cell is missing"));
    }
    fields.push_back({"Polygon", std::to_string(portal.polygon->id()),
                      owner.member(ElementKind::DrawnPolygon, portal.polygon->id())});
    fields.push_back({"Cell lies", portal.side == Side::Positive ? "in front" : "behind"});
    add_face_fields(fields, level, placed(portal.polygon->corners(), cell.position.frame), false);
    if (auto record = placing_field(level.world->source(), element)) {
        fields.push_back(std::move(*record));
    }
    return fields;
}

Fields round_shape_fields(const Obstacle& obstacle, const Element& element) {
    const Object& object = obstacle.object;
    const bool is_sphere = element.kind == ElementKind::Sphere;
    const bool in_use =
        element.index < (is_sphere ? obstacle.shapes.spheres.size() : obstacle.shapes.cylspheres.size());
    const auto& spheres = in_use ? obstacle.shapes.spheres : object.model->spheres;
    const auto& cylinders = in_use ? obstacle.shapes.cylspheres : object.model->cylspheres;
    if (element.index >= (is_sphere ? spheres.size() : cylinders.size())) {
        return {};
    }
    const CylSphere shape =
        is_sphere ? CylSphere{spheres[element.index].center, spheres[element.index].radius} : cylinders[element.index];
    Fields fields{{"Object", describe(object.ref), Element::of(object.ref)},
                  id_field("Model", object.model->id),
                  {is_sphere ? "Centre" : "Base",
                   format_vector(object.position.frame.localtoglobal(shape.low_point * object.scale))},
                  {"In the model", format_vector(shape.low_point)},
                  {"Radius", format_number(shape.radius * object.scale)}};
    if (!is_sphere) {
        fields.push_back({"Height", format_number(shape.height * object.scale)});
    }
    fields.push_back({"Collides", in_use ? "yes" : "no: another kind of shape comes first"});
    return fields;
}

} // namespace

Fields cell_member_fields(const Level& level, const Cell& cell, const Element& element) {
    Fields fields{id_field("Cell", cell.id())};
    if (const LandCell* land = cell.as_land()) {
        if (element.kind != ElementKind::Triangle || element.index >= land->triangles.size()) {
            return {};
        }
        add_face_fields(fields, level, land->triangles[element.index].corners, true);
        for (Field& field : land_cell_fields(level, *land)) {
            if (field.name == "Terrain" || field.name == "Water" || field.name == "Coordinates") {
                fields.push_back(std::move(field));
            }
        }
        return fields;
    }
    const EnvCell& room = *cell.as_env();
    if (element.kind == ElementKind::Portal) {
        return portal_fields(level, room, element);
    }
    fields.push_back(id_field("Environment", room.shape->environment));
    return with_mesh_member(std::move(fields), level, {room.shape->environment, room.shape->cell_struct, room.id()},
                            element, room.position.frame, Vec3(1));
}

Fields object_member_fields(const Level& level, const Obstacle& obstacle, const Element& element) {
    const Object& object = obstacle.object;
    Fields fields{{"Object", describe(object.ref), Element::of(object.ref)}};
    if (element.kind == ElementKind::Sphere || element.kind == ElementKind::CylSphere) {
        return round_shape_fields(obstacle, element);
    }
    if (element.kind == ElementKind::Portal) {
        auto record = placing_field(level.world->source(), element);
        return record ? Fields{fields.front(), std::move(*record)} : Fields{};
    }
    if (!element.part || *element.part >= object.model->parts.size()) {
        return {};
    }
    const DatId mesh = object.model->parts[*element.part].mesh->id;
    const Vec3 scale = object.part_scale(*element.part);
    fields.push_back({"Part", fmt::format("part {}", *element.part), Element::of_part(object.ref, *element.part)});
    fields.push_back(id_field("GfxObj", mesh));
    return with_mesh_member(std::move(fields), level, {mesh}, element, object.part_position(*element.part).frame,
                            element.kind == ElementKind::DrawnPolygon ? scale : Vec3(scale.z));
}

} // namespace sweepscope::inspect
