// The calls, sub-steps and keys that another engine recorded, each beside the engine's own.
#pragma once

#include "core/model/trace/trace.h"

#include <QTreeWidget>

namespace sweepscope::ui {

class Workspace;
struct RecordedSide;

class RecordedRows : public QTreeWidget {
public:
    explicit RecordedRows(Workspace& workspace);

    /// `side` has an answer. It scrolls to the first row that differs, unless it already shows just this.
    void show_record(const std::shared_ptr<const RecordedSide>& side, const std::shared_ptr<const Trace>& trace);

private:
    std::shared_ptr<const RecordedSide> side_;
    std::shared_ptr<const Trace> trace_;
};

} // namespace sweepscope::ui
