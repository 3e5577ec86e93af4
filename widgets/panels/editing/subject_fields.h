// The fields of any subject: the scenario itself, an actor, an input or an expectation.
#pragma once

#include "widgets/panels/editing/actor_fields.h"
#include "widgets/panels/editing/subject.h"

namespace sweepscope::ui {

/// The first is a heading that says what the subject is. Empty if it is not there.
FormEntries subject_fields(Scenario& scenario, const Subject& subject, const FieldContext& context);

/// Sets one of the subject's fields, and keeps the scenario consistent. Returns the subject, which is elsewhere in its
/// list if it is an input whose tick changed. Throws Error if the value does not fit.
Subject set_field(Scenario& scenario, const Subject& subject, const QString& name, const QString& value,
                  const FieldContext& context);

} // namespace sweepscope::ui
