#include "core/engine/world/spawn.h"

#include "core/engine/world/poses.h"
#include "core/engine/world/world.h"

namespace sweepscope {
namespace {

Pose starting_pose(const World& world, const Model& model, const Spawn& spawn) {
    const DatId table = spawn.motion_table ? spawn.motion_table : model.default_motion_table;
    const Pose open =
        spawn.state.has(PhysicsFlag::Ethereal) ? state_pose(world, model, table, MotionCommand::On) : nullptr;
    return open ? open : resting_pose(world, model, spawn.motion_table);
}

} // namespace

Object make_object(const World& world, const Spawn& spawn) {
    Object object =
        make_object(ObjectRef::spawn(spawn.id), world.require_model(spawn.setup), spawn.position, spawn.state);
    object.scale = spawn.scale;
    object.weenie = spawn.weenie;
    if (spawn.animated) {
        object.pose = starting_pose(world, *object.model, spawn);
    }
    return object;
}

} // namespace sweepscope
