#include "core/base/lookup.h"
#include "core/tools/inspect/element_fields.h"
#include "core/tools/inspect/record_fields.h"

#include <fmt/ranges.h>

namespace sweepscope::inspect {
namespace {

std::string shapes_text(const Shapes& shapes) {
    std::vector<std::string> kinds;
    for (const auto& [count, noun] : {std::pair(shapes.parts.size(), "part BSP"),
                                      {shapes.cylspheres.size(), "cylsphere"},
                                      {shapes.spheres.size(), "sphere"}}) {
        if (count > 0) {
            kinds.push_back(counted(count, noun));
        }
    }
    return kinds.empty() ? "nothing" : fmt::format("{}", fmt::join(kinds, ", "));
}

template <class Enum>
Field flags_field(std::string name, Flags<Enum> flags) {
    Field field{std::move(name), to_string(flags)};
    field.children.push_back({"Bits", to_hex(flags.bits())});
    for (const Named<Enum>& entry : names_of(Enum{})) {
        if (flags.has(entry.value)) {
            field.children.push_back(
                {fmt::format("0x{:X}", static_cast<std::uint32_t>(entry.value)), std::string(entry.name)});
        }
    }
    return field;
}

void add_building_fields(Fields& fields, const Level& level, const ObjectRef& ref) {
    const auto landblock = level.world->landblock(ref.landblock());
    for (const Building& building : landblock->buildings) {
        if (building.shell.object.ref != ref) {
            continue;
        }
        Fields portals;
        for (std::uint32_t i = 0; i < building.portals.size(); ++i) {
            portals.push_back({std::to_string(i), "to " + to_string(building.portals[i].room),
                               Element::of(ref).member(ElementKind::Portal, i)});
        }
        fields.push_back(group_field("Portals", std::move(portals)));
        fields.push_back(group_field("Rooms", building_rooms(*landblock, building)));
    }
}

} // namespace

Field object_row(const Level& level, const Object& object) {
    const ObjectRef& ref = object.ref;
    if (ref.source == ObjectSource::Spawn) {
        const std::string name = level.name_of(ref.id());
        return {name.empty() ? "Spawn" : name, to_string(ref.id()), Element::of(ref)};
    }
    std::string_view noun = "Static";
    if (ref.source == ObjectSource::Building || ref.source == ObjectSource::Scenery) {
        noun = ref.source == ObjectSource::Building ? "Building" : "Scenery";
    }
    return {fmt::format("{} {}", noun, ref.index), to_string(object.model->id), Element::of(ref)};
}

Fields model_fields(const Model& model, const ObjectRef& ref) {
    Fields parts;
    for (std::uint32_t i = 0; i < model.parts.size(); ++i) {
        const PartMesh& mesh = *model.parts[i].mesh;
        parts.push_back(
            {std::to_string(i), to_string(mesh.id) + (mesh.physics ? " BSP" : ""), Element::of_part(ref, i)});
    }
    Fields fields{group_field("Parts", std::move(parts))};
    Fields shapes;
    for (std::uint32_t i = 0; i < model.cylspheres.size(); ++i) {
        shapes.push_back({fmt::format("Cylsphere {}", i),
                          fmt::format("r {}, h {}", format_number(model.cylspheres[i].radius),
                                      format_number(model.cylspheres[i].height)),
                          Element::of(ref).member(ElementKind::CylSphere, i)});
    }
    for (std::uint32_t i = 0; i < model.spheres.size(); ++i) {
        shapes.push_back({fmt::format("Sphere {}", i), "r " + format_number(model.spheres[i].radius),
                          Element::of(ref).member(ElementKind::Sphere, i)});
    }
    fields.push_back(group_field("Round shapes", std::move(shapes)));
    return fields;
}

Fields object_fields(const Level& level, const Obstacle& obstacle) {
    const Object& object = obstacle.object;
    const dat::Source& source = level.world->source();
    // Plain spheres, and the human of a world that lacks it, have no record.
    const bool is_built_in = !source.contains(dat::Kind::Portal, object.model->id);
    Fields fields{is_built_in ? Field{"Model", "built in"} : id_field("Model", object.model->id),
                  {"Collides by", shapes_text(obstacle.shapes)}};
    if (object.ref.source != ObjectSource::Model) {
        Fields cells;
        for (const CellId cell : obstacle.cells) {
            cells.push_back(id_field(std::to_string(cells.size()), cell));
        }
        fields.insert(fields.end(), {id_field("Cell", object.position.cell),
                                     position_field("Position", object.position),
                                     {"Scale", format_number(object.scale)},
                                     flags_field("State", object.state),
                                     group_field("Registered in", std::move(cells))});
    }
    if (object.weenie.bits() != 0) {
        fields.push_back(flags_field("Acts as", object.weenie));
    }
    std::ranges::move(model_fields(*object.model, object.ref), std::back_inserter(fields));
    if (object.ref.source == ObjectSource::Building) {
        add_building_fields(fields, level, object.ref);
    }
    if (auto placing = placing_field(source, Element::of(object.ref))) {
        fields.push_back(std::move(*placing));
    }
    if (!is_built_in) {
        fields.push_back(record_field(source, {dat::Kind::Portal, object.model->id}));
    }
    return fields;
}

Fields part_fields(const Level& level, const Obstacle& obstacle, std::uint32_t part) {
    const Object& object = obstacle.object;
    const ModelPart& named = object.model->parts[part];
    const PartMesh& mesh = *named.mesh;
    Fields fields{{"Object", describe(object.ref), Element::of(object.ref)}, id_field("GfxObj", mesh.id)};
    if (named.named != mesh.id) {
        fields.push_back(id_field("Named as", named.named));
    }
    const bool collides = find_by(obstacle.shapes.parts, part, &SolidPart::index) != nullptr;
    fields.insert(fields.end(),
                  {position_field("Position", object.part_position(part)),
                   {"Scale", format_vector(object.part_scale(part))},
                   {"Size", mesh.box.empty() ? "none" : format_vector(mesh.box.size() * object.part_scale(part))},
                   {"Physics BSP", mesh.physics ? counted(mesh.physics->polygons.size(), "polygon") : "none"},
                   {"Collides", collides ? "yes" : "no"},
                   record_field(level.world->source(), {dat::Kind::Portal, mesh.id})});
    return fields;
}

} // namespace sweepscope::inspect
