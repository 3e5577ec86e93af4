// A sample is what a run keeps of one mover or probe in one tick: enough for trails, the timeline and the plots.
#pragma once

#include "core/engine/sweep/sweep_state.h"
#include "core/model/scenario/tick_number.h"

namespace sweepscope {

enum class SampleFlag : std::uint16_t {
    Present = 0x1, // clear for a probe that did not look in this tick; the rest is then meaningless
    InCell = 0x2,
    Contact = 0x4,
    OnWalkable = 0x8,
    Swept = 0x10,       // at least one sweep or placement was made
    SweepFailed = 0x20, // one of them returned false
    HitEnvironment = 0x40,
    HitObject = 0x80,
    NormalDown = 0x100,  // a collision normal pointed down
    NoProgress = 0x200,  // it was swept, and got less than a tenth of the way
    Overlapping = 0x400, // its spheres overlap another mover's
    Jumped = 0x800,
    Blipped = 0x1000, // or was teleported or snapped
    Ramping = 0x2000, // an animation that starts a walk or a run moved it
    Coasting = 0x4000,
};

using SampleFlags = Flags<SampleFlag>;

struct Sample {
    /// Where it is after the tick; for a camera, its eye.
    CellId cell;
    Vec3 origin = zero_vector;
    Quat rotation = no_rotation;
    /// What it really moved, in m/s.
    float speed = 0;
    /// Of the contact plane, with Contact.
    float contact_normal_z = 0;
    float pulled_in = 0;
    /// To the nearest other mover's origin; infinite if there is none.
    float nearest = std::numeric_limits<float>::infinity();
    std::uint32_t polygon_tests = 0;
    std::uint16_t sub_steps = 0;
    /// The worst summary among its sweeps.
    TransitionState result = TransitionState::OK;
    SampleFlags flags;

    Position position() const { return {cell, Frame(origin, rotation)}; }
    bool has(SampleFlag flag) const { return flags.has(flag); }
    bool operator==(const Sample&) const = default;
};

/// The columns that can be plotted.
enum class Measure : std::uint8_t { Height, Speed, ContactSlope, SubSteps, PolygonTests, PullIn, NearestMover };

std::span<const Named<Measure>> names_of(Measure);

/// In metres, m/s, degrees or a count. None where it has no value, such as the slope in the air.
std::optional<float> measure(const Sample& sample, Measure what);

enum class TrackKind : std::uint8_t { Mover, Remote, Camera, Sweep, Placement };

/// A row of the timeline.
struct Track {
    ObjectId id;
    std::string name; // never empty
    TrackKind kind = TrackKind::Mover;

    bool is_mover() const { return kind == TrackKind::Mover || kind == TrackKind::Remote; }
    bool operator==(const Track&) const = default;
};

enum class MarkKind : std::uint8_t {
    Collision,  // the first tick of a run of hits; `other` is the object, if it was one
    CellChange, // `cell` is the new one
    Jump,
    Blip,
    DoorOpens, // for these five the actor is the door
    DoorCloses,
    DoorEthereal,
    DoorSolid,
    DoorHeld, // the first tick in which `other` holds it
    FailedExpectation,
};

struct Mark {
    Tick tick = 0;
    MarkKind kind = MarkKind::Collision;
    ObjectId actor;
    ObjectId other;
    CellId cell;

    bool operator==(const Mark&) const = default;
};

} // namespace sweepscope
