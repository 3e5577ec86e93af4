// Rules are the known ways to differ from retail, as plain fields. With every switch off the engine is retail's.
#pragma once

#include <compare>
#include <cstdint>

namespace sweepscope {

/// Which remote objects a switch applies to.
enum class RemoteGroup : std::uint8_t { All, Players, Creatures };

/// The switches that decide an object's shapes and cells. Static shadows are cached by these.
struct ObjectRules {
    bool grid_radius_registration = false;
    /// With grid_radius_registration: the radius, before scaling, of every BSP part. 0 takes its root sphere's.
    float grid_part_radius = 0;
    bool door_bounding_cylinder = false;
    bool spheres_as_cylinders = false;
    bool all_shapes_tested = false;
    bool statics_bsp_only = false;
    bool cylinder_default_height = false;
    bool placement_pose_parts = false;

    auto operator<=>(const ObjectRules&) const = default;
};

struct Rules : ObjectRules {
    // What a sub-step searches. At most one of the first three is on.
    bool building_radial_query = false;
    bool indoor_gate = false;
    bool viewer_gate_exemption = false;
    bool origin_reach_filter = false;
    bool terrain_only = false;

    // How the mover is set up.
    bool short_head_sphere = false;
    bool fixed_mover_size = false;

    // Inside the sweep.
    bool walkable_too_strict = false;
    bool viewer_step_clip = false;
    bool contact_overwrites_last_known = false;

    // The tick.
    bool no_stationary_fall = false;
    bool no_landing_bounce = false;

    // Locomotion.
    bool run_rate_ignored = false;
    bool run_rate_capped = false;
    bool jump_base_unscaled = false;

    // Remote objects.
    bool remote_hard_snap = false;
    bool remote_no_sweep = false;
    RemoteGroup remote_no_sweep_group = RemoteGroup::All;
    bool remote_synthetic_velocity = false;
    bool shadow_at_server_position = false;
    bool remote_snap_4m = false;

    /// The least normal z of walkable ground: 48.38 degrees in retail.
    float floor_z() const { return walkable_too_strict ? 0.7f : 0.66417414f; }

    bool operator==(const Rules&) const = default;
};

} // namespace sweepscope
