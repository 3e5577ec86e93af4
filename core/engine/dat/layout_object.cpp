#include "core/engine/dat/codec.h"
#include "core/engine/dat/records_object.h"

namespace sweepscope::dat {
namespace {

/// How many fields the payload of each type of hook has.
constexpr std::array<std::uint8_t, 27> hook_fields{0, 1, 1, 7, 0, 2, 1, 4, 3, 4, 3, 4, 2, 10,
                                                   1, 1, 1, 0, 1, 2, 3, 4, 3, 2, 3, 1, 10};

/// A part number of one byte, then a GfxObj id packed into two bytes or four.
template <class Io>
void replace_object_payload(Io& io, std::vector<std::uint32_t>& payload) {
    constexpr std::uint32_t base = 0x01000000;
    if (!Io::reading && payload.size() != 2) {
        io.refuse("a ReplaceObject hook needs a part and a GfxObj");
    }
    const std::size_t part = number<std::uint8_t>(io, Io::reading ? 0 : payload[0], "a hook's part");
    const std::size_t offset = Io::reading ? 0 : payload[1] - base;
    std::size_t packed = number<std::uint16_t>(io, offset < 0x8000 ? offset : 0x8000 + (offset >> 16), "a hook's id");
    if (packed >= 0x8000) {
        packed = (packed & 0x3FFF) << 16 | number<std::uint16_t>(io, offset & 0xFFFF, "a hook's id");
    }
    if constexpr (Io::reading) {
        payload = {static_cast<std::uint32_t>(part), base + static_cast<std::uint32_t>(packed)};
    }
}

} // namespace

void layout(auto& io, Hook& hook) {
    fields(io, hook.type, hook.direction);
    if (hook.type >= hook_fields.size()) {
        io.refuse(fmt::format("the hook type {} is unknown", hook.type));
    }
    if (hook.type == Hook::replace_object) {
        replace_object_payload(io, hook.payload);
    } else {
        items(io, hook.payload, hook_fields[hook.type], "hook fields");
    }
    io.align();
}

void layout(auto& io, AnimFrame& pose, std::size_t parts) {
    items(io, pose.frames, parts, "part frames");
    list(io, pose.hooks, "hooks");
}

void layout(auto& io, Location& location) {
    fields(io, location.key, location.part, location.frame);
}

void layout(auto& io, Placement& placement, std::size_t parts) {
    fields(io, placement.key);
    layout(io, placement.pose, parts);
}

void layout(auto& io, Light& light) {
    fields(io, light.type, light.frame, light.colour, light.intensity, light.falloff, light.cone_angle);
}

void layout(auto& io, Setup& setup) {
    fields(io, setup.id);
    flag_field<std::uint32_t>(io, setup.flags);
    list(io, setup.parts, "parts");
    if (setup.flags.has(SetupFlag::Parents)) {
        items(io, setup.parent_index, setup.parts.size(), "parents");
    }
    if (setup.flags.has(SetupFlag::Scales)) {
        items(io, setup.default_scale, setup.parts.size(), "scales");
    }
    list(io, setup.holding_locations, "holding locations");
    list(io, setup.connection_points, "connection points");
    list(io, setup.placements, "placements", setup.parts.size());
    list(io, setup.cylspheres, "cylspheres");
    list(io, setup.spheres, "spheres");
    fields(io, setup.height, setup.radius, setup.step_up_height, setup.step_down_height, setup.sorting_sphere,
           setup.selection_sphere);
    list(io, setup.lights, "lights");
    fields(io, setup.default_animation, setup.default_script, setup.default_motion_table, setup.default_sound_table,
           setup.default_script_table);
}

void layout(auto& io, Animation& animation) {
    fields(io, animation.id, animation.flags, animation.num_parts);
    const std::size_t frames = number<std::uint32_t>(io, animation.part_frames.size(), "frames");
    if ((animation.flags & Animation::has_root_motion) != 0) {
        items(io, animation.pos_frames, frames, "root frames");
    }
    items(io, animation.part_frames, frames, "frames", std::size_t{animation.num_parts});
}

void layout(auto& io, AnimData& data) {
    fields(io, data.animation, data.low_frame, data.high_frame, data.framerate);
}

void layout(auto& io, MotionData& motion) {
    fields(io, motion.key);
    const std::size_t anims = number<std::uint8_t>(io, motion.anims.size(), "animations");
    fields(io, motion.bitfield, motion.flags);
    io.align();
    items(io, motion.anims, anims, "animations");
    if ((motion.flags & MotionData::has_velocity) != 0) {
        fields(io, motion.velocity);
    }
    if ((motion.flags & MotionData::has_omega) != 0) {
        fields(io, motion.omega);
    }
}

void layout(auto& io, StyleDefault& entry) {
    fields(io, entry.style, entry.motion);
}

void layout(auto& io, Link& link) {
    fields(io, link.key);
    list(io, link.targets, "link targets");
}

void layout(auto& io, MotionTable& table) {
    fields(io, table.id, table.default_style);
    list(io, table.style_defaults, "style defaults");
    list(io, table.cycles, "cycles");
    list(io, table.modifiers, "modifiers");
    list(io, table.links, "links");
}

SWEEPSCOPE_DAT_CODEC(Setup);
SWEEPSCOPE_DAT_CODEC(Animation);
SWEEPSCOPE_DAT_CODEC(MotionTable);

} // namespace sweepscope::dat
