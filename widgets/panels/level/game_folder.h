// Offers to open the dats of a game that is installed in its usual place on Windows.
#pragma once

#include <QStringList>

namespace sweepscope::ui {

class Workspace;

/// Empty on other systems.
QStringList usual_game_folders();

/// If one of the folders holds the dats, the File menu gets an entry for it, and the user is asked, once ever.
void offer_game_folder(Workspace& workspace, const QStringList& folders);

} // namespace sweepscope::ui
