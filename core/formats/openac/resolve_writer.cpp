#include "core/formats/json/json_values.h"
#include "core/formats/openac/resolve_record.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

Json capture_vector(const Vec3& v) {
    return {{"x", to_json(v.x)}, {"y", to_json(v.y)}, {"z", to_json(v.z)}};
}

Json capture_plane(const Plane& plane) {
    return {{"normal", capture_vector(plane.normal)}, {"d", to_json(plane.d)}};
}

Json capture_rotation(const Quat& q) {
    return {{"isIdentity", q == no_rotation},
            {"x", to_json(q.x)},
            {"y", to_json(q.y)},
            {"z", to_json(q.z)},
            {"w", to_json(q.w)}};
}

Json capture_input(const ResolveInput& input) {
    return {{"currentPos", capture_vector(input.current)},
            {"targetPos", capture_vector(input.target)},
            {"cellId", input.cell.value},
            {"sphereRadius", to_json(input.sphere_radius)},
            {"sphereHeight", to_json(input.sphere_height)},
            {"stepUpHeight", to_json(input.step_up)},
            {"stepDownHeight", to_json(input.step_down)},
            {"isOnGround", input.on_ground},
            {"moverFlags", input.flags.bits()},
            {"movingEntityId", input.entity.value}};
}

Json capture_body(const std::optional<ResolveBody>& body) {
    if (!body) {
        return nullptr;
    }
    Json vertices;
    for (const Vec3& vertex : body->walkable_vertices) {
        vertices.push_back(capture_vector(vertex));
    }
    return {{"position", capture_vector(body->position)},
            {"orientation", capture_rotation(body->orientation)},
            {"velocity", capture_vector(body->velocity)},
            {"acceleration", capture_vector(body->acceleration)},
            {"omega", capture_vector(body->omega)},
            {"groundNormal", capture_vector(body->ground_normal)},
            {"slidingNormal", capture_vector(body->sliding_normal)},
            {"contactPlaneValid", body->contact.valid},
            {"contactPlane", capture_plane(body->contact.value.plane)},
            {"contactPlaneCellId", body->contact.value.cell.value},
            {"contactPlaneIsWater", body->contact.value.water},
            {"walkablePolygonValid", body->walkable_plane.valid},
            {"walkablePlane", capture_plane(body->walkable_plane.value)},
            {"walkableVertices", vertices},
            {"walkableUp", capture_vector(body->walkable_up)},
            {"elasticity", to_json(body->elasticity)},
            {"friction", to_json(body->friction)},
            {"state", body->state.bits()},
            {"transientState", body->transient.bits()},
            {"lastUpdateTime", body->last_update_time}};
}

Json capture_result(const ResolveResult& result) {
    return {{"position", capture_vector(result.position)},
            {"cellId", result.cell.value},
            {"isOnGround", result.on_ground},
            {"collisionNormalValid", result.collision_normal.has_value()},
            {"collisionNormal", capture_vector(result.collision_normal.value_or(zero_vector))}};
}

} // namespace

std::string write_resolve_record(const ResolveRecord& record) {
    return to_line({{"tick", record.tick},
                    {"timestampMs", record.timestamp_ms},
                    {"input", capture_input(record.input)},
                    {"bodyBefore", capture_body(record.before)},
                    {"result", capture_result(record.result)},
                    {"bodyAfter", capture_body(record.after)}});
}

} // namespace sweepscope::formats
