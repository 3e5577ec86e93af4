// The dialog for what a capture leaves open: OpenAC's era, and which dumped GfxObj is a building's shell.
#pragma once

#include "core/replay/setting.h"

class QWidget;

namespace sweepscope::ui {

/// None if the user cancels.
std::optional<replay::ReplayOptions> ask_replay_options(QWidget& parent, const replay::Setting& setting);

} // namespace sweepscope::ui
