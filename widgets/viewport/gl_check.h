// The checks that come before a window: without them Qt aborts, or draws nothing for ever.
#pragma once

#include <optional>
#include <string>

namespace sweepscope::ui {

/// Why no window can be shown, if so. Call it before the QApplication is made.
std::optional<std::string> display_problem();

/// Why the view cannot draw, if so. Call it once the QApplication exists.
std::optional<std::string> opengl_problem();

/// Whether OpenGL runs on the processor, where smoothing edges would triple the cost of a frame.
bool opengl_is_software();

} // namespace sweepscope::ui
