#include "core/engine/world/obstacle.h"

namespace sweepscope {
namespace {

std::vector<SolidPart> solid_parts(const Object& object) {
    std::vector<SolidPart> parts;
    for (std::uint32_t i = 0; i < object.model->parts.size(); ++i) {
        const auto& physics = object.model->parts[i].mesh->physics;
        // Quirk: of a building, only part 0 collides.
        if (physics && (i == 0 || object.ref.source != ObjectSource::Building)) {
            parts.push_back({i, &*physics});
        }
    }
    return parts;
}

Shapes round_shapes(const Model& model, const ObjectRules& rules) {
    Shapes shapes{model.cylspheres};
    if (rules.cylinder_default_height) {
        std::erase_if(shapes.cylspheres, [](const CylSphere& shape) { return shape.radius <= 0; });
        for (CylSphere& shape : shapes.cylspheres) {
            shape.height = shape.height <= 0 ? 4 * shape.radius : shape.height;
        }
    }
    if (!model.cylspheres.empty()) {
        return shapes;
    }
    for (const Sphere& sphere : model.spheres) {
        if (!rules.spheres_as_cylinders) {
            shapes.spheres.push_back(sphere);
        } else if (sphere.radius > 0) {
            shapes.cylspheres.push_back({sphere.center, sphere.radius, 2 * sphere.radius});
        }
    }
    return shapes;
}

// Retail uses one family only: the parts, or else the cylspheres, or else the spheres.
Shapes shapes_of(const Object& object, const ObjectRules& rules) {
    const Model& model = *object.model;
    if (rules.door_bounding_cylinder && object.has_weenie()) {
        return {{model.cylspheres.empty() ? CylSphere{zero_vector, model.radius, model.height} : model.cylspheres[0]}};
    }
    const bool by_parts = object.state.has(PhysicsFlag::HasPhysicsBSP);
    const bool loses_round = object.ref.source == ObjectSource::Building ||
                             (rules.statics_bsp_only && object.ref.source == ObjectSource::Landblock);
    Shapes shapes = loses_round || (by_parts && !rules.all_shapes_tested) ? Shapes{} : round_shapes(model, rules);
    if (by_parts) {
        shapes.parts = solid_parts(object);
    }
    return shapes;
}

// Room for the tolerances, which grow with an object, and for rounding.
Box padded(const Vec3& center, float radius, float scale) {
    return Box::around(center, (std::abs(radius) * 1.01f + 0.02f) * std::abs(scale) + 0.01f);
}

} // namespace

Obstacle make_obstacle(Object object, const ObjectRules& rules) {
    if (rules.placement_pose_parts && object.model->placement_pose &&
        (object.has_weenie() || object.model->default_motion_table)) {
        object.pose = object.model->placement_pose;
    }
    if (rules.heading_pitch_about_y && object.turned_to_heading) {
        Frame& frame = object.position.frame;
        frame = Frame(frame.origin, pitched_about_y(frame.rotation()));
    }
    Shapes shapes = shapes_of(object, rules);
    Obstacle obstacle{std::move(object), std::move(shapes)};
    place_shapes(obstacle);
    return obstacle;
}

void place_shapes(Obstacle& obstacle) {
    const Object& object = obstacle.object;
    const Frame& frame = object.position.frame;
    obstacle.bounds = {};
    for (const CylSphere& shape : obstacle.shapes.cylspheres) {
        const Vec3 base = frame.localtoglobal(shape.low_point * object.scale);
        obstacle.bounds.add(padded(base, shape.radius, object.scale));
        obstacle.bounds.add(padded(base + unit_z * (shape.height * object.scale), shape.radius, object.scale));
    }
    for (const Sphere& shape : obstacle.shapes.spheres) {
        obstacle.bounds.add(padded(frame.localtoglobal(shape.center * object.scale), shape.radius, object.scale));
    }
    for (SolidPart& part : obstacle.shapes.parts) {
        part.position = object.part_position(part.index);
        part.scale = object.part_scale(part.index).z;
        const Sphere& root = part.tree->bounds();
        obstacle.bounds.add(
            padded(part.position.frame.localtoglobal(root.center * part.scale), root.radius, part.scale));
    }
}

} // namespace sweepscope
