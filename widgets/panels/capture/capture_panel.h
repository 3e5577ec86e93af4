// The Capture panel: filters, the timeline, the table of records, and beside it the calls of the selected one.
#pragma once

#include "core/tools/captures/filter.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QToolBar;
class QTreeView;

namespace sweepscope::ui {

class CallTreeView;
class CaptureSession;
class CaptureStrip;
class CaptureTable;
class Workspace;

class CapturePanel : public QWidget {
    Q_OBJECT

public:
    CapturePanel(Workspace& workspace, CaptureSession& session);

    /// Puts an action into the row above the table, under a short name.
    void add_button(QAction* action, const QString& text);
    /// Puts a widget of its own above the table's filters.
    void add_row(QWidget* row);
    /// Selects the next row that differs, downwards for 1 and upwards for -1.
    void go_to_differing(int direction);

private:
    QToolBar* make_filters();
    QWidget* make_table();
    void reset_for_new_capture();
    void refresh_rows();
    void refresh_selection(bool scroll);
    void show_columns_in_use();
    void follow_link(const QString& target);

    Workspace& workspace_;
    CaptureSession& session_;
    captures::Filter filter_;
    CaptureTable* model_;
    CaptureStrip* strip_;
    CallTreeView* calls_;
    QLabel* status_;
    QLineEdit* search_ = nullptr;
    QToolBar* toolbar_ = nullptr;
    QTreeView* table_ = nullptr;
    QLabel* hint_ = nullptr;
    std::vector<QAction*> toggles_;
    bool selecting_ = false;
};

} // namespace sweepscope::ui
