// Edits that touch several parts of a scenario, and keep them consistent.
#pragma once

#include "core/model/scenario/run.h"

#include <set>

namespace sweepscope {

enum class IdRange : std::uint32_t { Player = 0x50000001, Probe = 0x60000001, Object = 0x80001001 };

/// The first id of the range that the scenario does not use.
ObjectId unused_id(const Scenario& scenario, IdRange range, std::span<const ScenarioSpawn> other_spawns = {});

/// Adds it after the other inputs of its tick, and lengthens the scenario to hold it.
void add_input(Scenario& scenario, const Input& input);

/// Drives `mover` through `tick` with these keys. Its later driving (keys, jumps and facing) is dropped, and an input
/// is recorded only if the keys change.
void drive(Scenario& scenario, ObjectId mover, Tick tick, Keys keys);

/// Removes a mover, a probe or a spawn, with its inputs, cameras, expectations and breakpoints, and its start state.
void remove_actor(Scenario& scenario, ObjectId id);
void remove_actors(Scenario& scenario, std::set<ObjectId> ids);

/// Adds `count` remote creatures in a ring round a mover as it stands at `tick`. From then on the server sends them
/// positions that overlap it and each other, and they stick to it. Returns their ids.
std::vector<ObjectId> surround(Scenario& scenario, const Run& run, ObjectId mover, Tick tick, int count,
                               DatId setup = human_setup);

/// What is true of a mover or a probe at a tick, as expectations that pass: its cell, a box of `margin` round it and
/// its contact, and any hits or pull-in.
std::vector<Expectation> expect_this(const Run& run, ObjectId actor, Tick tick, float margin = 0.05f);

/// A scenario that runs ticks `first` to `last` exactly as `run` did, from the saved state before them. It has the
/// inputs and expectations in range, and its own copy of every spawn, so it needs no scenes file and no SQL.
Scenario slice(const Run& run, Tick first, Tick last);

} // namespace sweepscope
