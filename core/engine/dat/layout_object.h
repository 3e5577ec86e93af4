// The layouts of Setups, Animations and MotionTables.
#pragma once

#include "core/engine/dat/layout.h"
#include "core/engine/dat/records_object.h"

namespace sweepscope::dat {

/// How many fields the payload of each type of hook has.
inline constexpr std::array<std::uint8_t, 27> hook_fields{0, 1, 1, 7, 0, 2, 1, 4, 3, 4, 3, 4, 2, 10,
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

template <class Io>
void layout(Io& io, Hook& hook) {
    FIELDS(io, hook.type, hook.direction);
    if (hook.type >= hook_fields.size()) {
        io.refuse(fmt::format("the hook type {} is unknown", hook.type));
    }
    if (hook.type == Hook::replace_object && !Lister<Io>) {
        replace_object_payload(io, hook.payload);
    } else {
        items(io, NAMED(hex(hook.payload)), hook_fields[hook.type], "hook fields");
    }
    io.align();
}

void layout(auto& io, AnimFrame& pose, std::size_t parts = 0) {
    items(io, NAMED(pose.frames), parts, "part frames");
    list(io, NAMED(pose.hooks), "hooks");
}

void layout(auto& io, Location& location) {
    FIELDS(io, location.key, location.part, location.frame);
}

void layout(auto& io, Placement& placement, std::size_t parts = 0) {
    FIELDS(io, hex(placement.key));
    layout(io, placement.pose, parts);
}

void layout(auto& io, Light& light) {
    FIELDS(io, light.type, light.frame, hex(light.colour), light.intensity, light.falloff, light.cone_angle);
}

void layout(auto& io, Setup& setup) {
    layout(io, setup.id);
    flag_field<std::uint32_t>(io, NAMED(setup.flags));
    list(io, NAMED(setup.parts), "parts");
    if (setup.flags.has(SetupFlag::Parents)) {
        items(io, NAMED(setup.parent_index), setup.parts.size(), "parents");
    }
    if (setup.flags.has(SetupFlag::Scales)) {
        items(io, NAMED(setup.default_scale), setup.parts.size(), "scales");
    }
    list(io, NAMED(setup.holding_locations), "holding locations");
    list(io, NAMED(setup.connection_points), "connection points");
    list(io, NAMED(setup.placements), "placements", setup.parts.size());
    list(io, NAMED(setup.cylspheres), "cylspheres");
    list(io, NAMED(setup.spheres), "spheres");
    FIELDS(io, setup.height, setup.radius, setup.step_up_height, setup.step_down_height, setup.sorting_sphere,
           setup.selection_sphere);
    list(io, NAMED(setup.lights), "lights");
    FIELDS(io, setup.default_animation, setup.default_script, setup.default_motion_table, setup.default_sound_table,
           setup.default_script_table);
}

void layout(auto& io, Animation& animation) {
    layout(io, animation.id);
    FIELDS(io, animation.flags, animation.num_parts);
    const std::size_t frames = number<std::uint32_t>(io, animation.part_frames.size(), "frames");
    if ((animation.flags & Animation::has_root_motion) != 0) {
        items(io, NAMED(animation.pos_frames), frames, "root frames");
    }
    items(io, NAMED(animation.part_frames), frames, "frames", std::size_t{animation.num_parts});
}

void layout(auto& io, AnimData& data) {
    FIELDS(io, data.animation, data.low_frame, data.high_frame, data.framerate);
}

void layout(auto& io, MotionData& motion) {
    FIELDS(io, hex(motion.key));
    const std::size_t anims = number<std::uint8_t>(io, motion.anims.size(), "animations");
    FIELDS(io, motion.bitfield, motion.flags);
    io.align();
    items(io, NAMED(motion.anims), anims, "animations");
    if ((motion.flags & MotionData::has_velocity) != 0) {
        FIELDS(io, motion.velocity);
    }
    if ((motion.flags & MotionData::has_omega) != 0) {
        FIELDS(io, motion.omega);
    }
}

void layout(auto& io, StyleDefault& entry) {
    FIELDS(io, hex(entry.style), hex(entry.motion));
}

void layout(auto& io, Link& link) {
    FIELDS(io, hex(link.key));
    list(io, NAMED(link.targets), "link targets");
}

void layout(auto& io, MotionTable& table) {
    layout(io, table.id);
    FIELDS(io, hex(table.default_style));
    list(io, NAMED(table.style_defaults), "style defaults");
    list(io, NAMED(table.cycles), "cycles");
    list(io, NAMED(table.modifiers), "modifiers");
    list(io, NAMED(table.links), "links");
}

} // namespace sweepscope::dat
