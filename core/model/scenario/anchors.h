// An Anchor is a position of a scenario that can be dragged: where an actor starts, or where a probe is aimed.
#pragma once

#include "core/engine/world/spot.h"
#include "core/model/scenario/edits.h"
#include "core/model/scenario/run.h"

namespace sweepscope {

/// How a thing sits on the surface that the pointer is over.
enum class Footing : std::uint8_t {
    Standing, // as its spheres would come to rest, clear of walls
    Exact,    // with its origin on the surface, whatever is in the way
    Aloft,    // at the height of a chase camera's pivot
};

struct Anchor {
    ObjectId actor;
    /// A sweep's end, or a free camera's sought eye.
    bool is_target = false;
    Position position;
    Footing footing = Footing::Exact;
};

/// None for a chase camera, or for an id that is nothing's.
std::vector<Anchor> anchors_of(const Scenario& scenario, const Run& run, ObjectId actor);

/// The spawn with this id as the scenario, its scene or its SQL states it; null if there is none.
const ScenarioSpawn* stated_spawn(const Scenario& scenario, const Run& run, ObjectId id);

/// The scenario's own spawn with this id, first copied from the scene or the SQL if need be; null if there is none.
ScenarioSpawn* adopt_spawn(Scenario& scenario, const Run& run, ObjectId id);

/// Makes a mover enter the world as it is stated, where a fixture's saved state would otherwise overrule that.
void forget_start_state(Scenario& scenario, ObjectId mover);

void move_anchor(Scenario& scenario, const Run& run, const Anchor& anchor, const Position& position);

/// The first id from `like` on that neither the scenario nor its scene or SQL uses.
ObjectId fresh_id(const Scenario& scenario, const Run& run, ObjectId like);
ObjectId fresh_id(const Scenario& scenario, const Run& run, IdRange range);

/// `stem`, with a number after it if a mover, probe or spawn of the scenario is already called that.
std::string fresh_name(const Scenario& scenario, std::string_view stem);

/// Adds a copy with its inputs, in the same place. Returns its id, or 0 if there is no such actor.
ObjectId duplicate_actor(Scenario& scenario, const Run& run, ObjectId actor);

/// Its name, or else its id.
std::string actor_label(const Run& run, ObjectId actor);

} // namespace sweepscope
