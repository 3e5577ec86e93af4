#include "widgets/panels/capture/capture_table.h"

#include "widgets/model/colors.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"

#include <algorithm>

namespace sweepscope::ui {
namespace {

using captures::Agreement;

struct CaptureHeading {
    const char* title;
    const char* tooltip;
};

constexpr std::array<CaptureHeading, CaptureTable::ColumnCount> capture_headings{{
    {"Tick", "The capture's own count of time, or else the record's place in it. In a log, its line."},
    {"Name", "What the capture calls the record."},
    {"Mover", "The other engine's id for the mover."},
    {"Cell", "The cell in which the sweep starts."},
    {"Asked", "The distance to the target, in metres."},
    {"Went", "The distance that the other engine went, in metres."},
    {"Retail", "Whether retail gives the same answer, and how far apart the two ends are."},
    {"Cause", "The retail function that the difference is put down to."},
}};

std::string verdict_text(const captures::RecordCheck& verdict) {
    if (verdict.agreement != Agreement::Differs) {
        constexpr std::array words{"matches", "", "cannot tell", "not replayed"};
        return words.at(static_cast<std::size_t>(verdict.agreement));
    }
    return verdict.gap >= 0.001f ? fmt::format("differs {} m", format_number(verdict.gap)) : "differs";
}

// A number that is none sorts last.
double sortable(double value) {
    return std::isnan(value) ? std::numeric_limits<double>::infinity() : value;
}

std::pair<double, double> number_key(const captures::Entry& entry, const captures::RecordCheck& verdict, int column) {
    switch (column) {
    case CaptureTable::MoverColumn:
        return {entry.mover.value, 0};
    case CaptureTable::CellColumn:
        return {entry.cell.value, 0};
    case CaptureTable::AskedColumn:
        return {sortable(entry.wanted.value_or(-1)), 0};
    case CaptureTable::WentColumn:
        return {sortable(entry.moved.value_or(-1)), 0};
    case CaptureTable::VerdictColumn:
        return {static_cast<int>(verdict.agreement), sortable(verdict.gap)};
    default:
        return {static_cast<double>(entry.tick.value_or(0)), 0};
    }
}

template <class Key>
void sort_by(std::vector<std::size_t>& records, Qt::SortOrder order, const Key& key) {
    std::vector<std::pair<std::invoke_result_t<Key, std::size_t>, std::size_t>> keyed;
    keyed.reserve(records.size());
    for (const std::size_t record : records) {
        keyed.emplace_back(key(record), record);
    }
    order == Qt::AscendingOrder ? std::ranges::sort(keyed) : std::ranges::sort(keyed, std::greater{});
    std::ranges::transform(keyed, records.begin(), [](const auto& entry) { return entry.second; });
}

} // namespace

QColor agreement_colour(Agreement agreement) {
    if (agreement == Agreement::CannotTell || agreement == Agreement::NotReplayed) {
        return theme::changed;
    }
    return agreement == Agreement::Matches ? theme::text : to_qcolor(colors::other_run).lighter(120);
}

void CaptureTable::show(std::shared_ptr<const captures::ReplayedCapture> capture,
                        std::shared_ptr<const captures::CaptureDiagnosis> diagnosis, const captures::Filter& filter) {
    beginResetModel();
    capture_ = std::move(capture);
    diagnosis_ = std::move(diagnosis);
    records_ = capture_ ? filter_records(capture_->listing, capture_->checks, filter) : std::vector<std::size_t>();
    sort_records();
    endResetModel();
}

int CaptureTable::row_of(std::size_t record) const {
    const auto found = std::ranges::find(records_, record);
    return found == records_.end() ? -1 : static_cast<int>(found - records_.begin());
}

int CaptureTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(records_.size());
}

int CaptureTable::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant CaptureTable::data(const QModelIndex& index, int role) const {
    const std::size_t record = records_.at(index.row());
    const int column = index.column();
    const bool is_number = column == TickColumn || column == AskedColumn || column == WentColumn;
    switch (role) {
    case Qt::DisplayRole:
        return to_qt(text(record, column));
    case Qt::ToolTipRole:
        return column == NameColumn || column == CauseColumn ? plain_tooltip(to_qt(text(record, column))) : QVariant();
    case Qt::FontRole:
        return is_number || column == MoverColumn || column == CellColumn ? theme::fixed_font() : QVariant();
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignVCenter | (is_number ? Qt::AlignRight : Qt::AlignLeft));
    case Qt::ForegroundRole:
        if (column == WentColumn && capture_->listing.entries[record].stuck()) {
            return theme::changed;
        }
        return column == VerdictColumn ? agreement_colour(capture_->checks[record].agreement) : QVariant();
    default:
        return {};
    }
}

QVariant CaptureTable::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || (role != Qt::DisplayRole && role != Qt::ToolTipRole)) {
        return {};
    }
    return role == Qt::DisplayRole ? capture_headings.at(section).title : capture_headings.at(section).tooltip;
}

void CaptureTable::sort(int column, Qt::SortOrder order) {
    beginResetModel();
    sort_column_ = column;
    sort_order_ = order;
    sort_records();
    endResetModel();
}

std::string CaptureTable::text(std::size_t record, int column) const {
    const captures::Entry& entry = capture_->listing.entries[record];
    switch (column) {
    case TickColumn:
        return std::to_string(entry.tick.value_or(0));
    case NameColumn:
        return entry.name;
    case MoverColumn:
        return entry.mover ? to_string(entry.mover) : "";
    case CellColumn:
        return entry.cell ? to_string(entry.cell) : "";
    case AskedColumn:
        return entry.wanted ? fmt::format("{:.3f}", *entry.wanted) : "";
    case WentColumn:
        return entry.moved ? fmt::format("{:.3f}", *entry.moved) : "";
    case VerdictColumn:
        return verdict_text(capture_->checks[record]);
    default:
        return cause(record);
    }
}

std::string CaptureTable::cause(std::size_t record) const {
    const captures::Cause* cause = diagnosis_ ? diagnosis_->cause_of(record) : nullptr;
    return cause ? captures::title_of(*cause) : "";
}

void CaptureTable::sort_records() {
    if (sort_column_ == NameColumn || sort_column_ == CauseColumn) {
        sort_by(records_, sort_order_, [this](std::size_t record) { return text(record, sort_column_); });
    } else if (sort_column_ >= 0) {
        sort_by(records_, sort_order_, [this](std::size_t record) {
            return number_key(capture_->listing.entries[record], capture_->checks[record], sort_column_);
        });
    }
}

} // namespace sweepscope::ui
