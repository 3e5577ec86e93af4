// The open document as a Level, and changes to where its world comes from.
#pragma once

#include "core/tools/inspect/level.h"

#include <QString>

#include <functional>

namespace sweepscope {
struct WorldSource;
}

namespace sweepscope::ui {

class Document;

/// As it is at the cursor. Something must be open.
inspect::Level level_of(const Document& document);

/// The run has been made from the scenario's present world source.
bool has_current_world(const Document& document);

/// An undoable edit, unless the user is only looking at a level: that is no work to be asked about saving.
void change_world_source(Document& document, const QString& name, const std::function<void(WorldSource&)>& change);

} // namespace sweepscope::ui
