// An Object is a model standing somewhere: a static from the dats, a building's shell, or something a server spawned.
#pragma once

#include "core/engine/world/element.h"
#include "core/engine/world/model.h"
#include "core/engine/world/physics_state.h"
#include "core/engine/world/position.h"

namespace sweepscope {

struct Object {
    ObjectRef ref;
    std::shared_ptr<const Model> model; // never null
    Position position;
    float scale = 1;
    Pose pose;
    PhysicsState state;
    WeenieFlags weenie;
    /// Scenery whose rotation came from set_heading.
    bool turned_to_heading = false;

    ObjectId id() const { return ref.id(); }
    bool has_weenie() const { return ref.source == ObjectSource::Spawn; }

    Position part_position(std::size_t part) const;
    /// As drawn. A physics tree is scaled by the z of this alone, in all directions.
    Vec3 part_scale(std::size_t part) const { return model->parts[part].scale * scale; }

    bool operator==(const Object&) const = default;
};

/// A new object in its placement pose, with HasPhysicsBSP worked out from its parts.
Object make_object(const ObjectRef& ref, std::shared_ptr<const Model> model, const Position& position,
                   PhysicsState state);

} // namespace sweepscope
