// A scenario's changes to the spawns of its world SQL, as edits of that SQL.
#pragma once

#include "core/formats/content/instance_edits.h"
#include "core/model/scenario/run.h"

namespace sweepscope {

/// A spawn with an instance's guid moves it, one with a wcid is a new instance, and one that is removed is deleted.
std::vector<formats::InstanceEdit> instance_edits(const formats::WorldDatabase& database,
                                                  std::span<const ScenarioSpawn> spawns,
                                                  std::span<const ObjectId> removed);

/// The world's SQL as the scenario has edited it. Null if there is none.
std::shared_ptr<const formats::WorldDatabase> edited_database(const OpenedWorld& world, const Scenario& scenario);

/// Adds a new instance of a weenie, with the first free guid of its landblock, and gives that. Throws Error if there is
/// no such weenie, or no free guid.
ObjectId add_instance(Scenario& scenario, const Run& run, formats::Wcid wcid, const Position& position);

/// Adds a placement probe with the spawn's Setup, scale and flags, at `position`, and gives its id.
ObjectId add_placement_like(Scenario& scenario, const Run& run, const Spawn& spawn, const Position& position);

/// Makes a mover of a spawn, which takes its place and its id.
void turn_into_mover(Scenario& scenario, const Spawn& spawn);

/// For when these edits are in the files, and the scenario need no longer make them.
void forget_edits(Scenario& scenario, std::span<const formats::InstanceEdit> edits);

} // namespace sweepscope
