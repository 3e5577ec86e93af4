// Writing the scenario's changes to spawns back as world SQL.
#pragma once

namespace sweepscope::ui {

class Workspace;

/// Shows what would change, and then changes those rows in the files that they came from. Other rows go into a patch.
void save_spawn_edits(Workspace& workspace);

/// All of them as a patch, which leaves the files alone.
void save_spawn_patch(Workspace& workspace);

/// The selected spawn where it now is, or else every edit.
void copy_spawn_sql(Workspace& workspace);

} // namespace sweepscope::ui
