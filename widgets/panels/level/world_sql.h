// Opening ACE's world SQL in the window, and writing moved spawns back as SQL.
#pragma once

#include "core/engine/world/spawn.h"

namespace sweepscope::ui {

class GoTo;
class Viewport;
class Workspace;

/// Adds the opener and the actions.
void add_world_sql(Workspace& workspace, Viewport& viewport, GoTo& go_to);

/// Adds a placement probe like `spawn`, and shows in the Why panel what it meets.
void explain_placement(Workspace& workspace, const Spawn& spawn, const Position& position);

} // namespace sweepscope::ui
