// Tells the user why the program cannot go on, at times when it has no window to say it in.
#pragma once

#include <QString>

namespace sweepscope::ui {

/// On the standard error stream. On Windows a window's program has one only if it was redirected, so there the message
/// otherwise goes to the console that started the program, or else into a message box.
void complain(const QString& message);

} // namespace sweepscope::ui
