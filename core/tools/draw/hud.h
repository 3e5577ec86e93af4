// A Hud is a few lines of plain text in a corner of the view. It is drawn in the list, as widgets cannot lie over it.
#pragma once

#include "core/model/surfaces/color.h"

#include <optional>
#include <string>
#include <vector>

namespace sweepscope::draw {

enum class HudCorner : std::uint8_t { TopLeft, BottomLeft, BottomRight };

struct HudLine {
    std::string text;
    /// A square of this colour comes before the text, as in a legend.
    std::optional<Color> swatch;
    Color color = colors::text;

    bool operator==(const HudLine&) const = default;
};

/// Those that share a corner are stacked away from it, in the order of their names. Long lines wrap.
struct Hud {
    HudCorner corner = HudCorner::TopLeft;
    std::vector<HudLine> lines;
    /// The lines stand side by side.
    bool in_a_row = false;

    bool operator==(const Hud&) const = default;
};

} // namespace sweepscope::draw
