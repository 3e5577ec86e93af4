// What the command line asks of the window, and the steps that carry it out.
#pragma once

#include <QString>

#include <filesystem>
#include <optional>
#include <vector>

namespace sweepscope::ui {

class MainWindow;

struct StartupRequest {
    std::vector<std::filesystem::path> paths;
    std::filesystem::path dats;
    QString location;
    std::optional<int> tick;
    /// Nobody is there to ask about recovered work.
    bool unattended = false;
};

/// Opens what was asked for, or else what was last open, or else the first screen. It returns at once: each step
/// starts when the one before it has finished loading.
void start_up(MainWindow& window, const StartupRequest& request);

/// Runs the event loop until everything is loaded, simulated and shown. False if that takes more than `milliseconds`.
bool wait_until_idle(MainWindow& window, int milliseconds);

} // namespace sweepscope::ui
