// A Model is a Setup, or a lone GfxObj, with its parts resolved for collision. It is immutable and shared.
#pragma once

#include "core/base/ids.h"
#include "core/engine/geometry/box.h"
#include "core/engine/geometry/frame.h"
#include "core/engine/geometry/physics_tree.h"

#include <memory>
#include <optional>
#include <vector>

namespace sweepscope {

/// What physics knows of one GfxObj.
struct PartMesh {
    /// The GfxObj in use: level 0 of the named one's degrade record, if it has one.
    DatId id;
    std::optional<PhysicsTree> physics;
    /// Of all its vertices.
    Box box;
    /// The physics tree's root sphere, or else the drawing tree's.
    std::optional<Sphere> bounding_sphere;
    bool faces_viewer = false;
};

struct ModelPart {
    DatId named; // as the Setup lists it
    std::shared_ptr<const PartMesh> mesh;
    Vec3 scale{1, 1, 1};
};

/// One frame for each part, relative to the object. With a null pose retail never positions the parts.
using Pose = std::shared_ptr<const std::vector<Frame>>;

struct Model {
    DatId id;
    std::vector<ModelPart> parts;
    /// Placement 0x65 (Resting), or else placement 0.
    Pose placement_pose;
    std::vector<CylSphere> cylspheres;
    std::vector<Sphere> spheres;
    Sphere sorting_sphere;
    float height = 0;
    float radius = 0;
    float step_up_height = 0;
    float step_down_height = 0;
    DatId default_animation;
    DatId default_motion_table;
    bool allow_free_heading = false;
    /// Some part has a physics tree. The Setup's own flag for this is only a hint.
    bool has_physics_bsp = false;
};

} // namespace sweepscope
