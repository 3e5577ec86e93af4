#include "core/base/error.h"
#include "core/engine/dat/records_geometry.h"
#include "core/engine/dat/source.h"
#include "core/engine/world/world.h"
#include "core/formats/json/json_array.h"
#include "core/formats/json/json_values.h"
#include "core/formats/openac/dump.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

std::vector<DumpPolygon> dump_polygons(const dat::VertexArray& vertices, const std::vector<dat::Polygon>& polygons) {
    std::vector<DumpPolygon> dumped;
    dumped.reserve(polygons.size());
    for (const dat::Polygon& polygon : polygons) {
        dumped.push_back({polygon.id, static_cast<std::uint32_t>(polygon.sides_type), vertices.corners(polygon)});
    }
    return dumped;
}

Json dump_vector(const Vec3& v) {
    return {{"X", to_json(v.x)}, {"Y", to_json(v.y)}, {"Z", to_json(v.z)}};
}

Json polygon_json(const DumpPolygon& polygon) {
    const Plane plane = make_plane(polygon.corners).value_or(Plane{});
    return {{"Id", polygon.id},
            {"NumPoints", polygon.corners.size()},
            {"SidesType", polygon.sides_type},
            {"Plane", {{"Normal", dump_vector(plane.normal)}, {"D", to_json(plane.d)}}},
            {"Vertices", json_array(polygon.corners, dump_vector)}};
}

// The rows are the images of the three axes and of the origin.
Json matrix_json(const std::array<Vec3, 4>& rows) {
    Json matrix;
    for (int row = 0; row < 4; ++row) {
        const glm::vec4 entries{rows.at(row), row == 3 ? 1 : 0};
        for (int column = 0; column < 4; ++column) {
            matrix[fmt::format("M{}{}", row + 1, column + 1)] = to_json(entries[column]);
        }
    }
    return matrix;
}

} // namespace

CellDump dump_cell(const World& world, CellId id) {
    const auto record = dat::require<dat::EnvCell>(world.source(), id.record());
    const auto environment = dat::require<dat::Environment>(world.source(), record.environment);
    const dat::CellStruct* shape = dat::find_by_id(environment.cells, record.cell_struct);
    if (!shape) {
        fail("cell {} cannot be dumped: {} has no CellStruct {}", id, record.environment, record.cell_struct);
    }
    CellDump cell{id, record.frame, dump_polygons(shape->vertex_array, shape->physics_polygons),
                  dump_polygons(shape->vertex_array, shape->polygons), record.portals};
    for (const std::uint16_t number : record.stab_list) {
        cell.visible_cells.push_back(CellId::in(id.landblock(), number));
    }
    return cell;
}

GfxObjDump dump_gfx_obj(const World& world, DatId id) {
    const auto record = dat::require<dat::GfxObj>(world.source(), id);
    GfxObjDump model{id, {}, dump_polygons(record.vertex_array, record.physics_polygons)};
    model.bounds = model.physics.empty() ? Sphere{} : record.physics_bsp.nodes.at(0).sphere;
    return model;
}

std::string write_dump(const CellDump& cell) {
    const Frame& frame = cell.frame;
    Json portals = Json::array();
    for (const dat::CCellPortal& portal : cell.portals) {
        portals.push_back({{"OtherCellId", portal.leads_outdoors() ? dat::CCellPortal::outdoors : portal.other_cell},
                           {"PolygonId", portal.polygon},
                           {"Flags", portal.flags.bits()}});
    }
    const Json json{
        {"CellId", cell.id.value},
        {"WorldTransform", matrix_json({frame.right(), frame.forward(), frame.up(), frame.origin})},
        {"InverseWorldTransform", matrix_json({frame.globaltolocalvec({1, 0, 0}), frame.globaltolocalvec({0, 1, 0}),
                                               frame.globaltolocalvec(unit_z), frame.globaltolocal(zero_vector)})},
        {"ResolvedPolygons", json_array(cell.physics, polygon_json)},
        {"PortalPolygons", json_array(cell.drawn, polygon_json)},
        {"Portals", portals},
        {"VisibleCellIds", json_array(cell.visible_cells, &CellId::value)}};
    return json.dump(2);
}

std::string write_dump(const GfxObjDump& model) {
    const Json json{{"GfxObjId", model.id.value},
                    {"BoundingSphereOrigin", dump_vector(model.bounds.center)},
                    {"BoundingSphereRadius", to_json(model.bounds.radius)},
                    {"ResolvedPolygons", json_array(model.physics, polygon_json)}};
    return json.dump(2);
}

std::string dump_file_name(CellId id) {
    return fmt::format("{}.json", id);
}

std::string dump_file_name(DatId gfx_obj) {
    return fmt::format("{}.gfxobj.json", gfx_obj);
}

} // namespace sweepscope::formats
