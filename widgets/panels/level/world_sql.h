// Opening ACE's world SQL in the window, and writing moved spawns back as SQL.
#pragma once

namespace sweepscope::ui {

class GoTo;
class Workspace;

/// Adds the opener and the actions.
void add_world_sql(Workspace& workspace, GoTo& go_to);

} // namespace sweepscope::ui
