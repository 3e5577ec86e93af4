#include "core/engine/rules/deviations.h"

#include <array>

namespace sweepscope {
namespace {

constexpr std::array deviation_table{
    Deviation{"building-radial-query", Seam::Search, &Rules::building_radial_query,
              "Shells and objects of the nine land cells round the mover are tested too, even indoors.",
              "The head stops in a cellar, with normal (0, 0, -1).", "acdream, May 2026"},
    Deviation{"indoor-gate", Seam::Search, &Rules::indoor_gate,
              "Nothing outdoors but terrain is tested until the mover's own cell is a land cell.",
              "A door or a shell can be passed from inside.", "acdream, May 2026"},
    Deviation{"viewer-gate-exemption", Seam::Search, &Rules::viewer_gate_exemption,
              "As indoor-gate, but an indoor camera is tested against shells and outdoor objects.",
              "The indoor camera is stopped by faces that cannot be seen.", "acdream, proposed in May 2026"},
    Deviation{"origin-reach-filter", Seam::Search, &Rules::origin_reach_filter,
              "A part is skipped when its origin is far from the mover, wherever its geometry is.",
              "The mover falls through the far end of a large rock.", "OpenAC"},
    Deviation{"terrain-only", Seam::Search, &Rules::terrain_only, "No building and no shadow list is tested.",
              "Every tree and house can be walked through.", "acdream, April 2026"},
    Deviation{"grid-radius-registration", Seam::Shadows, &Rules::grid_radius_registration,
              "Objects join the land cells of their own landblock by radius, with no flood through portals.",
              "An object is solid from only one side of a border or a doorway.", "acdream, April to May 2026"},
    Deviation{"door-bounding-cylinder", Seam::Shapes, &Rules::door_bounding_cylinder,
              "A spawned object is one cylinder, and its parts are ignored.", "Closed doors do not block.",
              "acdream, May 2026"},
    Deviation{"spheres-as-cylinders", Seam::Shapes, &Rules::spheres_as_cylinders,
              "Each sphere of an obstacle becomes a cylinder that stands on the sphere's centre.",
              "Round objects are too high, and flat on top.", "acdream, May 2026"},
    Deviation{"all-shapes-tested", Seam::Shapes, &Rules::all_shapes_tested,
              "An object with a physics BSP has its cylspheres or spheres tested as well.",
              "An invisible post stands at an object's origin.", "acdream, May 2026"},
    Deviation{"statics-bsp-only", Seam::Shapes, &Rules::statics_bsp_only,
              "A landblock's statics lose their cylspheres and spheres.", "Posts and trunks can be walked through.",
              "acdream, May 2026"},
    Deviation{"cylinder-default-height", Seam::Shapes, &Rules::cylinder_default_height,
              "A cylsphere with no height is given one of four radii.", "A flat disc acts as a pillar.",
              "acdream, OpenAC"},
    Deviation{"placement-pose-parts", Seam::Shapes, &Rules::placement_pose_parts,
              "Parts stay in the Setup's placement frame, whatever the motion table says.",
              "A closed door collides as if it were ajar.", "OpenAC"},
    Deviation{"short-head-sphere", Seam::Mover, &Rules::short_head_sphere,
              "The mover is two spheres of radius 0.48 that reach only 1.2 m high.",
              "The player fits through windows and low gaps.", "acdream, until July 2026"},
    Deviation{"fixed-mover-size", Seam::Mover, &Rules::fixed_mover_size,
              "Every mover but the camera is 1.835 m high and 0.48 m in radius, and steps 0.4 m.",
              "Large creatures sink into walls, and small ones keep too much room.", "acdream, July 2026"},
    Deviation{"walkable-too-strict", Seam::Sweep, &Rules::walkable_too_strict,
              "Walkable ground needs a normal z of 0.7 instead of 0.66417.", "Steep stairs cannot be climbed.",
              "acdream, planned in April 2026"},
    Deviation{"viewer-step-clip", Seam::Sweep, &Rules::viewer_step_clip,
              "adjust_to_plane always fails, so the camera stops at its last whole sub-step.",
              "The camera's distance jumps in steps of 0.3 m.", "OpenAC, ACE, GDLE"},
    Deviation{"contact-overwrites-last-known", Seam::Sweep, &Rules::contact_overwrites_last_known,
              "set_contact_plane writes the last known plane too.", "The mover does not slide along a cliff's rim.",
              "OpenAC"},
    Deviation{"no-stationary-fall", Seam::ObjectTick, &Rules::no_stationary_fall,
              "frames_stationary_fall is never counted.", "A jump that jams in a crowd or a crevice never lands.",
              "acdream, until July 2026"},
    Deviation{"no-landing-bounce", Seam::ObjectTick, &Rules::no_landing_bounce,
              "A body bounces only when it is off walkable ground both before and after the tick.",
              "Landings are dead.", "acdream, July 2026"},
    Deviation{"run-rate-ignored", Seam::Locomotion, &Rules::run_rate_ignored, "The run rate is always 1.",
              "Everyone runs at 4 m/s.", "acdream, April 2026"},
    Deviation{"run-rate-capped", Seam::Locomotion, &Rules::run_rate_capped,
              "The run rate is 4.5 at every skill from 800 up, not at 800 alone.", "Skills above 800 run at 18 m/s.",
              "ACE; acdream, April 2026"},
    Deviation{"jump-base-unscaled", Seam::Locomotion, &Rules::jump_base_unscaled,
              "The jump's base height of 0.05 m is not multiplied by the extent.",
              "Part-charged jumps are slightly too high.", "acdream, planned in April 2026"},
    Deviation{"remote-hard-snap", Seam::Remotes, &Rules::remote_hard_snap,
              "A server position is written straight into the body, with no queue and no sweep.",
              "Packed creatures overlap.", "acdream, July 2026"},
    Deviation{"remote-no-sweep", Seam::Remotes, &Rules::remote_no_sweep, "A grounded remote moves without a sweep.",
              "Remotes cut through corners and creatures.", "acdream, July 2026"},
    Deviation{"remote-synthetic-velocity", Seam::Remotes, &Rules::remote_synthetic_velocity,
              "A remote moves by its command velocity, and never catches up with its queue.",
              "Remotes drift from the server's path.", "acdream, July 2026"},
    Deviation{"shadow-at-server-position", Seam::Remotes, &Rules::shadow_at_server_position,
              "As an obstacle, a remote stands at the last position received.",
              "There are collisions where nobody is drawn.", "acdream, July 2026"},
    Deviation{"remote-snap-4m", Seam::Remotes, &Rules::remote_snap_4m,
              "A first position, or a correction of more than 4 m, is written straight into the body.",
              "Remotes jump on large corrections.", "OpenAC"},
};

} // namespace

std::span<const Deviation> deviations() {
    return deviation_table;
}

std::span<const Preset> presets() {
    static const std::array table{
        Preset{"acdream-cellar-cap",
               "acdream before its indoor gate, when climbs out of cellars were capped.",
               {"building-radial-query", "grid-radius-registration", "door-bounding-cylinder", "spheres-as-cylinders",
                "all-shapes-tested", "statics-bsp-only", "short-head-sphere"}},
        Preset{"acdream-door-walkthrough",
               "acdream with the indoor gate on and doors not yet rebuilt.",
               {"indoor-gate", "grid-radius-registration", "door-bounding-cylinder", "spheres-as-cylinders",
                "all-shapes-tested", "statics-bsp-only", "short-head-sphere"}},
        Preset{"acdream-per-part-doors",
               "acdream on 24 May 2026, once doors collided by their parts.",
               {"indoor-gate", "grid-radius-registration", "spheres-as-cylinders", "all-shapes-tested",
                "statics-bsp-only", "cylinder-default-height", "short-head-sphere"}},
        Preset{"acdream-crowd",
               "acdream on 7 July 2026, when packed creatures overlapped.",
               {"remote-hard-snap", "remote-synthetic-velocity", "remote-no-sweep=players", "shadow-at-server-position",
                "fixed-mover-size"}},
    };
    return table;
}

std::span<const Named<Seam>> names_of(Seam /*tag*/) {
    static constexpr auto names = std::to_array<Named<Seam>>({{Seam::Search, "search"},
                                                              {Seam::Shadows, "shadows"},
                                                              {Seam::Shapes, "shapes"},
                                                              {Seam::Mover, "mover"},
                                                              {Seam::Sweep, "sweep"},
                                                              {Seam::ObjectTick, "tick"},
                                                              {Seam::Locomotion, "locomotion"},
                                                              {Seam::Remotes, "remotes"}});
    return names;
}

} // namespace sweepscope
