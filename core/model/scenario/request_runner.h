// A RequestRunner runs sweeps and placements among a world's objects, under one set of rules, on one thread.
// It is cheap to make, and another request in the same surroundings and landblock costs only its sweep.
#pragma once

#include "core/engine/sweep/sweeper.h"
#include "core/model/scenario/world_source.h"

namespace sweepscope {

class RequestRunner {
public:
    RequestRunner(const std::shared_ptr<const OpenedWorld>& world, const Rules& rules);
    /// A world with no scenes and no server, which must outlive the runner.
    RequestRunner(const World& world, const Rules& rules);

    // Each throws Error if there is no such scene. A spawn that cannot enter the world is left out, as a lack.
    /// The result lasts until the next call. Throws Error as a Sweeper does.
    const SweepResult& run(const Request& request, const Surroundings& surroundings, SweepObserver* observer = nullptr);
    /// The answer that `query` gives.
    formats::Json answer(const Request& request, const Surroundings& surroundings, bool with_calls = false);

    /// With the server's spawns in and round `place`. Both last until another place or surroundings are asked for.
    const std::shared_ptr<const Cast>& cast(const Surroundings& surroundings, std::optional<LandblockId> place);
    const DynamicObjects& objects(const Surroundings& surroundings, LandblockId place);
    /// The spawns of those objects, whose names label a trace.
    std::vector<Spawn> spawns(const Surroundings& surroundings, LandblockId place);

    /// What the world lacks that could change the answer: spawns, unread files, damaged records, cells and terrain.
    std::vector<Lack> lacks(const Request& request, const Surroundings& surroundings);

    WorldView& view() { return view_; }
    Sweeper& sweeper() { return sweeper_; }

private:
    std::shared_ptr<const SpawnStore> store_;
    /// It is made of dumps, so that where it ends is not where the game's world does.
    bool is_partial_ = false;
    WorldView view_;
    Sweeper sweeper_{view_};
    // The latest cast, and what it was asked for with.
    std::shared_ptr<const Cast> cast_;
    Surroundings surroundings_;
    std::optional<LandblockId> place_;
};

} // namespace sweepscope
