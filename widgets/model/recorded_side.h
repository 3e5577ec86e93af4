// The RecordedSide is the other engine's side of what is on show, while a record of a capture is selected.
#pragma once

#include "core/formats/json/recorded_answer.h"

#include <QString>

namespace sweepscope::ui {

struct RecordedSide {
    /// Markup that tells the record's verdict and both outcomes.
    QString account;
    /// None if the record cannot be run, so that the document has nothing to do with it.
    std::optional<formats::RecordedAnswer> answer;
};

} // namespace sweepscope::ui
