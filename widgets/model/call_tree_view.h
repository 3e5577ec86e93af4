// The tree of a trace's calls, with the uneventful ones folded.
#pragma once

#include "widgets/model/call_tree_model.h"

#include <QTreeView>

class QLabel;

namespace sweepscope::ui {

class Workspace;

class CallTreeView : public QTreeView {
    Q_OBJECT

public:
    explicit CallTreeView(Workspace& workspace);

    /// Does nothing if it already shows just this.
    void show_trace(const std::shared_ptr<const Trace>& trace, CallFilter filter = CallFilter::Everything,
                    const QString& text = {});
    /// Neither of these is reported as chosen.
    void show_cursor(EventIndex event);
    void mark(EventIndex event);
    void scroll_to_event(EventIndex event);
    void show_check_pos(bool shown);

    /// Makes it a tree of the document's own trace: a row that is chosen moves the cursor, and offers what-ifs.
    void drive_cursor();
    /// Shows that trace and the cursor, or else where the outcome was decided.
    void show_document(CallFilter filter = CallFilter::Everything, const QString& text = {});

signals:
    /// The user went to a row: to a call's entry, or by its result to its return.
    void chosen(EventIndex event);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void unfold(EventIndex entry, int& allowance);
    void choose(const QModelIndex& index);
    void size_columns();

    Workspace& workspace_;
    CallTreeModel* model_;
    QLabel* hint_;
    std::shared_ptr<const Trace> trace_;
    CallFilter filter_ = CallFilter::Everything;
    QString text_;
    bool is_following_ = false;
    bool drives_cursor_ = false;
};

} // namespace sweepscope::ui
