#include "core/tools/audit/flood.h"

#include "core/tools/audit/exploration.h"
#include "core/tools/audit/parallel.h"

namespace sweepscope::audit {
namespace {

/// Spots explored between two merges. It bounds the memory, and has no effect on the result.
constexpr std::size_t flood_batch = 2048;

class Flooder {
public:
    Flooder(const Site& site, bool with_camera) : site_(site), with_camera_(with_camera) {}

    Flood run(std::span<const Position> starts, Meter& meter) {
        for (const Position& start : starts) {
            reach(start, false, static_cast<std::uint32_t>(flood_.spots.size()));
        }
        for (std::size_t done = 0; done < flood_.spots.size() && !flood_.incomplete;) {
            const std::size_t count = std::min(flood_batch, flood_.spots.size() - done);
            const auto outcomes = map_with_walkers(site_, meter, count, [&](Walker& walker, std::size_t i) {
                return try_from(walker, flood_.spots[done + i]);
            });
            for (const std::vector<MoveResult>& own : outcomes) {
                merge(static_cast<std::uint32_t>(done++), own);
            }
            // The total is not known until the end, and this estimate runs ahead of it.
            meter.reach(0.95 * std::pow(static_cast<double>(done) / static_cast<double>(flood_.spots.size()), 3));
            flood_.incomplete = flood_.spots.size() > flood_spot_limit;
        }
        return std::move(flood_);
    }

private:
    std::vector<MoveResult> try_from(Walker& walker, const FloodSpot& spot) const {
        std::vector<MoveResult> outcomes = explore(walker, spot.position());
        // The camera reaches farther than the open squares are wide, so it need not also look from along the walls.
        if (with_camera_ && !spot.hindered && !site_.sheets_in(*site_.block->find_cell(spot.cell)).empty()) {
            std::ranges::move(look_around(walker, spot.position()), std::back_inserter(outcomes));
        }
        return outcomes;
    }

    std::uint32_t reach(const Position& position, bool hindered, std::uint32_t parent) {
        const auto [entry, is_new] = known_.try_emplace(spot_key(site_, position, hindered), flood_.spots.size());
        if (is_new) {
            flood_.spots.push_back({position.cell, position.frame.origin, parent, hindered});
        }
        return entry->second;
    }

    void merge(std::uint32_t from, std::span<const MoveResult> outcomes) {
        flood_.spots[from].explored = !outcomes.empty();
        for (const MoveResult& outcome : outcomes) {
            if (outcome.ending == Ending::Stood) {
                flood_.links.emplace_back(from, reach(outcome.end, outcome.hindered, from));
                continue;
            }
            if (outcome.ending != Ending::Away) {
                flood_.faults.push_back(outcome);
            }
            if (outcome.move.gait != Gait::Camera && outcome.ending != Ending::Jammed) {
                flood_.spots[from].has_exit = true;
            }
        }
    }

    const Site& site_;
    bool with_camera_;
    Flood flood_;
    std::unordered_map<std::uint64_t, std::uint32_t> known_;
};

} // namespace

Flood flood(const Site& site, std::span<const Position> starts, bool with_camera, Meter& meter) {
    return Flooder(site, with_camera).run(starts, meter);
}

} // namespace sweepscope::audit
