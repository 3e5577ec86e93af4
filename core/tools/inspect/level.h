// A Level is all that can be asked about: a world and the server's objects in it. It is cheap to copy, and any thread
// may use it.
#pragma once

#include "core/engine/world/dynamic_objects.h"
#include "core/formats/content/world_database.h"

namespace sweepscope::inspect {

struct Level {
    std::shared_ptr<const World> world;
    Rules rules;
    /// Spawns and movers, where they now are. Never null.
    std::shared_ptr<const DynamicObjects> objects = std::make_shared<const DynamicObjects>();
    /// What they are called. Never null.
    std::shared_ptr<const std::map<ObjectId, std::string>> names =
        std::make_shared<const std::map<ObjectId, std::string>>();
    /// Null without world SQL.
    std::shared_ptr<const formats::WorldDatabase> database;

    /// Empty if it has none.
    std::string name_of(ObjectId id) const {
        const auto found = names->find(id);
        return found == names->end() ? std::string() : found->second;
    }
};

} // namespace sweepscope::inspect
