#include "core/tools/conform/journeys.h"

#include "core/engine/motion/body.h"
#include "core/engine/world/locate.h"
#include "core/tools/conform/movers.h"

namespace sweepscope::conform {
namespace {

// How a mover means to go on.
struct Intent {
    /// Level, in metres a second. It counts while the mover is on walkable ground.
    Vec3 gait = zero_vector;
    /// It counts while the mover is not.
    Vec3 velocity = zero_vector;
    float seconds = 0;
};

Position moved_by(Position position, const Vec3& offset) {
    position.frame.origin += offset;
    return position;
}

// Gives the request its target.
void stride(SweepRequest& request, Intent& intent, Dice& dice) {
    if (request.mover.flags.has(MoverFlag::OnWalkable)) {
        intent.velocity = intent.gait;
    } else if (request.mover.state.has(PhysicsFlag::Gravity)) {
        intent.velocity.z += gravity * intent.seconds;
    }
    request.to = moved_by(request.from, intent.velocity * intent.seconds);
    if (request.mover.state.has(PhysicsFlag::AlignPath)) {
        request.to.frame.set_vector_heading(normalize_check_small(intent.velocity).value_or(unit_z));
    } else if (dice.chance(0.2f)) {
        const float widest = dice.chance(0.4f) ? 3 : 1.2f; // a server turns its creatures at once
        request.to.frame.grotate(unit_z * dice.within(widest));
    }
}

// Now and then a walker veers, turns back or jumps. True if it jumps.
bool reconsider(Intent& intent, const CollisionInfo& info, Dice& dice) {
    if (info.frames_stationary_fall > 1) {
        intent.velocity = zero_vector;
    }
    if (dice.chance(0.3f)) {
        const float speed = length(intent.gait);
        const float veer = dice.size_between(0.2f, 3) * speed;
        intent.gait = normalize_check_small(intent.gait + dice.level_direction() * veer).value_or(zero_vector) * speed;
    }
    const bool jumps = info.contact_plane.valid && dice.chance(0.08f);
    if (jumps) {
        intent.velocity = intent.gait * dice.between(0, 1) + unit_z * 2.0f;
        intent.velocity.z += dice.size_between(0, 8);
    }
    return jumps;
}

// `request` has its target already.
void keep_going(SweepRequest request, Intent intent, std::size_t sweeps, Scout& scout, Dice& dice) {
    for (std::size_t left = sweeps; left > 0; --left) {
        const SweepResult* result = scout.propose(request);
        const bool spent =
            result && request.mover.flags.has(MoverFlag::PathClipped) && result->collisions.collision_normal.valid;
        if (!result || !result->in_cell || spent) {
            return;
        }
        if (result->velocity_killed) {
            intent.velocity = zero_vector;
        }
        const bool jumps = reconsider(intent, result->collisions, dice);
        const auto& contact = result->collisions.contact_plane;
        const bool in_flight = jumps || !request.mover.flags.has(MoverFlag::OnWalkable);
        if (result->ok) {
            request =
                carried_on(request, *result, in_flight && dot(intent.velocity, contact.value.plane.normal) > epsilon);
        }
        stride(request, intent, dice);
    }
}

// Where the mover fits, at or near `foot`.
std::optional<Position> room_for(const Mover& mover, const AimPoint& aim, const Vec3& foot, Scout& scout, Dice& dice) {
    Position position{aim.cell, Frame(foot - foot_offset(mover))};
    position.frame.set_heading(dice.chance(0.5f) ? heading_of(aim.point - foot) : dice.between(0, 360));
    // An indoor camera starts in its player's cell even when its pivot has left that.
    if (mover.flags.has(MoverFlag::IsViewer) && aim.cell.is_indoors() && dice.chance(0.15f)) {
        position.frame.origin = aim.point + dice.in_cube(1);
        return position;
    }
    auto located = in_its_cell(scout.view(), position, mover);
    if (!located) {
        return std::nullopt;
    }
    if (!located->cell.is_indoors()) {
        Vec3& origin = located->frame.origin;
        const auto ground = terrain_height(scout.view(), located->cell.landblock(), origin);
        origin.z = std::max(origin.z, ground.value_or(origin.z) + foot_radius(mover) - foot_offset(mover).z);
    }
    const SweepResult* placed = scout.peek(PlacementRequest{mover, *located, false});
    // Doors close on movers, servers put them down in one another, and nothing checks where a camera starts.
    const bool makes_do = dice.chance(mover.flags.has(MoverFlag::IsViewer) ? 0.5f : 0.05f);
    return placed && (placed->ok || makes_do) && placed->in_cell ? located : std::nullopt;
}

// A direction on the open side of the surface, often a grazing one.
Vec3 away_from(const AimPoint& aim, Dice& dice) {
    const Vec3 any = dice.direction();
    const Vec3 outward = dot(any, aim.normal) < 0 && dice.chance(0.9f) ? -any : any;
    return normalize_check_small(outward + aim.normal * dice.size_between(0, 2)).value_or(unit_z);
}

void walk_towards(const AimPoint& aim, const Mover& mover, Scout& scout, Dice& dice) {
    constexpr float longest_drop = 4;
    const float radius = foot_radius(mover);
    const Vec3 away = normalize_check_small(horizontal(away_from(aim, dice))).value_or(Vec3{1, 0, 0});
    const float gap = dice.size_between(0.05f, 2.5f);
    const Vec3 foot = aim.point + away * (radius + gap) + unit_z * (radius + dice.size_between(0.02f, 1.2f));
    const auto start = room_for(mover, aim, foot, scout, dice);
    if (!start) {
        return;
    }
    // It drops to the ground first, a short way at a time so that it stops where it lands.
    SweepRequest request{mover, *start};
    for (float dropped = 0; !request.contact && dropped < longest_drop; dropped += 2 * radius) {
        request.to = moved_by(request.from, unit_z * (-2 * radius));
        const SweepResult* landed = scout.peek(request);
        if (!landed || !landed->ok || !landed->in_cell) {
            return;
        }
        request = carried_on(request, *landed, false);
    }
    request.sliding.reset();
    request.stationary_fall = 0;
    const Vec3 ahead = horizontal(aim.point - request.from.origin_in(aim.cell.landblock()));
    const float step = std::max(dice.size_between(0.04f, 2), gap / 3);
    Intent intent{.seconds = dice.between(0.03f, 0.15f)};
    intent.gait = normalize_check_small(ahead).value_or(-away) * (step / intent.seconds);
    stride(request, intent, dice);
    keep_going(request, intent, 4 + dice.below(5), scout, dice);
}

void fly_towards(const AimPoint& aim, const Mover& mover, Scout& scout, Dice& dice) {
    const float radius = foot_radius(mover);
    const bool falls = mover.state.has(PhysicsFlag::Gravity) && !mover.flags.has(MoverFlag::IsViewer);
    Vec3 away = away_from(aim, dice);
    if (falls && dice.chance(0.5f)) {
        away = normalize_check_small(away * dice.between(0, 1) + unit_z).value_or(unit_z);
    }
    // It passes near the point rather than through it, and now and then with its head.
    Vec3 mark = aim.point + dice.in_cube(radius);
    if (mover.sphere_count == 2 && dice.chance(0.25f)) {
        mark += foot_offset(mover) - mover.spheres[1].center * mover.scale;
    }
    const float gap = dice.size_between(0.05f, 3);
    const auto start = room_for(mover, aim, mark + away * (1.5f * radius + gap), scout, dice);
    if (!start) {
        return;
    }
    SweepRequest request{mover, *start};
    const float step = std::min((gap + radius) * dice.between(0.3f, 2.5f), 16 * radius);
    Intent intent{-horizontal(away) * 4.0f, zero_vector, dice.between(0.03f, 0.15f)};
    intent.velocity = -away * (step / intent.seconds);
    if (mover.state.has(PhysicsFlag::AlignPath)) {
        request.from.frame.set_vector_heading(-away);
    }
    stride(request, intent, dice);
    keep_going(request, intent, mover.flags.has(MoverFlag::IsViewer) ? 1 : 3 + dice.below(4), scout, dice);
}

} // namespace

SweepRequest carried_on(const SweepRequest& last, const SweepResult& result, bool leaving) {
    const CollisionInfo& info = result.collisions;
    SweepRequest next{last.mover, result.position, result.position};
    (leaving ? next.last_contact : next.contact) = info.contact_plane.get();
    next.mover.flags.set(MoverFlag::Contact, next.contact.has_value());
    next.mover.flags.set(MoverFlag::OnWalkable, next.contact && next.contact->plane.normal.z >= Rules{}.floor_z());
    next.sliding = info.sliding_normal.get();
    next.stationary_fall = info.frames_stationary_fall;
    return next;
}

std::optional<Position> in_its_cell(WorldView& view, const Position& position, const Mover& mover) {
    const Vec3 foot = foot_offset(mover);
    const auto nearby = position.cell.is_indoors() ? adjust_position(view, position, foot) : std::nullopt;
    return nearby && nearby->cell.is_indoors() ? nearby : locate(view, position, foot);
}

void travel_towards(const AimPoint& aim, std::span<const Mover> natives, Scout& scout, Dice& dice) {
    const float roll = dice.between(0, 1);
    const Mover mover = roll < 0.65f ? random_walker(natives, dice) : random_flier(dice);
    (roll < 0.42f ? walk_towards : fly_towards)(aim, mover, scout, dice);
}

void travel_on(const SweepRequest& request, Scout& scout, Dice& dice) {
    Intent intent{.seconds = dice.between(0.03f, 0.15f)};
    intent.velocity = request.from.get_offset(request.to) / intent.seconds;
    intent.gait = horizontal(intent.velocity);
    keep_going(request, intent, request.mover.flags.has(MoverFlag::IsViewer) ? 1 : 3, scout, dice);
}

void place_near(const AimPoint& aim, std::span<const Mover> natives, Scout& scout, Dice& dice) {
    const Mover mover = dice.chance(0.9f) ? random_walker(natives, dice) : random_flier(dice);
    Vec3 foot = aim.point + aim.normal * (foot_radius(mover) * dice.between(-0.5f, 1.5f));
    foot += dice.in_cube(dice.size_between(0, 1));
    Position position{aim.cell, Frame(foot - foot_offset(mover))};
    position.frame.set_heading(dice.between(0, 360));
    if (const auto located = in_its_cell(scout.view(), position, mover)) {
        scout.propose(PlacementRequest{mover, *located, dice.chance(0.7f)});
    }
}

} // namespace sweepscope::conform
