// Lets the user start from one of a server's weenies, found by its name or wcid, instead of typing a Setup's id.
#pragma once

#include "core/engine/world/spawn.h"
#include "core/formats/content/rows.h"

#include <QString>

namespace sweepscope::ui {

class Workspace;

/// None if the user cancels. There must be world SQL.
std::optional<formats::Wcid> choose_weenie(Workspace& workspace, const QString& title, const QString& verb,
                                           const QString& introduction);

/// If no spawn is selected it asks for a weenie, and puts that at `position`. None if the user cancels. Throws Error
/// if it has no model, or there are no weenies to choose from.
std::optional<Spawn> selected_spawn_or_weenie(Workspace& workspace, const Position& position = {});

} // namespace sweepscope::ui
