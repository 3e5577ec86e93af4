// Puts a bug report on the clipboard.
#pragma once

#include "core/scenario/tick_number.h"

#include <filesystem>

namespace sweepscope::ui {

class Workspace;

/// Of the cursor's mover in this tick, with commands that replay `file`. Throws Error if there is no mover.
void copy_bug_report(Workspace& workspace, Tick tick, const std::filesystem::path& file);

/// Of the cursor's tick, and the document's own file.
void copy_bug_report(Workspace& workspace);

} // namespace sweepscope::ui
