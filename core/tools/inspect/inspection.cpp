#include "core/tools/inspect/inspection.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/model/surfaces/collision_geometry.h"
#include "core/tools/inspect/element_fields.h"
#include "core/tools/inspect/record_fields.h"

namespace sweepscope::inspect {
namespace {

bool is_model_record(DatId id) {
    const dat::RecordType type = dat::type_of(dat::Kind::Portal, id);
    return type == dat::RecordType::GfxObj || type == dat::RecordType::Setup;
}

Fields spawn_heading(const Level& level, ObjectId guid) {
    Fields fields = instance_fields(level, guid);
    if (fields.empty() && level.objects->find(guid)) {
        fields = {{"Name", level.name_of(guid)}, {"Guid", to_string(guid)}};
    }
    return fields;
}

Fields fields_of_object(const Level& level, WorldView& view, const Element& element) {
    const bool whole = element.kind == ElementKind::Object;
    Fields fields = whole && element.object->id() ? spawn_heading(level, element.object->id()) : Fields{};
    const std::optional<Obstacle> obstacle = resolve_object(view, *level.objects, *element.object);
    if (!obstacle) {
        return fields;
    }
    if (whole) {
        std::ranges::move(object_fields(level, *obstacle), std::back_inserter(fields));
        return fields;
    }
    if (element.kind == ElementKind::Part && element.part && *element.part < obstacle->object.model->parts.size()) {
        return part_fields(level, *obstacle, *element.part);
    }
    return object_member_fields(level, *obstacle, element);
}

Fields fields_of_place(const Level& level, WorldView& view, const Element& element) {
    const Landblock& landblock = view.landblock(element.cell.landblock());
    if (element.kind == ElementKind::Landblock) {
        return landblock.empty() ? Fields{} : landblock_fields(level, landblock);
    }
    const Cell* cell = landblock.find_cell(element.cell);
    if (!cell) {
        const bool has_record = element.kind == ElementKind::Cell && element.cell.is_env_cell();
        return has_record ? Fields{record_field(level.world->source(), {dat::Kind::Cell, element.cell.record()})}
                          : Fields{};
    }
    if (element.kind != ElementKind::Cell) {
        return cell_member_fields(level, *cell, element);
    }
    return cell->as_env() ? env_cell_fields(level, landblock, *cell->as_env())
                          : land_cell_fields(level, *cell->as_land());
}

std::optional<dat::Image> picture_of(const dat::Source& source, DatId id) {
    if (const auto surface = dat::load<dat::Surface>(source, id)) {
        return dat::load_texture(source, *surface);
    }
    if (const auto image = dat::load<dat::RenderSurface>(source, id)) {
        const auto palette = dat::load<dat::Palette>(source, image->palette);
        return dat::decode_image(*image, palette ? palette->colours : std::vector<dat::Colour>());
    }
    return dat::type_of(dat::Kind::Portal, id) == dat::RecordType::SurfaceTexture ? dat::load_texture(source, id)
                                                                                  : std::nullopt;
}

void inspect_record(const Level& level, DatId id, Inspection& inspection) {
    inspection.fields = {record_field(level.world->source(), {dat::Kind::Portal, id})};
    inspection.title = fmt::format("{} {}", inspection.fields.front().name, id);
    if (inspection.fields.front().warning) {
        return;
    }
    if (is_model_record(id)) {
        const Fields shapes = model_fields(*level.world->require_model(id), ObjectRef::model(id));
        inspection.fields.insert(inspection.fields.begin(), shapes.begin(), shapes.end());
    }
    inspection.picture = picture_of(level.world->source(), id);
}

/// The problems of the element's landblock that are about this very element.
Fields problems_of(WorldView& view, const Element& element) {
    const bool in_dats = element.object ? !element.object->id() && element.object->source != ObjectSource::Model
                                        : element.kind != ElementKind::Record;
    Fields fields;
    if (in_dats) {
        const LandblockId id = element.object ? element.object->landblock() : element.cell.landblock();
        for (const Problem& problem : view.landblock(id).problems) {
            if (problem.element == element) {
                fields.push_back(warning_field("Problem", problem.message));
            }
        }
    }
    return fields;
}

std::string title_of(const Level& level, const Element& element) {
    const std::string name = element.object ? level.name_of(element.object->id()) : "";
    const std::string title = describe(element, name.empty() ? "" : fmt::format("{} {}", name, element.object->id()));
    const bool starts_with_name = !name.empty() && element.kind == ElementKind::Object;
    return starts_with_name ? title : capitalised(title);
}

} // namespace

Inspection inspect_element(const Level& level, const Element& element) {
    if (!element) {
        return {};
    }
    WorldView view(*level.world, level.rules);
    Inspection inspection{title_of(level, element), problems_of(view, element)};
    try {
        if (element.kind == ElementKind::Record) {
            inspect_record(level, {element.index}, inspection);
        } else {
            std::ranges::move(element.object ? fields_of_object(level, view, element)
                                             : fields_of_place(level, view, element),
                              std::back_inserter(inspection.fields));
        }
    } catch (const Error& error) {
        inspection.fields.push_back(warning_field("Problem", error.what()));
    }
    return inspection;
}

DatId lone_model_of(const Element& element) {
    if (element.object) {
        return {element.object->source == ObjectSource::Model ? element.object->owner : 0};
    }
    return {element.kind == ElementKind::Record && is_model_record({element.index}) ? element.index : 0};
}

DatId model_of(const Level& level, const Element& element) {
    if (element.kind == ElementKind::Record) {
        const DatId id{element.index};
        return is_model_record(id) || dat::type_of(dat::Kind::Portal, id) == dat::RecordType::Environment ? id
                                                                                                          : DatId{};
    }
    WorldView view(*level.world, level.rules);
    if (!element.object) {
        const EnvCell* room = element.cell ? view.env_cell(element.cell) : nullptr;
        return room ? room->shape->environment : DatId{};
    }
    const std::optional<Obstacle> obstacle = resolve_object(view, *level.objects, *element.object);
    if (!obstacle) {
        return {};
    }
    const Model& model = *obstacle->object.model;
    return element.kind == ElementKind::Part && element.part && *element.part < model.parts.size()
               ? model.parts[*element.part].mesh->id
               : model.id;
}

} // namespace sweepscope::inspect
