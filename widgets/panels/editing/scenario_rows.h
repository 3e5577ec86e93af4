// The rows of the Scenario panel's tree, as plain values.
#pragma once

#include "core/model/scenario/run.h"
#include "widgets/panels/editing/editor.h"

#include <QColor>

#include <functional>

namespace sweepscope::ui {

struct ScenarioRow {
    /// The same for the same row after an edit, so that it stays unfolded.
    QString key;
    QString text;
    QString tooltip;
    QString icon;
    QColor colour;
    std::optional<ScenarioItem> item;
    /// Where a click takes the cursor.
    std::optional<Tick> tick;
    ObjectId mover;
    bool unfolded = false;
    /// Null for a leaf. Called only for a row that is unfolded, and while the scenario and the run last.
    std::function<std::vector<ScenarioRow>()> children;
};

/// Of a long list of inputs, those round `tick` are listed. A run that `is_stale` is of an older scenario, and so
/// says nothing about the expectations.
std::vector<ScenarioRow> scenario_rows(const Scenario& scenario, const Run& run, Tick tick, bool is_stale);

} // namespace sweepscope::ui
