// A trace as a tree of rows. A call is one row, which stands for both its entry and its return.
#pragma once

#include "core/model/trace/trace.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace sweepscope::ui {

enum class CallFilter : std::uint8_t { Everything, Eventful, NotOk, Calls };

class CallTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Result, CheckPos, Detail, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// A row is shown if it passes the filter and holds the text, or if a row within it does.
    void show(std::shared_ptr<const Trace> trace, CallFilter filter, const QString& text);
    /// Puts the arrow on an event.
    void set_cursor(EventIndex event);
    /// Tints an event's row, and those of the calls round it.
    void set_marked(EventIndex event);

    /// The row of an event or, if that is filtered out, of the nearest call round it.
    QModelIndex row_of(EventIndex event) const;
    static EventIndex event_of(const QModelIndex& index) { return static_cast<EventIndex>(index.internalId()); }
    /// Something within the row is worth unfolding it for.
    bool should_unfold(EventIndex entry) const;
    const std::vector<EventIndex>& rows_in(EventIndex entry) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool passes(EventIndex event, CallFilter filter, const QString& text) const;
    QString text_at(EventIndex event, int column) const;
    QVariant colour_at(EventIndex event, int column) const;
    QVariant icon_at(EventIndex event, int column) const;
    QString tooltip_at(EventIndex event, int column) const;

    std::shared_ptr<const Trace> trace_;
    std::vector<bool> eventful_;
    std::vector<bool> shown_;
    bool is_searching_ = false;
    EventIndex cursor_ = no_event;
    EventIndex marked_ = no_event;
    mutable std::unordered_map<EventIndex, std::vector<EventIndex>> rows_;
};

} // namespace sweepscope::ui
