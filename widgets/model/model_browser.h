// The one dialog by which a model is chosen: a list of Setups and weenies to search, and a picture of the shapes.
#pragma once

#include "core/base/ids.h"

#include <optional>

class QLineEdit;
class QString;

namespace sweepscope::ui {

class Workspace;

/// None if the user cancels. Throws Error if no world is open.
std::optional<DatId> choose_model(Workspace& workspace, const QString& title, DatId current);

/// Gives a box that holds a model's id a button that browses for one, and enters it as if it had been typed.
void add_model_button(QLineEdit* box);

} // namespace sweepscope::ui
