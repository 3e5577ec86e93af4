// The text in the view's corners that says what its colours mean, and what is being left out.
#pragma once

#include "core/tools/draw/view_settings.h"

namespace sweepscope::ui {

class Viewport;

void show_legend(Viewport& viewport, draw::Layers layers, const Rules& rules);
void show_view_status(Viewport& viewport, const draw::ViewSettings& settings, const draw::Cutaway& cutaway);

} // namespace sweepscope::ui
