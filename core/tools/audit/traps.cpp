#include "core/tools/audit/traps.h"

#include "core/tools/audit/exploration.h"

namespace sweepscope::audit {
namespace {

constexpr std::uint32_t unnumbered = UINT32_MAX;

/// Tarjan's algorithm, without recursion. Spots that can all reach each other get the number of one of them.
std::vector<std::uint32_t> find_regions(const Flood& flooded) {
    const std::size_t count = flooded.spots.size();
    std::vector<std::size_t> next_link(count, flooded.links.size());
    for (std::size_t i = flooded.links.size(); i-- > 0;) {
        next_link[flooded.links[i].first] = i;
    }
    std::vector<std::uint32_t> region(count, unnumbered);
    std::vector<std::uint32_t> order(count, unnumbered);
    std::vector<std::uint32_t> low(count);
    std::vector<std::uint32_t> path;
    std::vector<std::uint32_t> open;
    std::uint32_t visited = 0;
    const auto enter = [&](std::uint32_t spot) {
        if (order[spot] == unnumbered) {
            order[spot] = low[spot] = visited++;
            path.push_back(spot);
            open.push_back(spot);
        }
    };
    for (std::uint32_t root = 0; root < count; ++root) {
        for (enter(root); !path.empty();) {
            const std::uint32_t spot = path.back();
            if (const std::size_t link = next_link[spot];
                link < flooded.links.size() && flooded.links[link].first == spot) {
                const std::uint32_t to = flooded.links[link].second;
                if (order[to] == unnumbered) {
                    enter(to);
                    continue;
                }
                low[spot] = region[to] == unnumbered ? std::min(low[spot], low[to]) : low[spot];
                ++next_link[spot];
                continue;
            }
            path.pop_back();
            for (; low[spot] == order[spot] && region[spot] == unnumbered; open.pop_back()) {
                region[open.back()] = spot;
            }
        }
    }
    return region;
}

struct Region {
    std::vector<std::uint32_t> spots;
    bool can_leave = false;
    /// The links that come in from a larger region. A small ledge over the main floor does not make that a trap.
    std::vector<std::pair<std::uint32_t, std::uint32_t>> ways_in;
};

std::map<std::uint32_t, Region> gather_regions(const Flood& flooded) {
    const std::vector<std::uint32_t> numbers = find_regions(flooded);
    std::map<std::uint32_t, Region> regions;
    for (std::uint32_t i = 0; i < numbers.size(); ++i) {
        Region& region = regions[numbers[i]];
        region.spots.push_back(i);
        region.can_leave = region.can_leave || flooded.spots[i].has_exit || !flooded.spots[i].explored;
    }
    for (const auto& [from, to] : flooded.links) {
        if (numbers[from] != numbers[to] && flooded.spots[to].explored) {
            regions[numbers[from]].can_leave = true;
            if (regions[numbers[from]].spots.size() > regions[numbers[to]].spots.size()) {
                regions[numbers[to]].ways_in.emplace_back(from, to);
            }
        }
    }
    return regions;
}

/// The flood keeps no moves, so those from the spots round the trap are made again.
std::optional<MoveResult> shortest_way_in(Walker& walker, const Flood& flooded, const Region& trap) {
    constexpr std::size_t most_tried = 32;
    std::optional<MoveResult> best;
    for (const auto& [from, to] : std::span(trap.ways_in).first(std::min(trap.ways_in.size(), most_tried))) {
        const FloodSpot& inside = flooded.spots[to];
        const std::uint64_t key = spot_key(walker.site(), inside.position(), inside.hindered);
        for (const MoveResult& outcome : explore(walker, flooded.spots[from].position())) {
            if (outcome.ending == Ending::Stood && spot_key(walker.site(), outcome.end, outcome.hindered) == key &&
                (!best || outcome.ticks < best->ticks)) {
                best = outcome;
            }
        }
    }
    return best;
}

} // namespace

void find_traps(const Site& site, const Flood& flooded, Findings& findings) {
    Walker walker(site);
    for (const auto& [number, region] : gather_regions(flooded)) {
        const std::optional<MoveResult> way_in =
            region.can_leave ? std::nullopt : shortest_way_in(walker, flooded, region);
        if (!way_in) {
            continue;
        }
        Box box;
        for (const std::uint32_t spot : region.spots) {
            box.add(flooded.spots[spot].origin);
        }
        const FloodSpot& middle = flooded.spots[*std::ranges::min_element(
            region.spots, {}, [&](std::uint32_t spot) { return length(flooded.spots[spot].origin - box.center()); })];
        const Vec3 size = box.size() + 2 * site.radius();
        Finding finding{FindingKind::Trap,
                        Severity::Warning,
                        middle.cell,
                        middle.origin,
                        fmt::format("The mover gets into a place about {} m by {} m, and cannot {} out of it.",
                                    format_number(size.x, 0), format_number(size.y, 0),
                                    site.settings.jump ? "walk or jump" : "walk"),
                        Element::of(middle.cell)};
        finding.scenario = demonstrate(site, *way_in, finding);
        findings.push_back(std::move(finding));
    }
}

} // namespace sweepscope::audit
