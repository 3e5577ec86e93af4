// Puts a bug report on the clipboard.
#pragma once

#include "core/model/scenario/tick_number.h"
#include "widgets/model/jobs.h"

#include <filesystem>

namespace sweepscope::ui {

class Workspace;

/// Of the cursor's mover in this tick, with commands that replay `file`. It is written by a job with the owner
/// and the `failed` of `job`. Throws Error if the document has no current run.
void copy_bug_report(Workspace& workspace, Tick tick, const std::filesystem::path& file, JobSpec job,
                     std::function<void()> copied);

/// Of the cursor's tick, and the document's own file.
void copy_bug_report(Workspace& workspace);

} // namespace sweepscope::ui
