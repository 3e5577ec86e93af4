#include "core/model/scenario/sampler.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace sweepscope {
namespace {

template <class Count>
void add_saturating(Count& total, std::uint64_t more) {
    total = static_cast<Count>(std::min<std::uint64_t>(total + more, std::numeric_limits<Count>::max()));
}

void raise_flag(Sample& sample, SampleFlag flag, bool on = true) {
    if (on) {
        sample.flags.set(flag);
    }
}

void put_at(Sample& sample, const Position& position, bool in_cell) {
    sample.cell = position.cell;
    sample.origin = position.frame.origin;
    sample.rotation = position.frame.rotation();
    sample.flags.set(SampleFlag::Present);
    sample.flags.set(SampleFlag::InCell, in_cell);
}

void put_on(Sample& sample, const Contact& contact, bool in_contact, bool on_walkable) {
    sample.contact_normal_z = in_contact ? contact.plane.normal.z : 0;
    sample.flags.set(SampleFlag::Contact, in_contact);
    sample.flags.set(SampleFlag::OnWalkable, on_walkable);
}

bool made_no_progress(const SweepRequest& request, const SweepResult& result) {
    const float made = result.ok ? distance(request.from, result.position) : 0;
    return result.summary != TransitionState::OK && made < 0.1f * distance(request.from, request.to);
}

/// Bodies that the sweep keeps apart may still touch, so a millimetre is allowed.
bool spheres_overlap(const Body& a, const Body& b) {
    constexpr float allowance = 0.001f;
    for (const Sphere& own : a.mover.used_spheres()) {
        const Vec3 center = a.position.frame.localtoglobal(own.center * a.mover.scale);
        for (const Sphere& other : b.mover.used_spheres()) {
            const float apart = length(a.position.localtoglobal(b.position, other.center * b.mover.scale) - center);
            if (apart < own.radius * a.mover.scale + other.radius * b.mover.scale - allowance) {
                return true;
            }
        }
    }
    return false;
}

/// How far its spheres reach from its origin.
float reach_of(const Body& body) {
    float reach = 0;
    for (const Sphere& sphere : body.mover.used_spheres()) {
        reach = std::max(reach, length(sphere.center) + sphere.radius);
    }
    return reach * body.mover.scale;
}

std::optional<MarkKind> door_mark_kind(DoorChange change) {
    switch (change) {
    case DoorChange::BeganOpening:
        return MarkKind::DoorOpens;
    case DoorChange::BeganClosing:
        return MarkKind::DoorCloses;
    case DoorChange::TurnedEthereal:
        return MarkKind::DoorEthereal;
    case DoorChange::TurnedSolid:
        return MarkKind::DoorSolid;
    case DoorChange::HeldEthereal:
        return MarkKind::DoorHeld;
    default:
        return std::nullopt;
    }
}

struct Neighbour {
    const Body* body;
    float east; // of the world's corner
    float reach;
};

/// The others lie ever farther to one side, so it stops at the first that can be neither the nearest nor touching.
void meet_neighbours(const Neighbour& own, auto other, auto end, float longest_reach, Sample& sample) {
    constexpr float rounding = 0.1f; // of a float at the far side of the world, and to spare
    for (; other != end; ++other) {
        if (std::abs(other->east - own.east) - rounding > std::max(sample.nearest, own.reach + longest_reach)) {
            return;
        }
        // Both of a pair measure from the same end, so that they agree to the bit.
        const auto [first, second] = std::minmax(own.body, other->body);
        const float apart = distance(second->position, first->position);
        sample.nearest = std::min(sample.nearest, apart);
        raise_flag(sample, SampleFlag::Overlapping,
                   apart < own.reach + other->reach && spheres_overlap(*second, *first));
    }
}

} // namespace

Sampler::Sampler(std::span<const Track> tracks) : samples_(tracks.size()) {
    for (const Track& track : tracks) {
        track_of_.emplace(track.id, static_cast<std::uint32_t>(track_of_.size()));
    }
}

void Sampler::write(const State& state, RunChunk& chunk) {
    for (const Body& body : state.bodies) {
        Sample& sample = samples_[track_of_.at(body.id())];
        put_at(sample, body.position, body.in_cell);
        put_on(sample, body.contact, body.has(TransientFlag::Contact), body.has(TransientFlag::OnWalkable));
        sample.speed = length(body.cached_velocity);
    }
    note_neighbours(state);
    chunk.samples.insert(chunk.samples.end(), samples_.begin(), samples_.end());
    chunk.hits.insert(chunk.hits.end(), hits_.begin(), hits_.end());
    chunk.door_marks.insert(chunk.door_marks.end(), door_marks_.begin(), door_marks_.end());
    chunk.forced.insert(chunk.forced.end(), forced_.begin(), forced_.end());
}

void Sampler::tick_began(Tick tick) {
    tick_ = tick;
    last_actor_ = {};
    std::ranges::fill(samples_, Sample{});
    hits_.clear();
    door_marks_.clear();
    forced_.clear();
}

void Sampler::on_motion(ObjectId actor, const MotionEvent& event) {
    if (const auto* changed = std::get_if<DoorChanged>(&event)) {
        note_door(actor, *changed);
        return;
    }
    Sample& sample = samples_[track_of_.at(actor)];
    std::visit(Overloaded{[&](const Jumped&) { raise_flag(sample, SampleFlag::Jumped); },
                          [&](const LinkPlayed& link) {
                              raise_flag(sample, link.coasting ? SampleFlag::Coasting : SampleFlag::Ramping);
                          },
                          [&](const Placed& placed) {
                              raise_flag(sample, SampleFlag::Blipped,
                                         placed.purpose != Purpose::EnterWorld &&
                                             placed.result == SetPositionResult::OK);
                              if (placed.forced) {
                                  forced_.push_back(actor);
                              }
                          },
                          [&](const RemoteChanged& remote) {
                              raise_flag(sample, SampleFlag::Blipped, remote.change == RemoteChange::Snapped);
                          },
                          [&](const CameraView& view) {
                              put_at(sample, view.eye, view.in_cell);
                              sample.pulled_in = view.pulled_in;
                          },
                          [](const auto&) {}},
               event);
}

SweepObserver* Sampler::sweep_began(const SweepStart& start, const DynamicObjects& objects) {
    objects_ = &objects;
    last_actor_ = start.actor;
    return nullptr;
}

void Sampler::sweep_ended(const SweepStart& start, const SweepResult& result) {
    if (start.purpose == Purpose::DoorOverlap) {
        return;
    }
    const std::uint32_t track = track_of_.at(start.actor);
    Sample& sample = samples_[track];
    add_saturating(sample.sub_steps, result.sub_steps);
    add_saturating(sample.polygon_tests, result.polygon_tests);
    sample.result = std::ranges::max(sample.result, result.summary, {}, severity);
    raise_flag(sample, SampleFlag::Swept);
    raise_flag(sample, SampleFlag::SweepFailed, !result.ok);

    if (const auto* request = std::get_if<SweepRequest>(&start.request)) {
        raise_flag(sample, SampleFlag::NoProgress, made_no_progress(*request, result));
        note_hits(track, request->mover, result);
    } else if (start.purpose == Purpose::Probe) {
        note_hits(track, std::get<PlacementRequest>(start.request).mover, result);
    }
    if (start.purpose == Purpose::Probe) {
        const Sticky<Contact>& contact = result.collisions.contact_plane;
        put_at(sample, result.position, result.in_cell);
        put_on(sample, contact.value, contact.valid, contact.valid && result.flags.has(MoverFlag::OnWalkable));
    }
}

void Sampler::note_door(ObjectId door, const DoorChanged& changed) {
    if (const auto kind = door_mark_kind(changed.change)) {
        door_marks_.push_back({tick_, *kind, door, changed.holder});
    }
}

void Sampler::note_hits(std::uint32_t track, const Mover& mover, const SweepResult& result) {
    Sample& sample = samples_[track];
    const CollisionInfo& collisions = result.collisions;
    raise_flag(sample, SampleFlag::HitEnvironment, collisions.collided_with_environment);
    raise_flag(sample, SampleFlag::NormalDown,
               collisions.collision_normal.valid && collisions.collision_normal.value.z < -epsilon);

    for (const ObjectId id : collisions.collide_objects) {
        const Object& object = objects_->find(id)->object;
        const bool passed_through =
            (mover.state | object.state).has(PhysicsFlag::Ethereal) ||
            (mover.flags.has(MoverFlag::IgnoreCreatures) && object.weenie.has(WeenieFlag::Creature));
        const ObjectHit hit{tick_, track, id};
        if (!passed_through && std::ranges::find(hits_, hit) == hits_.end()) {
            raise_flag(sample, SampleFlag::HitObject);
            hits_.push_back(hit);
        }
    }
}

void Sampler::note_neighbours(const State& state) {
    std::vector<Neighbour> by_east;
    by_east.reserve(state.bodies.size());
    float longest_reach = 0;
    for (const Body& body : state.bodies) {
        if (body.in_cell) {
            by_east.push_back({&body, body.position.origin_in(LandblockId{}).x, reach_of(body)});
            longest_reach = std::max(longest_reach, by_east.back().reach);
        }
    }
    std::ranges::sort(by_east, {}, &Neighbour::east);
    for (auto own = by_east.begin(); own != by_east.end(); ++own) {
        Sample& sample = samples_[track_of_.at(own->body->id())];
        meet_neighbours(*own, std::next(own), by_east.end(), longest_reach, sample);
        meet_neighbours(*own, std::make_reverse_iterator(own), by_east.rend(), longest_reach, sample);
    }
}

} // namespace sweepscope
