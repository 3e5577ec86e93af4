// Importing a CSV file of server positions, as remotes that follow its rows.
#pragma once

namespace sweepscope::ui {

class Workspace;

void add_feed_import(Workspace& workspace);

} // namespace sweepscope::ui
