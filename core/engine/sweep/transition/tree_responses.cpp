#include "core/engine/sweep/transition/tree_responses.h"

#include "core/engine/sweep/transition/sliding.h"
#include "core/engine/sweep/transition/stepping.h"

namespace sweepscope::inline SWEEP_BUILD {
namespace {

using enum TransitionState;

constexpr int clip_rounds = 15;
constexpr double clip_precision = 0.02; // of a sub-step
constexpr int placement_rounds = 20;

// Retail's adjust_to_placement_poly: a centre in open space stays on its side, and one in solid space crosses over.
Vec3 push_off(const Occupant& occupant, const Vec3& center, float radius, bool check_center, const Rules& rules) {
    const float height = occupant.polygon->plane().distance(center);
    bool to_front = !check_center || (height > 0) != occupant.center_solid;
    if (rules.placement_pushed_deeper && check_center && occupant.center_solid) {
        to_front = false;
    }
    return occupant.polygon->normal() * ((to_front ? radius : -radius) - height);
}

// One question to one tree. Everything but a normal that is recorded, or a shift, is in the tree's own space.
class TreeTest {
public:
    TreeTest(Transition& transition, const PhysicsTree& tree, const Position& position, float scale)
        : t_(transition), tree_(tree), position_(position), scale_(scale), foot_(in_tree(foot_sphere)) {}

    // The state of the sweep selects the question.
    TransitionState find_collisions() {
        const SpherePath& path = t_.path;
        if (path.insert_type == InsertType::Placement || path.obstruction_ethereal) {
            return overlaps(foot_, foot_sphere) || (t_.has_head() && overlaps(head(), head_sphere)) ? Collided : OK;
        }
        if (path.check_walkable) {
            return supports() ? Collided : OK;
        }
        if (path.step_down) {
            return settle(up() * (-path.step_down_amt * path.walk_interp) * (1 / t_.use(Lever::TreeScale, scale_)));
        }
        const Vec3 movement = foot_.center - start();
        if (path.collide && t_.does(Lever::LandingPending)) {
            return settle(movement);
        }
        if (t_.has(MoverFlag::Contact)) {
            return meet_grounded(movement);
        }
        return t_.has(MoverFlag::PathClipped) ? meet_clipped(movement) : meet_airborne(movement);
    }

    // Pushes a newly placed mover out of the tree, one polygon at a time.
    TransitionState placement_insert() {
        std::array spheres{foot_, t_.has_head() ? head() : foot_};
        float radius = foot_.radius;
        Occupant occupant{.tie = t_.rules.solid_tie_negative ? Side::Negative : Side::Positive};
        for (int round = 0; round < placement_rounds; ++round) {
            occupant.center_solid = false;
            std::uint32_t stuck = 0;
            while (stuck < t_.path.num_sphere && !is_occupied(spheres[stuck], stuck, radius, occupant)) {
                ++stuck;
            }
            if (stuck == t_.path.num_sphere) {
                return round == 0 ? OK : finish_push(spheres[foot_sphere].center);
            }
            if (!occupant.polygon) {
                radius *= 2; // the centre is deep in a solid
                continue;
            }
            const Vec3 push = push_off(occupant, spheres[stuck].center, radius, check_center(), t_.rules);
            note_polygon(Reason::PushedOut, *occupant.polygon, stuck, length(push));
            spheres[foot_sphere].center += push;
            spheres[head_sphere].center += push;
            if (!t_.rules.placement_stale_polygon) {
                occupant.polygon = nullptr;
                radius = foot_.radius;
            }
        }
        t_.trace.note(Reason::StuckInSolid, {.value = placement_rounds});
        return Collided;
    }

private:
    Sphere in_tree(std::uint32_t sphere) const {
        const Sphere local = localspace_sphere(t_, position_, scale_, sphere);
        return {local.center, t_.use(Lever::RadiusInTree, local.radius)};
    }
    Sphere head() const { return in_tree(head_sphere); }
    Vec3 start() const {
        return position_.localtolocal(t_.path.curr_pos, t_.path.local_sphere[foot_sphere].center) * (1 / scale_);
    }
    Vec3 up() const { return position_.frame.globaltolocalvec(unit_z); }
    Vec3 global(const Vec3& local) const { return position_.frame.localtoglobalvec(local); }

    Vec3 normal_of(const Polygon& polygon) const { return t_.global_normal(position_.frame, polygon.normal()); }

    // A shell's solid encloses its rooms, so near them a centre inside it is no fault.
    bool check_center() const { return t_.is(Lever::CenterCounts, !t_.path.bldg_check || !t_.path.hits_interior_cell); }

    void note_polygon(Reason reason, const Polygon& polygon, std::uint32_t sphere, float value = 0) {
        t_.trace.narrow(polygon);
        t_.trace.note(reason, {t_.trace.watched() ? global(polygon.normal()) : zero_vector, value, 0, sphere});
    }

    PolygonTouch touch(const Sphere& sphere, std::uint32_t which, const Vec3& movement) {
        return t_.trace.call(Call::SphereIntersectsPoly, which, [&] {
            const PolygonTouch found = sphere_intersects_poly(tree_, sphere, movement, t_.visit);
            return PolygonTouch{found.polygon, found.polygon && t_.is(Lever::RunsIntoFace, found.runs_into)};
        });
    }

    bool is_occupied(const Sphere& sphere, std::uint32_t which, float radius, Occupant& occupant) {
        return t_.trace.call(Call::SphereIntersectsSolidPoly, which, [&] {
            return sphere_intersects_solid_poly(tree_, sphere, radius, check_center(), occupant, t_.visit);
        });
    }

    // Quirk: the push is not multiplied by the scale.
    TransitionState finish_push(const Vec3& center) {
        t_.add_offset_to_check_pos(global(center - foot_.center));
        t_.summarise(Adjusted);
        return Adjusted;
    }

    bool overlaps(const Sphere& sphere, std::uint32_t which) {
        const SolidOverlap found = t_.trace.call(Call::SphereIntersectsSolid, which, [&] {
            return sphere_intersects_solid(tree_, sphere, check_center(), t_.visit);
        });
        if (found.polygon) {
            note_polygon(Reason::Overlaps, *found.polygon, which);
        } else if (found.overlaps) {
            t_.trace.note(Reason::CenterInSolid, {.sphere = which});
        }
        return found.overlaps;
    }

    bool supports() {
        const Polygon* ground = t_.trace.call(Call::HitsWalkable, [&] {
            return hits_walkable(tree_, foot_, {up(), t_.path.walkable_allowance, t_.corners()}, t_.visit);
        });
        if (ground) {
            note_polygon(Reason::Supports, *ground, foot_sphere);
        }
        return ground != nullptr;
    }

    // Walls and the head are ignored here; the confirmation that follows catches them.
    TransitionState settle(const Vec3& movement) {
        SpherePath& path = t_.path;
        const Settling found = t_.trace.call(Call::FindWalkable, [&] {
            return find_walkable(tree_, {foot_, path.walk_interp}, movement, {up(), path.walkable_allowance}, t_.visit);
        });
        if (!found.polygon) {
            return OK;
        }
        const Vec3 offset = global(found.sphere.center - foot_.center) * t_.use(Lever::TreeScale, scale_);
        note_polygon(Reason::Settled, *found.polygon, foot_sphere, t_.trace.watched() ? length(offset) : 0);
        path.walk_interp = found.walk_interp;
        t_.add_offset_to_check_pos(offset);

        // Quirk: the whole of d is scaled, the object's translation too, so on a scaled part the plane is misplaced.
        const Plane& local = found.polygon->plane();
        Plane plane =
            Plane::through(global(local.normal), path.check_pos.localtoglobal(position_, local.normal * -local.d));
        plane.d *= t_.use(Lever::TreeScale, scale_);
        t_.set_contact_plane({plane, path.check_pos.cell, false});
        path.walkable = {found.polygon, &position_, scale_, found.sphere, up()};
        t_.trace.remember(Clue::Walkable);
        t_.trace.wrote(SweepField::Walkable);
        return Adjusted;
    }

    TransitionState meet_grounded(const Vec3& movement) {
        const PolygonTouch by_foot = touch(foot_, foot_sphere, movement);
        if (by_foot.runs_into) {
            note_polygon(Reason::RanInto, *by_foot.polygon, foot_sphere);
            return step_up_or_slide(t_, normal_of(*by_foot.polygon));
        }
        if (!t_.has_head()) {
            return OK;
        }
        const PolygonTouch by_head = touch(head(), head_sphere, movement);
        if (by_head.runs_into) {
            note_polygon(Reason::RanInto, *by_head.polygon, head_sphere);
            Vec3 normal = normal_of(*by_head.polygon);
            return slide_sphere(t_, foot_sphere, normal);
        }
        if (const Polygon* behind = by_head.polygon ? by_head.polygon : by_foot.polygon;
            behind && t_.does(Lever::NotesBackTouch)) {
            note_polygon(Reason::TouchedBack, *behind, by_head.polygon ? head_sphere : foot_sphere);
            t_.trace.remember(Clue::BackTouch);
            t_.path.neg_poly_hit = true;
            t_.path.neg_step_up = by_head.polygon == nullptr;
            t_.path.neg_collision_normal = -normal_of(*behind);
        }
        return OK;
    }

    // In the air, a touch from behind counts as a hit.
    TransitionState meet_airborne(const Vec3& movement) {
        if (const Polygon* polygon = touch(foot_, foot_sphere, movement).polygon) {
            t_.trace.narrow(*polygon);
            t_.set_collide(normal_of(*polygon));
            return Adjusted;
        }
        return meet_with_head(movement);
    }

    TransitionState meet_with_head(const Vec3& movement) {
        const Polygon* polygon = t_.has_head() ? touch(head(), head_sphere, movement).polygon : nullptr;
        return polygon ? strike(*polygon, head_sphere) : OK;
    }

    TransitionState strike(const Polygon& polygon, std::uint32_t sphere) {
        note_polygon(Reason::Struck, polygon, sphere);
        t_.set_collision_normal(normal_of(polygon));
        return Collided;
    }

    // Retail's collide_with_pt. The head is not tested.
    TransitionState meet_clipped(const Vec3& movement) {
        const Polygon* polygon = touch(foot_, foot_sphere, movement).polygon;
        if (!polygon) {
            return t_.rules.clipped_head_tested ? meet_with_head(movement) : OK;
        }
        if (!t_.has(MoverFlag::PerfectClip)) {
            return strike(*polygon, foot_sphere);
        }
        const auto clear = t_.trace.call(Call::AdjustToPlane, [&] {
            return t_.rules.viewer_step_clip ? std::nullopt : adjust_to_plane(polygon, movement);
        });
        if (!clear) {
            note_polygon(Reason::ClipFailed, *polygon, foot_sphere);
            return Collided;
        }
        const Vec3 offset = global(*clear - foot_.center) * t_.use(Lever::TreeScale, scale_);
        note_polygon(Reason::ClippedToTouch, *polygon, foot_sphere, length(offset));
        t_.set_collision_normal(normal_of(*polygon));
        t_.add_offset_to_check_pos(offset);
        t_.summarise(Adjusted);
        return Adjusted;
    }

    // The last clear point of the movement: first plane by plane, and then by bisection.
    std::optional<Vec3> adjust_to_plane(const Polygon* polygon, const Vec3& movement) {
        const Vec3 from = start();
        const auto center_at = [&](double time) { return from + movement * static_cast<float>(time); };
        const auto blocked = [&](double time) {
            const PolygonTouch found = touch({center_at(time), foot_.radius}, foot_sphere, movement);
            polygon = found.polygon ? found.polygon : polygon;
            return found.runs_into;
        };

        double clear = 0;
        double hit = 1;
        int rounds = 0;
        for (double time = 0; (time = polygon->adjust_sphere_to_poly({from, foot_.radius}, movement)) != 1;) {
            if (!blocked(time)) {
                clear = time;
                break;
            }
            hit = time;
            if (++rounds == clip_rounds) {
                return std::nullopt;
            }
        }
        do {
            const double middle = (clear + hit) / 2;
            (blocked(middle) ? hit : clear) = middle;
        } while (++rounds < clip_rounds && hit - clear >= clip_precision);
        return center_at(t_.use(Lever::ClipTime, static_cast<float>(clear)));
    }

    Transition& t_;
    const PhysicsTree& tree_;
    const Position& position_;
    float scale_;
    Sphere foot_;
};

} // namespace

TransitionState find_tree_collisions(Transition& t, const PhysicsTree& tree, const Position& position, float scale) {
    const bool placing = t.path.insert_type == InsertType::InitialPlacement;
    return t.trace.call(placing ? Call::BspPlacementInsert : Call::BspFindCollisions, [&] {
        TreeTest test(t, tree, position, scale);
        return placing ? test.placement_insert() : test.find_collisions();
    });
}

} // namespace sweepscope::inline SWEEP_BUILD
