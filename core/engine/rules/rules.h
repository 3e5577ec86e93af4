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
    bool shadows_stop_at_landblock = false;
    bool shadows_every_part_anchors = false;
    bool missing_model_object = false;
    bool heading_pitch_about_y = false;

    auto operator<=>(const ObjectRules&) const = default;
};

struct Rules : ObjectRules {
    // What a sub-step searches. At most one of the first three is on.
    bool building_radial_query = false;
    bool indoor_gate = false;
    bool viewer_gate_exemption = false;
    bool origin_reach_filter = false;
    bool terrain_only = false;
    bool shadows_last_first = false;
    bool cell_list_kept = false;
    bool sweep_prunes_cells = false;

    // How the mover is set up.
    bool short_head_sphere = false;
    bool fixed_mover_size = false;

    // Inside the sweep.
    bool walkable_too_strict = false;
    bool viewer_step_clip = false;
    bool contact_overwrites_last_known = false;
    bool sliding_normal_short = false;
    bool collision_normal_raw = false;
    bool last_contact_cell_stored = false;
    bool linear_rotation = false;
    bool turning_is_no_progress = false;
    bool precipice_slide_discarded = false;
    bool cliff_slide_discarded = false;
    bool opposed_slide_accepted = false;
    bool support_misses_corners = false;
    bool support_probe_overwrites_backup = false;
    bool viewer_pulled_to_terrain = false;
    bool steep_terrain_blocks = false;
    bool clipped_head_tested = false;
    bool lands_on_untouched_sphere = false;
    bool perfect_clip_sphere_fails = false;
    bool perfect_clip_cylinder_rim = false;
    bool cylinder_contact_cell_stale = false;
    bool cylinder_head_uses_foot = false;

    // Placing.
    bool placement_state_leaks = false;
    bool placement_pushed_deeper = false;
    bool placement_stale_polygon = false;
    bool solid_tie_negative = false;

    // The tick.
    bool no_stationary_fall = false;
    bool no_landing_bounce = false;
    bool sled_loses_gravity = false;
    bool sled_pitches = false;
    bool sled_friction_on_flat = false;
    bool missile_keeps_align = false;
    bool lost_body_stays = false;

    // Locomotion.
    bool constant_root_motion = false;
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
