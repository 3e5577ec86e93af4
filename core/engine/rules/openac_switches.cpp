#include "core/engine/rules/engine_switches.h"

#include <algorithm>
#include <array>

namespace sweepscope {
namespace {

constexpr KnownEngine openac = KnownEngine::OpenAC;

// One draft of the grid rule gave every part this radius.
constexpr std::array<std::string_view, 1> part_radii{"2"};

constexpr SwitchValue part_radius{
    .label = "Part radius",
    .expected = "a radius above 0",
    .known = part_radii,
    .is_length = true,
    .set =
        [](Rules& rules, std::string_view text) {
            rules.grid_part_radius = parse_float(text).value_or(0);
            return rules.grid_part_radius > 0;
        },
    .get = [](const Rules& rules) { return rules.grid_part_radius > 0 ? fmt::to_string(rules.grid_part_radius) : ""; }};

// In the order of RemoteGroup.
constexpr std::array<std::string_view, 3> group_names{"all", "players", "creatures"};

constexpr SwitchValue remote_group{.label = "Remotes",
                                   .expected = "all, players or creatures",
                                   .known = group_names,
                                   .set =
                                       [](Rules& rules, std::string_view text) {
                                           const auto index =
                                               std::ranges::find(group_names, text) - group_names.begin();
                                           rules.remote_no_sweep_group = static_cast<RemoteGroup>(index);
                                           return index < std::ssize(group_names);
                                       },
                                   .get =
                                       [](const Rules& rules) {
                                           const auto index = static_cast<std::size_t>(rules.remote_no_sweep_group);
                                           return std::string(index == 0 ? "" : group_names.at(index));
                                       }};

constexpr auto openac_rows = std::to_array<Deviation>({
    {"building-radial-query", openac, Seam::Search, &Rules::building_radial_query, "insert_into_cell",
     "Shells and objects of the nine land cells round the mover are tested too, even indoors.",
     "The head stops in a cellar, with normal (0, 0, -1).", "tests only the cells that the mover reaches",
     "acdream, May 2026", nullptr, "radial query"},
    {"indoor-gate", openac, Seam::Search, &Rules::indoor_gate, "find_collisions",
     "Nothing outdoors but terrain is tested until the mover's own cell is a land cell.",
     "A door or a shell can be passed from inside.", "tests outdoor objects from indoors", "acdream, May 2026", nullptr,
     "radial query"},
    {"viewer-gate-exemption", openac, Seam::Search, &Rules::viewer_gate_exemption, "find_collisions",
     "As indoor-gate, but an indoor camera is tested against shells and outdoor objects.",
     "The indoor camera is stopped by faces that cannot be seen.", "treats an indoor camera like any other mover",
     "acdream, proposed in May 2026", nullptr, "radial query"},
    {"origin-reach-filter", openac, Seam::Search, &Rules::origin_reach_filter, "find_obj_collisions",
     "A part is skipped when its origin is far from the mover, wherever its geometry is.",
     "The mover falls through the far end of a large rock.", "tests a part wherever its origin is", "OpenAC"},
    {"terrain-only", openac, Seam::Search, &Rules::terrain_only, "find_collisions",
     "No building and no shadow list is tested.", "Every tree and house can be walked through.",
     "tests buildings and objects", "acdream, April 2026"},
    {"grid-radius-registration", openac, Seam::Shadows, &Rules::grid_radius_registration, "calc_cross_cells",
     "Objects join the land cells of their own landblock by radius, with no flood through portals.",
     "An object is solid from only one side of a border or a doorway.", "registers objects through portals",
     "acdream, April to May 2026", &part_radius},
    {"door-bounding-cylinder", openac, Seam::Shapes, &Rules::door_bounding_cylinder, "FindObjCollisions",
     "A spawned object is one cylinder, and its parts are ignored.", "Closed doors do not block.",
     "tests the parts of a spawned object", "acdream, May 2026"},
    {"spheres-as-cylinders", openac, Seam::Shapes, &Rules::spheres_as_cylinders, "FindObjCollisions",
     "Each sphere of an obstacle becomes a cylinder that stands on the sphere's centre.",
     "Round objects are too high, and flat on top.", "keeps an obstacle's spheres round", "acdream, May 2026"},
    {"all-shapes-tested", openac, Seam::Shapes, &Rules::all_shapes_tested, "FindObjCollisions",
     "An object with a physics BSP has its cylspheres or spheres tested as well.",
     "An invisible post stands at an object's origin.", "tests only one kind of shape for each object",
     "acdream, May 2026"},
    {"statics-bsp-only", openac, Seam::Shapes, &Rules::statics_bsp_only, "FindObjCollisions",
     "A landblock's statics lose their cylspheres and spheres.", "Posts and trunks can be walked through.",
     "tests the round shapes of statics", "acdream, May 2026"},
    {"cylinder-default-height", openac, Seam::Shapes, &Rules::cylinder_default_height, "cylsphere_intersects_sphere",
     "A cylsphere with no height is given one of four radii.", "A flat disc acts as a pillar.",
     "leaves a flat cylsphere flat", "acdream, OpenAC"},
    {"placement-pose-parts", openac, Seam::Shapes, &Rules::placement_pose_parts, "FindObjCollisions",
     "Parts stay in the Setup's placement frame, whatever the motion table says.",
     "A closed door collides as if it were ajar.", "poses parts by the motion table", "OpenAC"},
    {"short-head-sphere", openac, Seam::Mover, &Rules::short_head_sphere, "init_sphere",
     "The mover is two spheres of radius 0.48 that reach only 1.2 m high.",
     "The player fits through windows and low gaps.", "takes the mover's spheres from its Setup",
     "acdream, until July 2026"},
    {"fixed-mover-size", openac, Seam::Mover, &Rules::fixed_mover_size, "init_sphere",
     "Every mover but the camera is 1.835 m high and 0.48 m in radius, and steps 0.4 m.",
     "Large creatures sink into walls, and small ones keep too much room.", "gives each mover its own size",
     "acdream, July 2026"},
    {"walkable-too-strict", openac, Seam::Sweep, &Rules::walkable_too_strict, "validate_walkable",
     "Walkable ground needs a normal z of 0.7 instead of 0.66417.", "Steep stairs cannot be climbed.",
     "walks on slopes of up to 48 degrees", "acdream, planned in April 2026"},
    {"contact-overwrites-last-known", openac, Seam::Sweep, &Rules::contact_overwrites_last_known, "set_contact_plane",
     "set_contact_plane writes the last known plane too.", "The mover does not slide along a cliff's rim.",
     "keeps the last known plane apart from the contact plane", "OpenAC"},
    {"no-stationary-fall", openac, Seam::ObjectTick, &Rules::no_stationary_fall, "validate_transition",
     "frames_stationary_fall is never counted.", "A jump that jams in a crowd or a crevice never lands.",
     "counts stationary falls", "acdream, until July 2026"},
    {"no-landing-bounce", openac, Seam::ObjectTick, &Rules::no_landing_bounce, "handle_all_collisions",
     "A body bounces only when it is off walkable ground both before and after the tick.", "Landings are dead.",
     "bounces on landing", "acdream, July 2026"},
    {"constant-root-motion", openac, Seam::Locomotion, &Rules::constant_root_motion, "UpdatePositionInternal",
     "A body moves at its command's speed, and not by its animations.",
     "Runs start and stop dead, and a walk is 3.12 m/s instead of 2.6.", "moves by its animations",
     "acdream, planned in April 2026"},
    {"run-rate-ignored", openac, Seam::Locomotion, &Rules::run_rate_ignored, "GetRunRate", "The run rate is always 1.",
     "Everyone runs at 4 m/s.", "runs as fast as the skill allows", "acdream, April 2026"},
    {"jump-base-unscaled", openac, Seam::Locomotion, &Rules::jump_base_unscaled, "GetJumpHeight",
     "The jump's base height of 0.05 m is not multiplied by the extent.", "Part-charged jumps are slightly too high.",
     "scales the whole jump by its extent", "acdream, planned in April 2026"},
    {"remote-hard-snap", openac, Seam::Remotes, &Rules::remote_hard_snap, "MoveOrTeleport",
     "A server position is written straight into the body, with no queue and no sweep.", "Packed creatures overlap.",
     "queues the server's positions", "acdream, July 2026"},
    {"remote-no-sweep", openac, Seam::Remotes, &Rules::remote_no_sweep, "UpdateObjectInternal",
     "A grounded remote moves without a sweep.", "Remotes cut through corners and creatures.", "sweeps remotes",
     "acdream, July 2026", &remote_group},
    {"remote-synthetic-velocity", openac, Seam::Remotes, &Rules::remote_synthetic_velocity, "UpdatePositionInternal",
     "A remote moves by its command velocity, and never catches up with its queue.",
     "Remotes drift from the server's path.", "lets a remote catch up with its queue", "acdream, July 2026"},
    {"shadow-at-server-position", openac, Seam::Remotes, &Rules::shadow_at_server_position, "SetPositionInternal",
     "As an obstacle, a remote stands at the last position received.", "There are collisions where nobody is drawn.",
     "keeps a remote's shadow where it is drawn", "acdream, July 2026"},
    {"remote-snap-4m", openac, Seam::Remotes, &Rules::remote_snap_4m, "MoveOrTeleport",
     "A first position, or a correction of more than 4 m, is written straight into the body.",
     "Remotes jump on large corrections.", "eases a remote into a large correction", "OpenAC"},
});

} // namespace

std::span<const Deviation> openac_switches() {
    return openac_rows;
}

} // namespace sweepscope
