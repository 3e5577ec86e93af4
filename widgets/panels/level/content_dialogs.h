// The dialogs that say where a server's content comes from, and what stands in for things that the world lacks.
#pragma once

#include "core/engine/world/position.h"

namespace sweepscope::ui {

class Workspace;

/// Whether the user asked for a connection.
bool connect_to_database(Workspace& workspace);
void choose_sql_layer(Workspace& workspace);
/// `here` is the landblock that is offered for level ground.
void choose_stand_ins(Workspace& workspace, LandblockId here);

} // namespace sweepscope::ui
