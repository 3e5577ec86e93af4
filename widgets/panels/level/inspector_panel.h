// The Inspector shows everything about the selection, down to each field of the record behind it.
#pragma once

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
    void refresh();
    void show_inspection(inspect::Inspection inspection);

    Workspace& workspace_;
    QLabel* title_;
    QLabel* problems_;
    QLabel* picture_;
    FieldTree* tree_;
    QWidget* heading_ = nullptr;
};

} // namespace sweepscope::ui
