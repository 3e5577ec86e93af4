#include "core/engine/world/object.h"

namespace sweepscope {

Position Object::part_position(std::size_t part) const {
    if (!pose) {
        return {position.cell, {}}; // Quirk: parts that were never positioned stay at the landblock's corner.
    }
    // Quirk: scenery is scaled after its parts have been positioned.
    return {position.cell, combine(position.frame, (*pose)[part], ref.source == ObjectSource::Scenery ? 1 : scale)};
}

Object make_object(const ObjectRef& ref, std::shared_ptr<const Model> model, const Position& position,
                   PhysicsState state) {
    state.set(PhysicsFlag::HasPhysicsBSP, model->has_physics_bsp);
    if (model->id && model->id.type() == 0) {
        state = state | PhysicsState{PhysicsFlag::Ethereal, PhysicsFlag::IgnoreCollisions};
    }
    Pose pose = model->placement_pose;
    return {ref, std::move(model), position, 1, std::move(pose), state};
}

} // namespace sweepscope
