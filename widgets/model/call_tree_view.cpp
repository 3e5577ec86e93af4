#include "widgets/model/call_tree_view.h"

#include "core/tools/explain/why.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>
#include <QScopedValueRollback>

namespace sweepscope::ui {
namespace {

/// A sweep with thousands of sub-steps unfolds only its first ones.
constexpr int most_unfolded = 2000;
constexpr int result_width = 60;
constexpr const char* no_calls_hint =
    "The calls of a mover's sweep appear here. Place a player, and give it somewhere to go.";

} // namespace

CallTreeView::CallTreeView(Workspace& workspace)
    : workspace_(workspace), model_(new CallTreeModel(this)), hint_(show_hint_when_empty(this, no_calls_hint)) {
    setModel(model_);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setUniformRowHeights(true);
    setIndentation(11);
    setIconSize({12, 12});
    setAllColumnsShowFocus(true);
    hideColumn(CallTreeModel::CheckPos);
    enable_copying(this);
    setContextMenuPolicy(Qt::DefaultContextMenu);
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
    if (row.isValid() && !viewport()->rect().adjusted(0, margin, 0, -margin).contains(visualRect(row).center())) {
        scrollTo(row, PositionAtCenter);
    }
}

void CallTreeView::show_check_pos(bool shown) {
    setColumnHidden(CallTreeModel::CheckPos, !shown);
    size_columns();
}

void CallTreeView::drive_cursor() {
    drives_cursor_ = true;
    connect(this, &CallTreeView::chosen, &workspace_.document(), &Document::set_event);
}

void CallTreeView::show_document(CallFilter filter, const QString& text) {
    const Document& document = workspace_.document();
    show_trace(document.trace(), filter, text);
    show_cursor(document.cursor().event);
    if (trace_ && document.cursor().event == no_event && text.isEmpty()) {
        scroll_to_event(explain::explain_trace(*trace_).event);
    }
}

void CallTreeView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (drives_cursor_ && currentIndex().isValid()) {
        choose(currentIndex());
        menu->addAction(workspace_.actions().find("debug.what_if"));
    }
    menu->addAction(workspace_.actions().find("debug.show_check_pos"));
    menu->addSeparator();
    menu->addActions(actions());
    menu->popup(event->globalPos());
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
    size_columns();
    if (event->size().height() != event->oldSize().height() && currentIndex().isValid()) {
        scroll_to_event(CallTreeModel::event_of(currentIndex()));
    }
}

void CallTreeView::size_columns() {
    const int position_width = QFontMetrics(theme::fixed_font()).horizontalAdvance("000.0000 000.0000 000.0000 ");
    const int taken = isColumnHidden(CallTreeModel::CheckPos) ? 0 : position_width / 3;
    header()->resizeSection(CallTreeModel::Name, std::clamp(width() * 46 / 100 - taken, 150, 350));
    header()->resizeSection(CallTreeModel::Result, result_width);
    header()->resizeSection(CallTreeModel::CheckPos, position_width);
}

} // namespace sweepscope::ui
