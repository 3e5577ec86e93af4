#include "core/base/error.h"
#include "core/formats/json/recorded_answer_json.h"
#include "core/formats/openac/resolve_record.h"

#include <simdjson.h>

#include <cmath>

namespace sweepscope::formats {
namespace {

std::optional<simdjson::dom::element> find_member(simdjson::dom::object object, std::string_view key) {
    if (simdjson::dom::element exact; object.at_key(key).get(exact) == simdjson::SUCCESS) {
        return exact;
    }
    for (const auto [spelled, value] : object) {
        if (is_same_key(spelled, key)) {
            return value;
        }
    }
    return std::nullopt;
}

// Like JsonField, but it spells its path only when it fails, since a capture has millions of values.
class LineField {
public:
    explicit LineField(simdjson::dom::element value, const LineField* parent = nullptr, std::string_view key = "$")
        : value_(value), parent_(parent), key_(key) {}

    // None if the key is absent or null. The result refers to this field.
    std::optional<LineField> find(std::string_view key) const {
        const auto member = find_member(get<simdjson::dom::object>("an object"), key);
        return member && !member->is_null() ? std::optional(LineField(*member, this, key)) : std::nullopt;
    }

    LineField operator[](std::string_view key) const {
        const auto member = find(key);
        if (!member) {
            fail("{}: the key \"{}\" is missing", path(), key);
        }
        return *member;
    }

    // Leaves `value` alone if the key is absent.
    template <class T>
    void read_optional(std::string_view key, T& value) const {
        if (const auto member = find(key)) {
            member->read(value);
        }
    }

    void read(bool& value) const { value = get<bool>("true or false"); }
    void read(std::int64_t& value) const { value = whole(-0x1p62, 0x1p62, "a whole number"); }
    void read(CellId& id) const { id = {bits()}; }
    void read(ObjectId& id) const { id = {bits()}; }

    template <class Enum>
    void read(Flags<Enum>& flags) const {
        flags = Flags<Enum>::from_bits(bits());
    }

    // .NET writes the numbers that JSON lacks as strings.
    void read(double& value) const {
        const auto odd = value_.is_string() ? parse_non_number(get<std::string_view>("a string")) : std::nullopt;
        value = odd ? *odd : number("a number");
    }

    void read(float& value) const {
        double wide = 0;
        read(wide);
        if (std::isfinite(wide) && std::abs(wide) >= 0x1.ffffffp127) {
            fail("{}: expected a number that fits a float", path());
        }
        value = static_cast<float>(wide);
    }

    void read(Vec3& v) const {
        (*this)["x"].read(v.x);
        (*this)["y"].read(v.y);
        (*this)["z"].read(v.z);
    }

    void read(Quat& rotation) const {
        (*this)["x"].read(rotation.x);
        (*this)["y"].read(rotation.y);
        (*this)["z"].read(rotation.z);
        (*this)["w"].read(rotation.w);
    }

    void read(Plane& plane) const {
        (*this)["normal"].read(plane.normal);
        (*this)["d"].read(plane.d);
    }

    void read(std::vector<Vec3>& corners) const {
        const auto items = get<simdjson::dom::array>("an array");
        if (items.size() > UINT8_MAX) {
            fail("{}: has {} items; the limit is {}", path(), items.size(), UINT8_MAX);
        }
        for (const simdjson::dom::element item : items) {
            LineField(item, parent_, key_).read(corners.emplace_back());
        }
    }

private:
    [[noreturn]] void refuse(std::string_view kind) const {
        fail("{}: expected {}, found {}", path(), kind, excerpt(simdjson::minify(value_)));
    }

    template <class T>
    T get(std::string_view kind) const {
        T value{};
        if (value_.get(value) != simdjson::SUCCESS) {
            refuse(kind);
        }
        return value;
    }

    // Scripts that filter a capture may quote its numbers, or give whole ones a point.
    double number(std::string_view kind) const {
        const auto quoted = value_.is_string() ? parse_double(get<std::string_view>(kind)) : std::nullopt;
        return quoted ? *quoted : get<double>(kind);
    }

    std::int64_t whole(double least, double most, std::string_view kind) const {
        const double value = number(kind);
        if (value < least || value > most || value != std::floor(value)) {
            refuse(kind);
        }
        return static_cast<std::int64_t>(value);
    }

    std::uint32_t bits() const {
        return static_cast<std::uint32_t>(whole(0, UINT32_MAX, "a whole number from 0 to 4294967295"));
    }

    std::string path() const { return parent_ ? fmt::format("{}.{}", parent_->path(), key_) : std::string(key_); }

    simdjson::dom::element value_;
    const LineField* parent_;
    std::string_view key_;
};

ResolveInput read_resolve_input(const LineField& field) {
    ResolveInput input;
    field["currentPos"].read(input.current);
    field["targetPos"].read(input.target);
    field["cellId"].read(input.cell);
    field["sphereRadius"].read(input.sphere_radius);
    field["sphereHeight"].read(input.sphere_height);
    field["stepUpHeight"].read(input.step_up);
    field["stepDownHeight"].read(input.step_down);
    field.read_optional("isOnGround", input.on_ground);
    field.read_optional("moverFlags", input.flags);
    field.read_optional("movingEntityId", input.entity);
    return input;
}

std::optional<ResolveBody> read_resolve_body(const std::optional<LineField>& field) {
    if (!field) {
        return std::nullopt;
    }
    ResolveBody body;
    field->read_optional("position", body.position);
    field->read_optional("orientation", body.orientation);
    field->read_optional("velocity", body.velocity);
    field->read_optional("acceleration", body.acceleration);
    field->read_optional("omega", body.omega);
    field->read_optional("groundNormal", body.ground_normal);
    field->read_optional("slidingNormal", body.sliding_normal);
    field->read_optional("contactPlaneValid", body.contact.valid);
    field->read_optional("contactPlane", body.contact.value.plane);
    field->read_optional("contactPlaneCellId", body.contact.value.cell);
    field->read_optional("contactPlaneIsWater", body.contact.value.water);
    field->read_optional("walkablePolygonValid", body.walkable_plane.valid);
    field->read_optional("walkablePlane", body.walkable_plane.value);
    field->read_optional("walkableVertices", body.walkable_vertices);
    field->read_optional("walkableUp", body.walkable_up);
    field->read_optional("elasticity", body.elasticity);
    field->read_optional("friction", body.friction);
    field->read_optional("state", body.state);
    field->read_optional("transientState", body.transient);
    field->read_optional("lastUpdateTime", body.last_update_time);
    return body;
}

ResolveResult read_resolve_result(const LineField& field) {
    ResolveResult result;
    field["position"].read(result.position);
    field["cellId"].read(result.cell);
    field.read_optional("isOnGround", result.on_ground);
    bool has_normal = false;
    field.read_optional("collisionNormalValid", has_normal);
    if (has_normal) {
        field["collisionNormal"].read(result.collision_normal.emplace());
    }
    return result;
}

} // namespace

ResolveRecord read_resolve_record(const simdjson::dom::element& line) {
    const LineField root(line);
    ResolveRecord record;
    root.read_optional("tick", record.tick);
    root.read_optional("timestampMs", record.timestamp_ms);
    record.input = read_resolve_input(root["input"]);
    record.before = read_resolve_body(root.find("bodyBefore"));
    record.result = read_resolve_result(root["result"]);
    record.after = read_resolve_body(root.find("bodyAfter"));
    return record;
}

} // namespace sweepscope::formats
