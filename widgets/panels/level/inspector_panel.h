// The Inspector shows everything about the selection, down to each field of the record behind it.
#pragma once

#include "widgets/model/serial_job.h"

#include <QWidget>

class QLabel;

namespace sweepscope::inspect {
struct Inspection;
}

namespace sweepscope::ui {

class FieldTree;
class Workspace;

class InspectorPanel : public QWidget {
public:
    explicit InspectorPanel(Workspace& workspace);

private:
    QWidget* make_heading();
    /// `owner` is enabled while the selection has one.
    void follow_document(QAction* owner);
    void refresh();
    void show_inspection(inspect::Inspection inspection);

    Workspace& workspace_;
    QLabel* title_;
    QLabel* problems_;
    QLabel* picture_;
    FieldTree* tree_;
    QWidget* heading_ = nullptr;
    /// A mover changes with every tick of playback, and a job that each tick restarted might never finish.
    SerialJob job_;
};

} // namespace sweepscope::ui
