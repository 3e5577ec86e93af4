#include "widgets/model/call_tree_model.h"

#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/call_help.h"
#include "core/tools/explain/event_text.h"
#include "widgets/model/colors.h"
#include "widgets/model/icons.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

namespace sweepscope::ui {
namespace {

std::optional<TransitionState> state_returned(const Trace& trace, EventIndex event) {
    const CallReturned* returned = trace.events[event].as<CallEntered>() ? trace.returned(event) : nullptr;
    return returned != nullptr ? returned->state : std::nullopt;
}

/// Only a detail that is just its call's subject is a link. A whole sentence reads better as plain text.
QString subject_link(const Trace& trace, EventIndex event) {
    const auto* entered = trace.events[event].as<CallEntered>();
    return entered != nullptr && !is_traversal(entered->call) ? element_link(entered->subject) : QString();
}

/// A return is shown by the row of its entry.
EventIndex row_event(const Trace& trace, EventIndex event) {
    return trace.extent(event).begin;
}

} // namespace

void CallTreeModel::show(std::shared_ptr<const Trace> trace, CallFilter filter, const QString& text) {
    beginResetModel();
    trace_ = std::move(trace);
    rows_.clear();
    cursor_ = marked_ = no_event;
    is_searching_ = !text.isEmpty() || filter == CallFilter::NotOk;
    eventful_ = trace_ ? explain::eventful(*trace_) : std::vector<bool>();
    shown_.assign(eventful_.size(), false);
    for (EventIndex event = 0; event < shown_.size(); ++event) {
        if (trace_->events[event].as<CallReturned>() || !passes(event, filter, text)) {
            continue;
        }
        for (EventIndex row = event; row != no_event && !shown_[row]; row = trace_->events[row].parent) {
            shown_[row] = true;
        }
    }
    endResetModel();
}

bool CallTreeModel::passes(EventIndex event, CallFilter filter, const QString& text) const {
    const bool is_call = trace_->events[event].as<CallEntered>() != nullptr;
    if ((filter == CallFilter::Eventful && !eventful_[event]) || (filter == CallFilter::Calls && !is_call) ||
        (filter == CallFilter::NotOk &&
         state_returned(*trace_, event).value_or(TransitionState::OK) == TransitionState::OK)) {
        return false;
    }
    if (text.isEmpty()) {
        return true;
    }
    const explain::EventText row = explain::event_text(*trace_, event);
    return to_qt(row.name + " " + row.result + " " + row.detail.text()).contains(text, Qt::CaseInsensitive);
}

void CallTreeModel::set_cursor(EventIndex event) {
    for (const EventIndex changed : {std::exchange(cursor_, event), event}) {
        if (const QModelIndex row = row_of(changed); row.isValid()) {
            emit dataChanged(row, row);
        }
    }
}

void CallTreeModel::set_marked(EventIndex event) {
    emit layoutAboutToBeChanged();
    marked_ = event < shown_.size() ? row_event(*trace_, event) : no_event;
    emit layoutChanged();
}

QModelIndex CallTreeModel::row_of(EventIndex event) const {
    EventIndex row = event < shown_.size() ? row_event(*trace_, event) : no_event;
    while (row != no_event && !shown_[row]) {
        row = trace_->events[row].parent;
    }
    if (row == no_event) {
        return {};
    }
    const std::vector<EventIndex>& siblings = rows_in(trace_->events[row].parent);
    return createIndex(static_cast<int>(std::ranges::lower_bound(siblings, row) - siblings.begin()), Name, row);
}

bool CallTreeModel::should_unfold(EventIndex entry) const {
    const auto* entered = trace_->events[entry].as<CallEntered>();
    if (entered == nullptr) {
        return false;
    }
    // What a traversal or a probe found is told by the rows beside it, which its own would push out of sight.
    return is_searching_ || trace_->events[entry].parent == no_event ||
           (eventful_[entry] && !is_traversal(entered->call) && entered->call != Call::StepDown);
}

const std::vector<EventIndex>& CallTreeModel::rows_in(EventIndex entry) const {
    const auto [found, is_new] = rows_.try_emplace(entry);
    if (is_new && trace_) {
        found->second = trace_->children(entry);
        std::erase_if(found->second, [this](EventIndex event) { return !shown_[event]; });
    }
    return found->second;
}

QModelIndex CallTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) {
        return {};
    }
    return createIndex(row, column,
                       rows_in(parent.isValid() ? event_of(parent) : no_event)[static_cast<std::size_t>(row)]);
}

QModelIndex CallTreeModel::parent(const QModelIndex& child) const {
    return child.isValid() ? row_of(trace_->events[event_of(child)].parent) : QModelIndex();
}

int CallTreeModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(rows_in(parent.isValid() ? event_of(parent) : no_event).size());
}

int CallTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QString CallTreeModel::text_at(EventIndex event, int column) const {
    if (column == CheckPos) {
        const Vec3& origin = trace_->state_at(trace_->extent(event).end - 1).path.check_pos.frame.origin;
        return to_qt(fmt::format("{:.4f} {:.4f} {:.4f}", origin.x, origin.y, origin.z));
    }
    const explain::EventText row = explain::event_text(*trace_, event);
    if (column == Detail) {
        return to_qt(row.detail.text());
    }
    return to_qt(column == Name ? row.name : row.result);
}

QVariant CallTreeModel::colour_at(EventIndex event, int column) const {
    const std::optional<TransitionState> state = state_returned(*trace_, event);
    if (column == Result && state) {
        return result_qcolor(*state);
    }
    return eventful_[event] ? theme::text : theme::dim_text;
}

QVariant CallTreeModel::icon_at(EventIndex event, int column) const {
    if (column != Name || cursor_ >= shown_.size() || row_event(*trace_, cursor_) != event) {
        return {};
    }
    return icon(cursor_ == event ? "arrow-right" : "arrow-return-left", theme::changed);
}

QString CallTreeModel::tooltip_at(EventIndex event, int column) const {
    const auto* entered = trace_->events[event].as<CallEntered>();
    if (column == CheckPos) {
        return entered != nullptr ? "check_pos when the call returns." : "check_pos at that moment.";
    }
    if (const std::optional<TransitionState> state = state_returned(*trace_, event); state && column == Result) {
        return to_qt(explain::help_for(*state));
    }
    return entered != nullptr && column != Detail ? to_qt(explain::help_for(entered->call)) : text_at(event, Detail);
}

QVariant CallTreeModel::data(const QModelIndex& index, int role) const {
    const EventIndex event = event_of(index);
    const int column = index.column();
    switch (role) {
    case Qt::DisplayRole:
        return text_at(event, column);
    case Qt::ForegroundRole:
        return colour_at(event, column);
    case Qt::FontRole:
        return column == CheckPos ? theme::fixed_font() : QVariant();
    case Qt::DecorationRole:
        return icon_at(event, column);
    case Qt::ToolTipRole:
        return plain_tooltip(tooltip_at(event, column));
    case Qt::BackgroundRole:
        return trace_->extent(event).contains(marked_)
                   ? to_qcolor(colors::other_run.faded(event == marked_ ? 0.45f : 0.1f))
                   : QVariant();
    case link_role:
        return column == Detail && eventful_[event] ? subject_link(*trace_, event) : QVariant();
    default:
        return {};
    }
}

} // namespace sweepscope::ui
