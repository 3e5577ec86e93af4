// The records of a capture that pass a filter, as a sortable table.
#pragma once

#include "core/tools/captures/filter.h"
#include "widgets/panels/capture/capture_session.h"

#include <QAbstractTableModel>

namespace sweepscope::ui {

class CaptureTable : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column : std::uint8_t {
        TickColumn,
        NameColumn,
        MoverColumn,
        CellColumn,
        AskedColumn,
        WentColumn,
        VerdictColumn,
        CauseColumn,
        ColumnCount
    };

    using QAbstractTableModel::QAbstractTableModel;

    /// Either pointer may be null.
    void show(std::shared_ptr<const captures::ReplayedCapture> capture,
              std::shared_ptr<const captures::CaptureDiagnosis> diagnosis, const captures::Filter& filter);

    /// The records' indices, in the order of the rows.
    const std::vector<std::size_t>& records() const { return records_; }
    /// -1 if it is filtered out.
    int row_of(std::size_t record) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    std::string text(std::size_t record, int column) const;
    std::string cause(std::size_t record) const;
    void sort_records();

    std::shared_ptr<const captures::ReplayedCapture> capture_;
    std::shared_ptr<const captures::CaptureDiagnosis> diagnosis_;
    std::vector<std::size_t> records_;
    int sort_column_ = -1; // the file's order
    Qt::SortOrder sort_order_ = Qt::AscendingOrder;
};

QColor agreement_colour(captures::Agreement agreement);

} // namespace sweepscope::ui
