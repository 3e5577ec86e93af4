// The fields of any item: the scenario itself, an actor, an input or an expectation.
#pragma once

#include "widgets/panels/editing/actor_fields.h"
#include "widgets/panels/editing/editor.h"

namespace sweepscope::ui {

/// The first is a heading that says what the item is. Empty if it is not there.
FormEntries item_fields(Scenario& scenario, const ScenarioItem& item, const FieldContext& context);

/// Sets one of the item's fields, and keeps the scenario consistent. Returns the item, which is elsewhere in its
/// list if it is an input whose tick changed. Throws Error if the value does not fit.
ScenarioItem set_field(Scenario& scenario, const ScenarioItem& item, const QString& name, const QString& value,
                       const FieldContext& context);

} // namespace sweepscope::ui
