// The text in the view's corners that says what its colours mean, and what is being left out.
#pragma once

#include "core/tools/draw/hud.h"
#include "core/tools/draw/view_settings.h"

namespace sweepscope::draw {

Hud legend_hud(Layers layers, const Rules& rules);
/// `focus` is the cell in view, and `cutaway` the one that the picture is taken with.
Hud view_status_hud(const ViewSettings& settings, CellId focus, const Cutaway& cutaway);

} // namespace sweepscope::draw
