#include "widgets/model/call_tree_view.h"

#include "widgets/model/small_widgets.h"

#include <QHeaderView>
#include <QScopedValueRollback>

namespace sweepscope::ui {
namespace {

/// A sweep with thousands of sub-steps unfolds only its first ones.
constexpr int most_unfolded = 2000;
constexpr int result_width = 72;
constexpr const char* no_calls_hint =
    "The calls of a mover's sweep appear here. Place a player, and give it somewhere to go.";

} // namespace

CallTreeView::CallTreeView(Workspace& workspace)
    : model_(new CallTreeModel(this)), hint_(show_hint_when_empty(this, no_calls_hint)) {
    setModel(model_);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformRowHeights(true);
    setIndentation(11);
    setIconSize({12, 12});
    setAllColumnsShowFocus(true);
    enable_copying(this);
    enable_links(this, workspace);
    connect(this, &QTreeView::clicked, this, &CallTreeView::choose);
}

void CallTreeView::show_trace(const std::shared_ptr<const Trace>& trace, CallFilter filter, const QString& text) {
    if (trace == trace_ && filter == filter_ && text == text_) {
        return;
    }
    const QScopedValueRollback following(is_following_, true);
    trace_ = trace;
    filter_ = filter;
    text_ = text;
    model_->show(trace, filter, text);
    int allowance = most_unfolded;
    unfold(no_event, allowance);
    if (trace && trace->actor) {
        hint_->setText(trace->events.empty() ? "This mover made no sweep in this tick. F11 goes on to its next one."
                                             : "No call matches.");
    } else {
        hint_->setText(no_calls_hint);
    }
}

void CallTreeView::unfold(EventIndex entry, int& allowance) {
    for (const EventIndex row : model_->rows_in(entry)) {
        if (allowance > 0 && model_->should_unfold(row)) {
            --allowance;
            expand(model_->row_of(row));
            unfold(row, allowance);
        }
    }
}

void CallTreeView::show_cursor(EventIndex event) {
    const QScopedValueRollback following(is_following_, true);
    model_->set_cursor(event);
    const QModelIndex row = model_->row_of(event);
    if (row != currentIndex().siblingAtColumn(0)) {
        setCurrentIndex(row);
        scroll_to_event(event);
    }
}

void CallTreeView::mark(EventIndex event) {
    model_->set_marked(event);
    expand(model_->row_of(event));
    scroll_to_event(event);
}

void CallTreeView::scroll_to_event(EventIndex event) {
    const QModelIndex row = model_->row_of(event);
    const int margin = 2 * visualRect(row).height();
    if (row.isValid() && !viewport()->rect().adjusted(0, margin, 0, -margin).intersects(visualRect(row))) {
        scrollTo(row, PositionAtCenter);
    }
}

void CallTreeView::choose(const QModelIndex& index) {
    const EventIndex event = CallTreeModel::event_of(index);
    emit chosen(index.column() == CallTreeModel::Result ? trace_->extent(event).end - 1 : event);
}

void CallTreeView::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTreeView::currentChanged(current, previous);
    // Qt makes the first row current when the tree gets the keyboard, which is no choice of the user's.
    if (!is_following_ && current.isValid() && previous.isValid()) {
        choose(current);
    }
}

void CallTreeView::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    header()->resizeSection(CallTreeModel::Name, std::clamp(width() / 2, 150, 350));
    header()->resizeSection(CallTreeModel::Result, result_width);
}

} // namespace sweepscope::ui
