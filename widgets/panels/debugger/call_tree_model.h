// A trace as a tree of rows. A call is one row, which stands for both its entry and its return.
#pragma once

#include "core/debug/trace.h"

#include <QAbstractItemModel>

#include <unordered_map>

namespace sweepscope::ui {

enum class CallFilter : std::uint8_t { Everything, Eventful, NotOk, Calls };

class CallTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t { Name, Result, Detail, ColumnCount };

    using QAbstractItemModel::QAbstractItemModel;

    /// A row is shown if it passes the filter and holds the text, or if a row within it does.
    void show(std::shared_ptr<const debug::Trace> trace, CallFilter filter, const QString& text);
    /// Puts the arrow on an event.
    void set_cursor(debug::EventIndex event);
    /// Tints an event's row, and those of the calls round it.
    void set_marked(debug::EventIndex event);

    /// The row of an event or, if that is filtered out, of the nearest call round it.
    QModelIndex row_of(debug::EventIndex event) const;
    static debug::EventIndex event_of(const QModelIndex& index) {
        return static_cast<debug::EventIndex>(index.internalId());
    }
    /// Something within the row is worth unfolding it for.
    bool should_unfold(debug::EventIndex entry) const;
    const std::vector<debug::EventIndex>& rows_in(debug::EventIndex entry) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    bool passes(debug::EventIndex event, CallFilter filter, const QString& text) const;
    QString text_at(debug::EventIndex event, int column) const;
    QVariant colour_at(debug::EventIndex event, int column) const;
    QVariant icon_at(debug::EventIndex event, int column) const;
    QString tooltip_at(debug::EventIndex event, int column) const;

    std::shared_ptr<const debug::Trace> trace_;
    std::vector<bool> eventful_;
    std::vector<bool> shown_;
    bool is_searching_ = false;
    debug::EventIndex cursor_ = debug::no_event;
    debug::EventIndex marked_ = debug::no_event;
    mutable std::unordered_map<debug::EventIndex, std::vector<debug::EventIndex>> rows_;
};

} // namespace sweepscope::ui
