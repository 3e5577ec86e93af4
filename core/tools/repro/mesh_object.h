// Puts an imported mesh into a scenario: a model among its embedded records, and a spawn of that model.
#pragma once

#include "core/formats/mesh/collision_mesh.h"
#include "core/model/scenario/scenario.h"

namespace sweepscope::repro {

/// `world` is the scenario's, whose ids the new records avoid, as the spawn does those of `other_spawns`. Returns the
/// spawn's id.
ObjectId add_mesh_object(Scenario& scenario, const World& world, const formats::CollisionMesh& mesh, std::string name,
                         const Position& position, std::span<const ScenarioSpawn> other_spawns = {});

/// An id of this type of portal record that the source does not use, well above retail's.
DatId unused_record_id(const dat::Source& source, std::uint8_t type);

} // namespace sweepscope::repro
