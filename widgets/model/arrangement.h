// Each job has a Layout, and an Arrangement says where its panels stand until the user moves them.
#pragma once

#include <QStringList>

#include <cstdint>
#include <map>

namespace sweepscope::ui {

/// Start is the first screen, which has no panels.
enum class Layout : std::uint8_t { Start, Debug, Diagnose, Level };

/// Where round the viewport a panel docks.
enum class PanelArea : std::uint8_t { Left, LeftLower, Right, RightLower, Bottom };

/// A part of the window's width or height, held between two sizes in pixels.
struct Share {
    int percent = 0;
    int least = 0;
    int most = 0;
};

struct AreaShares {
    Share left;
    Share right;
    Share bottom;
    /// Otherwise the answers are in the panels: the left column never folds, and the bottom area runs under the right.
    bool view_keeps_half = true;
};

struct Arrangement {
    /// The ids of the open panels, in the order of their tabs. The first of each area is in front.
    std::map<PanelArea, QStringList> open;
    AreaShares room;
};

} // namespace sweepscope::ui
