#include "core/engine/world/locate.h"
#include "core/tools/audit/checks.h"
#include "core/tools/audit/doorway.h"
#include "core/tools/audit/parallel.h"

namespace sweepscope::audit {
namespace {

/// Between one try and the next across a doorway.
constexpr float try_spacing = 0.1f;

/// The tries that got past a door.
struct Passings {
    /// Of the places where they did, in the doorway's frame.
    Box box;
    std::optional<MoveResult> shortest;

    void add(const MoveResult& outcome, const Vec3& at) {
        box.add(at);
        if (!shortest || outcome.ticks < shortest->ticks) {
            shortest = outcome;
        }
    }
};

/// Evenly spaced, and as far from one end as from the other.
std::vector<float> places_between(float low, float high) {
    const auto count = static_cast<int>(std::fmin(std::fmax((high - low) / try_spacing, 1.f), 200.f));
    std::vector<float> places;
    for (int i = 0; i < count; ++i) {
        places.push_back(glm::mix(low, high, (static_cast<float>(i) + 0.5f) / static_cast<float>(count)));
    }
    return places;
}

/// `side` is 1 for a try along the doorway's y, and -1 for one against it.
float near_face(const Doorway& doorway, float side) {
    return side > 0 ? doorway.box.min.y : doorway.box.max.y;
}

void walk_at(Walker& walker, const Doorway& doorway, const Move& move, float side, Passings& passings) {
    const Site& site = walker.site();
    const auto local = [&](const Position& at) {
        return doorway.frame.globaltolocal(at.origin_in(site.id) + site.foot_offset());
    };
    const auto beyond = [&](const Position& at) { return (local(at).y - near_face(doorway, -side)) * side; };
    const Body body = walker.stand(move.from).value();
    const auto offset = [&](const Vec3& at) { return std::abs(at.y - doorway.box.center().y); };

    Vec3 nearest = local(body.position);
    const MoveResult outcome = walker.go(body, move, [&](const MoveResult& so_far) {
        nearest = offset(local(so_far.end)) < offset(nearest) ? local(so_far.end) : nearest;
        return beyond(so_far.end) > site.radius() || so_far.ticks > 20;
    });
    if (outcome.ending == Ending::Stood && beyond(outcome.end) > site.radius() && nearest.x > doorway.box.min.x &&
        nearest.x < doorway.box.max.x) {
        passings.add(outcome, nearest);
    }
}

Passings try_mover(Walker& walker, const Doorway& doorway) {
    const Site& site = walker.site();
    Passings passings;
    for (const float side : {1.0f, -1.0f}) {
        for (const float across : places_between(doorway.box.min.x, doorway.box.max.x)) {
            const Vec3 start{across, near_face(doorway, side) - side * 1.5f * site.radius(),
                             doorway.box.min.z + site.radius() / 2};
            const auto from = walker.find_footing(doorway.door->position.cell, doorway.frame.localtoglobal(start));
            if (!from) {
                continue;
            }
            // Dead ahead it would stop at the door, and at a slant it slides along to any gap.
            for (const float slant : {0.0f, 0.4f, -0.4f}) {
                const Vec3 direction = glm::normalize(doorway.frame.localtoglobalvec({slant, side, 0}));
                walk_at(walker, doorway, {*from, Gait::Walk, direction}, side, passings);
            }
            if (site.settings.jump) {
                walk_at(walker, doorway, {*from, Gait::Jump, doorway.frame.forward() * side}, side, passings);
            }
        }
    }
    return passings;
}

void shoot_at(Walker& walker, const Doorway& doorway, const Vec3& target, float side, Passings& passings) {
    const float reach = doorway.box.size().y / 2 + 0.3f;
    for (const float slant : {0.0f, 0.3f, -0.3f}) {
        const Vec3 half = Vec3{slant, side, 0} * reach;
        const auto from =
            locate(walker.view(), {doorway.door->position.cell, Frame(doorway.frame.localtoglobal(target - half))},
                   zero_vector);
        if (!from || from->cell.landblock() != walker.site().id) {
            continue;
        }
        const Vec3 flight = doorway.frame.localtoglobalvec(half * 2.0f);
        const MoveResult outcome = walker.shoot(*from, flight);
        if (outcome.ending == Ending::Stood && length(from->get_offset(outcome.end) - flight) < 0.01f) {
            passings.add(outcome, target);
        }
    }
}

Passings try_missiles(Walker& walker, const Doorway& doorway) {
    Passings passings;
    const Box& box = doorway.box;
    for (const float across : places_between(box.min.x, box.max.x)) {
        for (const float up : places_between(box.min.z, box.max.z)) {
            if (!doorway.is_shut_at(across, up)) {
                shoot_at(walker, doorway, {across, box.center().y, up}, 1, passings);
                shoot_at(walker, doorway, {across, box.center().y, up}, -1, passings);
            }
        }
    }
    return passings;
}

std::optional<Finding> check_door(Walker& walker, const Doorway& doorway) {
    Passings passings = try_mover(walker, doorway);
    const bool is_gap = passings.shortest.has_value();
    if (!is_gap) {
        passings = try_missiles(walker, doorway);
    }
    if (!passings.shortest) {
        return std::nullopt;
    }
    const Spawn& door = *doorway.door;
    const Vec3 middle{passings.box.center().x, doorway.box.center().y,
                      is_gap ? doorway.box.center().z : passings.box.center().z};
    Finding finding{is_gap ? FindingKind::DoorGap : FindingKind::Crack,
                    is_gap ? Severity::Error : Severity::Warning,
                    door.position.cell,
                    doorway.frame.localtoglobal(middle),
                    fmt::format("{} gets past the closed door {} {}, in a doorway {} m wide.",
                                is_gap ? "The mover" : "A missile, though not the mover,", door.id, excerpt(door.name),
                                format_number(doorway.box.size().x, 2)),
                    Element::of(door.id)};
    finding.scenario = demonstrate(walker.site(), *passings.shortest, finding);
    return finding;
}

} // namespace

void check_doors(const Site& site, const Meter& meter, Findings& findings) {
    const std::vector<Doorway> doorways = find_doorways(site);
    const std::size_t first = findings.size();
    for (std::optional<Finding>&found :
         map_with_walkers(site, meter, doorways.size(),
                          [&](Walker& walker, std::size_t i) { return check_door(walker, doorways[i]); })) {
        // Two leaves that are spawned apart share their doorway, and its gap.
        const auto is_same = [&](const Finding& other) {
            return other.kind == found->kind && length(other.where - found->where) < 0.5f;
        };
        if (found && std::ranges::none_of(std::span(findings).subspan(first), is_same)) {
            findings.push_back(std::move(*found));
        }
    }
}

} // namespace sweepscope::audit
