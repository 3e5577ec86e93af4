#include "core/tools/inspect/record_fields.h"

#include "core/base/error.h"
#include "core/engine/dat/any_record.h"
#include "core/tools/inspect/record_lister.h"

namespace sweepscope::inspect {
namespace {

template <class Record>
std::shared_ptr<const Record> load_shared(const dat::Source& source, DatId id, dat::Warnings* warnings = nullptr) {
    auto record = dat::load<Record>(source, id, warnings);
    return record ? std::make_shared<const Record>(std::move(*record)) : nullptr;
}

/// `piece` is within `record`.
template <class Record, class Piece>
Field piece_field(std::string_view name, const std::shared_ptr<const Record>& record, const Piece& piece) {
    const RecordLister lister(record, CellId{record->id.value}.landblock());
    return {.name = std::string(name),
            .value = "in " + to_string(record->id),
            .open = true,
            .children = lister.members_of(piece)};
}

template <class Record, class Piece>
std::optional<Field> item_field(std::string_view name, const std::shared_ptr<const Record>& record,
                                std::vector<Piece> Record::* list, std::uint32_t index) {
    if (!record || index >= ((*record).*list).size()) {
        return std::nullopt;
    }
    return piece_field(name, record, ((*record).*list)[index]);
}

std::optional<Field> building_portal_field(const dat::Source& source, const ObjectRef& building, std::uint32_t portal) {
    const auto info = load_shared<dat::LandBlockInfo>(source, building.landblock().info_record());
    if (!info || building.index >= info->buildings.size() || portal >= info->buildings[building.index].portals.size()) {
        return std::nullopt;
    }
    return piece_field("CBldPortal", info, info->buildings[building.index].portals[portal]);
}

DatId surface_at(std::span<const DatId> surfaces, std::int16_t index) {
    return index >= 0 && std::cmp_less(index, surfaces.size()) ? surfaces[index] : DatId{};
}

/// `mesh` is a GfxObj or a CellStruct within `record`.
template <class Record, class Mesh>
std::optional<StoredMember> member_of_mesh(const std::shared_ptr<const Record>& record, const Mesh& mesh,
                                           std::span<const DatId> surfaces, ElementKind kind, std::uint32_t index) {
    if (kind == ElementKind::PhysicsPolygon || kind == ElementKind::DrawnPolygon) {
        const bool drawn = kind == ElementKind::DrawnPolygon;
        const dat::Polygon* polygon = dat::find_by_id(drawn ? mesh.polygons : mesh.physics_polygons, index);
        if (!polygon) {
            return std::nullopt;
        }
        const bool has_own_back = drawn && polygon->sides_type == dat::Sides::OwnBack;
        return StoredMember{piece_field("Polygon", record, *polygon), mesh.vertex_array.corners(*polygon),
                            drawn ? surface_at(surfaces, polygon->pos_surface) : DatId{},
                            has_own_back ? surface_at(surfaces, polygon->neg_surface) : DatId{}};
    }
    const dat::BspTree* tree = kind == ElementKind::PhysicsNode ? &mesh.physics_bsp : &mesh.drawing_bsp;
    if constexpr (std::same_as<Mesh, dat::CellStruct>) {
        tree = kind == ElementKind::CellNode ? &mesh.cell_bsp : tree;
    }
    if (index >= tree->nodes.size()) {
        return std::nullopt;
    }
    return StoredMember{piece_field("BspNode", record, tree->nodes[index])};
}

} // namespace

Field record_field(const dat::Source& source, dat::RecordKey key) {
    const dat::RecordType type = dat::type_of(key.kind, key.id);
    const std::string name = type == dat::RecordType::Other ? "Record" : std::string(name_of(type));
    try {
        if (!source.contains(key.kind, key.id)) {
            return warning_field(name, fmt::format("{} is not in {}", key.id, source.name(key.kind, key.id)));
        }
        Field field{.name = name, .value = to_string(key.id), .open = true};
        dat::Warnings warnings;
        const bool is_read = dat::visit_record_type(type, [&]<class Record>(std::type_identity<Record>) {
            if (const auto record = load_shared<Record>(source, key.id, &warnings)) {
                field.children = RecordLister(record, CellId{key.id.value}.landblock()).members_of(*record);
            }
        });
        if (!is_read) {
            field.children = {{"Size", counted(source.read(key.kind, key.id).value_or("").size(), "byte")},
                              {"Fields", "not read: it has no bearing on collision or drawing"}};
        }
        for (std::string& warning : warnings) {
            field.children.push_back(warning_field("Oddity", std::move(warning)));
        }
        return field;
    } catch (const Error& error) {
        return warning_field(name, error.what());
    }
}

std::optional<Field> placing_field(const dat::Source& source, const Element& element) {
    if (element.kind == ElementKind::Portal) {
        return element.object ? building_portal_field(source, *element.object, element.index)
                              : item_field("CCellPortal", load_shared<dat::EnvCell>(source, element.cell.record()),
                                           &dat::EnvCell::portals, element.index);
    }
    if (element.kind != ElementKind::Object) {
        return std::nullopt;
    }
    const ObjectRef& ref = *element.object;
    const auto info = [&] { return load_shared<dat::LandBlockInfo>(source, ref.landblock().info_record()); };
    switch (ref.source) {
    case ObjectSource::Cell:
        return item_field("Stab", load_shared<dat::EnvCell>(source, {ref.owner}), &dat::EnvCell::statics, ref.index);
    case ObjectSource::Landblock:
        return item_field("Stab", info(), &dat::LandBlockInfo::objects, ref.index);
    case ObjectSource::Building:
        return item_field("BuildInfo", info(), &dat::LandBlockInfo::buildings, ref.index);
    default:
        return std::nullopt;
    }
}

std::optional<StoredMember> stored_member(const dat::Source& source, const MeshRecord& mesh, ElementKind kind,
                                          std::uint32_t index) {
    if (const auto model = load_shared<dat::GfxObj>(source, mesh.id)) {
        return member_of_mesh(model, *model, model->surfaces, kind, index);
    }
    const auto environment = load_shared<dat::Environment>(source, mesh.id);
    const auto cell = dat::load<dat::EnvCell>(source, mesh.cell.record());
    const dat::CellStruct* shape = environment ? dat::find_by_id(environment->cells, mesh.cell_struct) : nullptr;
    if (!shape || !cell) {
        return std::nullopt;
    }
    return member_of_mesh(environment, *shape, cell->surfaces, kind, index);
}

} // namespace sweepscope::inspect
