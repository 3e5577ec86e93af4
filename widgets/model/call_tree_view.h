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

signals:
    /// The user went to a row: to a call's entry, or by its result to its return.
    void chosen(EventIndex event);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void unfold(EventIndex entry, int& allowance);
    void choose(const QModelIndex& index);

    CallTreeModel* model_;
    QLabel* hint_;
    std::shared_ptr<const Trace> trace_;
    CallFilter filter_ = CallFilter::Everything;
    QString text_;
    bool is_following_ = false;
};

} // namespace sweepscope::ui
