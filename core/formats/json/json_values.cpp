#include "core/formats/json/json_values.h"

#include "core/engine/world/land_defs.h"
#include "core/formats/json/json_array.h"
#include "core/formats/json/json_schema.h"
#include "core/formats/json/value_schemas.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {
namespace {

template <std::size_t Count>
std::array<float, Count> read_floats(const JsonField& field, std::string_view shape) {
    const auto items = field.is_array() && field.json().size() == Count ? field.items() : std::vector<JsonField>();
    if (items.empty()) {
        field.fail(fmt::format("expected {} numbers, as {}", Count, shape));
    }
    std::array<float, Count> values{};
    for (std::size_t i = 0; i < Count; ++i) {
        values[i] = items[i].as_float();
        if (std::abs(values[i]) > coordinate_limit) {
            items[i].fail(fmt::format("{} is beyond the limit of {}", values[i], coordinate_limit));
        }
    }
    return values;
}

Json float_array(std::initializer_list<float> values) {
    return json_array(values, schema::write<float>);
}

} // namespace

Json to_json(float value) {
    // Rounding twice, to a double and then to a float, changes a very few floats. They are written in full.
    const auto shortest = parse_double(fmt::format("{}", value));
    return shortest && static_cast<float>(*shortest) == value ? *shortest : double{value};
}

Json to_json(const Vec3& v) {
    return float_array({v.x, v.y, v.z});
}

Json to_json(const Quat& rotation) {
    return float_array({rotation.w, rotation.x, rotation.y, rotation.z});
}

Json to_json(const Sphere& sphere) {
    return float_array({sphere.center.x, sphere.center.y, sphere.center.z, sphere.radius});
}

Json to_json(const Plane& plane) {
    return float_array({plane.normal.x, plane.normal.y, plane.normal.z, plane.d});
}

Json to_json(const Position& position) {
    return {{"cell", to_string(position.cell)},
            {"origin", to_json(position.frame.origin)},
            {"rotation", to_json(position.frame.rotation())}};
}

Json to_json(const Contact& contact) {
    return {{"plane", to_json(contact.plane)}, {"cell", to_string(contact.cell)}, {"water", contact.water}};
}

Json to_json(const Mover& mover) {
    Json json{{"spheres", json_array(mover.used_spheres(), schema::write<Sphere>)},
              {"scale", to_json(mover.scale)},
              {"stepUp", to_json(mover.step_up)},
              {"stepDown", to_json(mover.step_down)},
              {"flags", to_hex(mover.flags.bits())},
              {"state", to_hex(mover.state.bits())}};
    if (mover.id) {
        json["id"] = to_string(mover.id);
    }
    if (mover.target) {
        json["target"] = to_string(mover.target);
    }
    if (!mover.restricted) {
        json["restricted"] = false;
    }
    return json;
}

LandblockId read_landblock(const JsonField& field) {
    const std::uint32_t bits = field.as_bits();
    const auto spelled = field.is_string() ? parse_landblock(field.as_string()) : std::nullopt;
    return spelled.value_or(bits > 0xFFFF ? CellId{bits}.landblock() : LandblockId{static_cast<std::uint16_t>(bits)});
}

Vec3 read_vector(const JsonField& field) {
    const auto [x, y, z] = read_floats<3>(field, "[x, y, z]");
    return {x, y, z};
}

Quat read_rotation(const JsonField& field) {
    const auto [w, x, y, z] = read_floats<4>(field, "[w, x, y, z]");
    Frame frame(zero_vector, {w, x, y, z});
    if (!frame.is_valid()) {
        frame.set_rotate(frame.rotation());
    }
    if (!frame.is_valid()) {
        field.fail("a rotation cannot be zero; no rotation is [1, 0, 0, 0]");
    }
    return frame.rotation();
}

Sphere read_sphere(const JsonField& field) {
    const auto [x, y, z, radius] = read_floats<4>(field, "[x, y, z, radius]");
    if (radius <= 0) {
        field.fail(fmt::format("the radius must be above 0, not {}", radius));
    }
    return {{x, y, z}, radius};
}

Plane read_plane(const JsonField& field) {
    const auto [x, y, z, d] = read_floats<4>(field, "[nx, ny, nz, d]");
    return {{x, y, z}, d};
}

Position read_position(const JsonField& field) {
    const auto rotation = field.find("rotation");
    return {field["cell"].as_id<CellId>(),
            {read_vector(field["origin"]), rotation ? read_rotation(*rotation) : no_rotation}};
}

} // namespace sweepscope::formats
