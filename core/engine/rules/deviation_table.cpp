#include "core/engine/rules/engine_switches.h"

#include <array>

namespace sweepscope {

std::span<const Deviation> deviations() {
    static const std::vector<Deviation> table = [] {
        std::vector<Deviation> rows;
        for (const std::span<const Deviation> part : {openac_switches(), ace_switches()}) {
            rows.insert(rows.end(), part.begin(), part.end());
        }
        return rows;
    }();
    return table;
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
        Preset{"ace",
               "The ACE server, as published at commit 7b47913.",
               {"viewer-step-clip",
                "shadows-last-first",
                "cell-list-kept",
                "sweep-prunes-cells",
                "shadows-stop-at-landblock",
                "shadows-every-part-anchors",
                "missing-model-object",
                "sliding-normal-short",
                "collision-normal-raw",
                "last-contact-cell-stored",
                "linear-rotation",
                "turning-is-no-progress",
                "precipice-slide-discarded",
                "cliff-slide-discarded",
                "opposed-slide-accepted",
                "support-misses-corners",
                "support-probe-overwrites-backup",
                "viewer-pulled-to-terrain",
                "steep-terrain-blocks",
                "clipped-head-tested",
                "lands-on-untouched-sphere",
                "perfect-clip-sphere-fails",
                "perfect-clip-cylinder-rim",
                "cylinder-contact-cell-stale",
                "cylinder-head-uses-foot",
                "placement-state-leaks",
                "placement-pushed-deeper",
                "placement-stale-polygon",
                "solid-tie-negative",
                "heading-pitch-about-y",
                "missile-keeps-align",
                "sled-loses-gravity",
                "sled-pitches",
                "sled-friction-on-flat",
                "lost-body-stays"}},
    };
    return table;
}

std::span<const Named<KnownEngine>> names_of(KnownEngine /*tag*/) {
    static constexpr auto names =
        std::to_array<Named<KnownEngine>>({{KnownEngine::OpenAC, "OpenAC"}, {KnownEngine::Ace, "ACE"}});
    return names;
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
