// The fields of a mover, a probe or a spawn.
#pragma once

#include "core/model/scenario/run.h"
#include "widgets/panels/editing/fields.h"

namespace sweepscope::ui {

/// What fields need to check a value, and to offer choices.
struct FieldContext {
    const Run& run;
    WorldView& view;
};

/// A spawn of the scene or the SQL is first copied into `scenario`. Empty if there is no such actor.
FormEntries actor_fields(Scenario& scenario, ObjectId actor, const FieldContext& context);

/// A @teleloc string, and the origin alone, whose cell is found when it is typed.
void add_position_fields(FormEntries& fields, const QString& name, Position& position, const FieldContext& context);
void add_aim_fields(FormEntries& fields, CameraAim& aim);

struct ActorOption {
    ObjectId id;
    QString label;
};

std::vector<ActorOption> mover_options(const Scenario& scenario);
/// `id` is always among the options, even if nothing has it.
FormEntry actor_choice_field(const QString& name, ObjectId& id, std::vector<ActorOption> options,
                             const QString& tooltip);

} // namespace sweepscope::ui
