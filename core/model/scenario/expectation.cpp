#include "core/model/scenario/expectation.h"

#include "core/base/overloaded.h"

#include <fmt/ranges.h>

namespace sweepscope {
namespace {

std::string describe_range(const expect::Range& range, std::string_view unit) {
    if (range.least && range.most) {
        return fmt::format("{} to {} {}", format_number(*range.least, 4), format_number(*range.most, 4), unit);
    }
    if (range.least) {
        return fmt::format("at least {} {}", format_number(*range.least, 4), unit);
    }
    return range.most ? fmt::format("at most {} {}", format_number(*range.most, 4), unit) : "anything";
}

std::string describe_cells(const expect::InCell& in) {
    return in.cells == std::vector{CellId{}} ? "in no cell" : fmt::format("in cell {}", fmt::join(in.cells, " or "));
}

} // namespace

std::string describe(const Condition& condition) {
    return std::visit(
        Overloaded{[](const expect::InCell& in) { return describe_cells(in); },
                   [](const expect::InBox& in) {
                       return fmt::format("between ({}) and ({})", format_vector(in.box.min),
                                          format_vector(in.box.max));
                   },
                   [](const expect::InContact& in) { return std::string(in.contact ? "in contact" : "in the air"); },
                   [](const expect::Hit& hit) { return (hit.hit ? "a hit on " : "no hit on ") + describe(hit.object); },
                   [](const expect::Apart& apart) {
                       return describe_range(apart.distance, "m") + " from " +
                              (apart.other ? to_string(apart.other) : "the nearest mover");
                   },
                   [](const expect::Speed& speed) { return "speed " + describe_range(speed.speed, "m/s"); },
                   [](const expect::PullIn& pull) { return "pulled in " + describe_range(pull.distance, "m"); },
                   [](const expect::Result& result) { return fmt::format("result {}", name_of(result.result)); }},
        condition);
}

std::string describe_ticks(const Expectation& expectation) {
    const std::optional<Tick>& from = expectation.from;
    const std::optional<Tick>& to = expectation.to;
    if (from && to) {
        return *from == *to ? fmt::format("at tick {}", *from) : fmt::format("from tick {} to {}", *from, *to);
    }
    if (from) {
        return fmt::format("from tick {} on", *from);
    }
    return to ? fmt::format("up to tick {}", *to) : "throughout";
}

} // namespace sweepscope
