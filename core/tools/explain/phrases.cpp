#include "core/tools/explain/phrases.h"

#include "core/engine/rules/deviations.h"
#include "core/model/trace/trace_queries.h"

#include <fmt/ranges.h>

namespace sweepscope::explain {
namespace {

/// Within 45 degrees of straight down.
constexpr float overhead_z = -0.7071f;

Sentence how_found(const Trace& trace, EventIndex event, const Element& element) {
    if (!element.object) {
        return {};
    }
    // A probe within the radial query searches cells of its own, so the nearer of the two calls is the one that counts.
    const EventIndex query = trace.enclosing(event, Call::RadialQuery);
    const EventIndex insert = trace.enclosing(event, Call::TransitionalInsert);
    if (query != no_event && (insert == no_event || query > insert)) {
        return ", found by a radial query that retail does not make";
    }
    const CellId cell = searched_cell_at(trace, event);
    if (!cell) {
        return {};
    }
    const bool building = element.object->source == ObjectSource::Building;
    return say(building ? ", the building of land cell {}" : ", found in the shadow list of {}", link(cell));
}

} // namespace

std::string metres(float length) {
    return format_number(length, std::abs(length) < 0.0005f ? 5 : 3) + " m";
}

std::string slope(float normal_z) {
    return format_number(slope_degrees(normal_z), 1) + "°";
}

std::string normal_text(const Vec3& normal) {
    return "normal " + format_vector(normalize_check_small(normal).value_or(zero_vector), 2);
}

Sentence link(const Trace& trace, const Element& element) {
    return {trace.describe(element), element};
}

Sentence link(CellId cell) {
    return {to_string(cell), Element::of(cell)};
}

Sentence link(std::span<const CellId> cells) {
    std::vector<Sentence> links;
    for (const CellId cell : cells) {
        links.push_back(link(cell));
    }
    return links.empty() ? "no cell" : listed(links);
}

Sentence place_text(const Position& position) {
    return say("({}) in {}", format_vector(position.frame.origin), link(position.cell));
}

std::string sphere_name(const Mover& mover, std::uint8_t sphere) {
    if (mover.flags.has(MoverFlag::IsViewer)) {
        return "the camera";
    }
    if (mover.sphere_count < 2) {
        return "the sphere";
    }
    return sphere == 0 ? "the foot sphere" : "the head sphere";
}

Sentence obstacle_at(const Trace& trace, EventIndex event) {
    const Decision& decision = trace.decision(event);
    Sentence phrase = link(trace, decision.element);
    if (const std::optional<Vec3> normal = normalize_check_small(decision.normal)) {
        const bool ceiling = normal->z < overhead_z && decision.element.kind == ElementKind::PhysicsPolygon;
        phrase += say(ceiling ? " (a ceiling, {})" : " ({})", normal_text(*normal));
    }
    return phrase += how_found(trace, event, decision.element);
}

std::string rules_name(const Rules& rules) {
    const std::vector<std::string> switches = brief_names(rules);
    return switches.empty() ? "retail" : fmt::format("{}", fmt::join(switches, " + "));
}

} // namespace sweepscope::explain
