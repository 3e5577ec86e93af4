// The dialog that asks for an engine's command, tests that engine, and opens its answers as a capture.
#pragma once

#include <filesystem>

namespace sweepscope::ui {

class Workspace;

/// The command is the one that the user last typed here. No file that was opened can supply it.
void show_engine_test_dialog(Workspace& workspace, const std::filesystem::path& capture);

} // namespace sweepscope::ui
