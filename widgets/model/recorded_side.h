// The RecordedSide is the other engine's side of what is on show, while a record of a capture is selected.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/tools/what_if/what_if.h"

#include <QString>

namespace sweepscope::ui {

struct RecordedSide {
    /// Markup that tells the record's verdict and both outcomes.
    QString account;
    /// None if the record cannot be run, so that the document has nothing to do with it.
    std::optional<formats::RecordedAnswer> answer;
    /// The change to retail that its cause names, if it names one.
    std::optional<what_if::WhatIf> suspected;
};

} // namespace sweepscope::ui
