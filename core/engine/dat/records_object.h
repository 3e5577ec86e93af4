// The records that assemble models into objects (Setup) and move their parts (Animation, MotionTable).
#pragma once

#include "core/engine/dat/record_type.h"
#include "core/engine/geometry/frame.h"
#include "core/engine/geometry/sphere.h"

#include <string>
#include <vector>

namespace sweepscope::dat {

struct Hook {
    static constexpr std::uint32_t replace_object = 5;
    static constexpr std::uint32_t ethereal = 6;

    std::uint32_t type = 0;
    std::int32_t direction = 0;         ///< Fires when played: 0 either way, 1 forwards, -1 backwards.
    std::vector<std::uint32_t> payload; ///< Its fields, floats as their bits. For replace_object: part, GfxObj id.
};

struct AnimFrame {
    std::vector<Frame> frames; ///< One for each part, relative to the object.
    std::vector<Hook> hooks;
};

struct Location {
    std::uint32_t key = 0;
    std::int32_t part = 0;
    Frame frame;
};

struct Placement {
    static constexpr std::uint32_t default_key = 0;
    static constexpr std::uint32_t resting_key = 0x65;

    std::uint32_t key = default_key;
    AnimFrame pose;
};

struct Light {
    std::uint32_t type = 0;
    Frame frame;
    Colour colour = 0;
    float intensity = 0;
    float falloff = 0;
    float cone_angle = 0; ///< Junk in retail.
};

enum class SetupFlag : std::uint8_t { Parents = 1, Scales = 2, AllowFreeHeading = 4, HasPhysicsBsp = 8 };

struct Setup {
    static constexpr RecordType record_type = RecordType::Setup;

    DatId id;
    Flags<SetupFlag> flags;
    std::vector<DatId> parts;
    std::vector<std::uint32_t> parent_index; ///< Empty without the flag Parents.
    std::vector<Vec3> default_scale;         ///< Empty without the flag Scales.
    std::vector<Location> holding_locations;
    std::vector<Location> connection_points;
    std::vector<Placement> placements;
    std::vector<CylSphere> cylspheres;
    std::vector<Sphere> spheres;
    float height = 0;
    float radius = 0;
    float step_up_height = 0;
    float step_down_height = 0;
    Sphere sorting_sphere;
    Sphere selection_sphere;
    std::vector<Light> lights;
    DatId default_animation;
    DatId default_script;
    DatId default_motion_table;
    DatId default_sound_table;
    DatId default_script_table;
};

struct Animation {
    static constexpr RecordType record_type = RecordType::Animation;
    static constexpr std::uint32_t has_root_motion = 1;

    DatId id;
    std::uint32_t flags = 0;
    std::uint32_t num_parts = 0; ///< Need not equal the Setup's.
    std::vector<Frame> pos_frames;
    std::vector<AnimFrame> part_frames;
};

struct AnimData {
    DatId animation;
    std::int32_t low_frame = 0;
    std::int32_t high_frame = -1; ///< -1: the last. Can exceed the Animation's length.
    float framerate = 0;          ///< Negative plays backwards.
};

struct MotionData {
    static constexpr std::uint8_t has_velocity = 1;
    static constexpr std::uint8_t has_omega = 2;
    // The bits of a cycle's `bitfield`.
    static constexpr std::uint8_t no_modifiers = 1;
    static constexpr std::uint8_t only_from_rest = 2;

    std::uint32_t key = 0;
    std::uint8_t bitfield = 0;
    std::uint8_t flags = 0;
    std::vector<AnimData> anims;
    Vec3 velocity = zero_vector;
    Vec3 omega = zero_vector;
};

struct StyleDefault {
    std::uint32_t style = 0;
    std::uint32_t motion = 0;
};

struct Link {
    std::uint32_t key = 0;           ///< The motion_key of the motion being left.
    std::vector<MotionData> targets; ///< Keyed by the whole id of the motion being entered.
};

struct MotionTable {
    static constexpr RecordType record_type = RecordType::MotionTable;

    DatId id;
    std::uint32_t default_style = 0;
    std::vector<StyleDefault> style_defaults;
    std::vector<MotionData> cycles; ///< Keyed by motion_key.
    std::vector<MotionData> modifiers;
    std::vector<Link> links;
};

constexpr std::uint32_t motion_key(std::uint32_t style, std::uint32_t motion) {
    return style << 16 | (motion & 0xFFFFFF);
}

std::span<const Named<SetupFlag>> names_of(SetupFlag);

} // namespace sweepscope::dat
