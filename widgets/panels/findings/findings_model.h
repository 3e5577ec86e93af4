// The findings as a table, filtered and compared with a baseline.
#pragma once

#include "core/model/surfaces/color.h"
#include "core/tools/audit/finding.h"

#include <QAbstractTableModel>

namespace sweepscope::ui {

struct FindingsFilter {
    audit::Severity least = audit::Severity::Note;
    /// Each word must be in the kind, the cell or the message.
    QString words;
    bool only_new = false;
};

Color severity_color(audit::Severity severity);

class FindingsModel : public QAbstractTableModel {
public:
    enum Column : std::uint8_t { SeverityColumn, KindColumn, CellColumn, PointColumn, MessageColumn, ColumnCount };

    using QAbstractTableModel::QAbstractTableModel;

    const audit::Findings& findings() const { return findings_; }
    void set_findings(audit::Findings findings);
    void set_baseline(std::optional<audit::Findings> baseline);
    void set_filter(const FindingsFilter& filter);

    /// Null if there is no such row.
    const audit::Finding* finding(int row) const;

    /// "7 errors, 1 warning, 0 notes; 2 new, 1 gone".
    QString summary() const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    void sort(int column, Qt::SortOrder order) override;

private:
    QString text(std::size_t finding, int column) const;
    /// Makes `change`, and lists the rows again.
    void rebuild(const std::function<void()>& change);

    audit::Findings findings_;
    std::optional<audit::Findings> baseline_;
    audit::BaselineComparison comparison_;
    FindingsFilter filter_;
    int sort_column_ = SeverityColumn;
    Qt::SortOrder sort_order_ = Qt::AscendingOrder;
    std::vector<std::size_t> rows_;
};

} // namespace sweepscope::ui
