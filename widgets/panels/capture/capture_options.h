// The dialog for what a capture leaves open: OpenAC's era, and which dumped GfxObj is a building's shell.
#pragma once

#include "core/tools/captures/replay_world.h"

class QWidget;

namespace sweepscope::ui {

/// The GfxObjs that could be a shell. It reads the whole folder of dumps, so it is work for a job.
std::vector<DatId> dumped_models(const WorldSource& world);

/// None if the user cancels.
std::optional<captures::ReplayOptions> ask_replay_options(QWidget& parent, const captures::ReplayOptions& options,
                                                          std::span<const DatId> models);

} // namespace sweepscope::ui
