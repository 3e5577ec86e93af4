#include "core/world/spawn.h"

#include "core/world/poses.h"
#include "core/world/world.h"

namespace sweepscope {

Object make_object(const World& world, const Spawn& spawn) {
    Object object =
        make_object(ObjectRef::spawn(spawn.id), world.require_model(spawn.setup), spawn.position, spawn.state);
    object.scale = spawn.scale;
    object.weenie = spawn.weenie;
    if (spawn.animated) {
        object.pose = resting_pose(world, *object.model, spawn.motion_table);
    }
    return object;
}

} // namespace sweepscope
