// The Log panel: OpenAC's probe lines, pasted or from a file, each checked against retail in the world that is open.
#pragma once

#include "core/tools/captures/log_check.h"

#include <QWidget>

class QLabel;
class QTreeView;

namespace sweepscope::ui {

class LogTable;
class RecordedView;
class SentencePage;
class Viewport;
class Workspace;
struct CheckedLog;

class LogPanel : public QWidget {
    Q_OBJECT

public:
    LogPanel(Workspace& workspace, Viewport& viewport, RecordedView& view);

    /// `read` is called in a job. The first line that differs is then shown, or else the first.
    void check(std::function<captures::Log()> read);

private:
    void take(CheckedLog log);
    void show_line(int row);

    Workspace& workspace_;
    Viewport& viewport_;
    RecordedView& view_;
    LogTable* model_;
    QTreeView* table_;
    QLabel* status_;
    SentencePage* page_;
};

} // namespace sweepscope::ui
