#include "core/tools/captures/outcome.h"

#include "core/formats/openac/resolve_sweep.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace sweepscope::captures {
namespace {

using formats::Json;

// A vector that is malformed is still compared, and differs; it only cannot be shown.
std::optional<Vec3> logged_vector(const Json& owner, const char* key) {
    const auto found = owner.find(key);
    if (found == owner.end() || !found->is_array() || found->size() != 3 ||
        !std::all_of(found->begin(), found->end(),
                     [](const Json& n) { return n.is_number() && n > -1e7 && n < 1e7; })) {
        return std::nullopt;
    }
    return Vec3{(*found)[0].get<float>(), (*found)[1].get<float>(), (*found)[2].get<float>()};
}

// Without a cell, the origin is in whichever landblock puts it nearest to the target.
std::optional<Position> logged_position(const Json& owner, const Position& target) {
    const auto origin = logged_vector(owner, "origin");
    if (!origin) {
        return std::nullopt;
    }
    if (const auto cell = owner.find("cell"); cell != owner.end() && cell->is_string()) {
        return Position{{parse_hex(cell->get<std::string>()).value_or(0)}, Frame(*origin)};
    }
    return Position{target.cell, Frame(*origin - formats::client_offset(*origin, target.frame.origin))};
}

std::string_view surface_name(const Vec3& normal) {
    constexpr float overhead = -0.5f;
    if (normal.z <= overhead) {
        return "ceiling";
    }
    if (normal.z >= Rules{}.floor_z()) {
        return "floor";
    }
    return normal.z > z_for_landing ? "steep slope" : "wall";
}

} // namespace

SweepEnd recorded_outcome(const formats::ResolveRecord& record, const Vec3& offset) {
    const formats::ResolveResult& result = record.result;
    const CellId cell = result.cell ? result.cell : record.input.cell;
    return {Position{cell, Frame(result.position - (offset + block_offset(record.input.cell, cell)))},
            static_cast<bool>(result.cell), result.collision_normal};
}

SweepEnd recorded_outcome(const QueryRecord& record) {
    const Json& expect = *record.expect;
    const Position& target = target_of(record.request);
    SweepEnd outcome;
    if (const auto position = expect.find("position"); position != expect.end()) {
        outcome.position = logged_position(*position, target);
        outcome.in_cell = !position->contains("cell") || !(*position)["cell"].is_null();
    }
    outcome.normal = logged_vector(expect, "collisionNormal");
    outcome.tells_normal = expect.contains("collisionNormal");
    if (const auto steps = expect.find("steps"); steps != expect.end()) {
        for (const Json& step : *steps) {
            if (const auto position = logged_position(step, target)) {
                outcome.path.push_back(*position);
            }
        }
    }
    return outcome;
}

SweepEnd outcome_of(const SweepResult& result) {
    return {result.position, result.in_cell, result.collisions.collision_normal.get()};
}

std::string describe(const SweepEnd& outcome, const SweepEnd& other) {
    std::string text = "does not say where it ends";
    if (outcome.position) {
        text = fmt::format("ends at ({}) in {}", format_vector(outcome.position->frame.origin),
                           outcome.in_cell ? to_string(outcome.position->cell) : "no cell");
    }
    if (outcome.normal) {
        return fmt::format("{} and meets a {}, normal ({})", text, surface_name(*outcome.normal),
                           format_vector(*outcome.normal));
    }
    if (!outcome.tells_normal) {
        return text;
    }
    return other.normal ? fmt::format("{} and meets no {}: there is no collision", text, surface_name(*other.normal))
                        : text + " with no collision";
}

} // namespace sweepscope::captures
