#include "widgets/panels/findings/findings_model.h"

#include "core/engine/world/position.h"
#include "widgets/model/colors.h"
#include "widgets/model/icons.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

#include <QPixmap>

namespace sweepscope::ui {
namespace {

/// The shapes differ as well as the colours.
QIcon severity_icon(audit::Severity severity) {
    constexpr std::array names{"x-circle-fill", "exclamation-triangle-fill", "info-circle"};
    return icon(names.at(static_cast<std::size_t>(severity)), to_qcolor(severity_color(severity)));
}

QIcon blank_icon() {
    QPixmap blank(16, 16);
    blank.fill(Qt::transparent);
    return blank;
}

bool comes_before(const audit::Finding& a, const audit::Finding& b, int column) {
    switch (column) {
    case FindingsModel::SeverityColumn:
        return a.severity < b.severity;
    case FindingsModel::KindColumn:
        return name_of(a.kind) < name_of(b.kind);
    case FindingsModel::CellColumn:
        return a.cell < b.cell;
    case FindingsModel::PointColumn:
        return std::tie(a.where.x, a.where.y, a.where.z) < std::tie(b.where.x, b.where.y, b.where.z);
    default:
        return a.message < b.message;
    }
}

} // namespace

Color severity_color(audit::Severity severity) {
    constexpr std::array colors{colors::problem, Color::rgb(0xF2C95C), colors::quiet_text};
    return colors.at(static_cast<std::size_t>(severity));
}

void FindingsModel::set_findings(audit::Findings findings) {
    rebuild([&] {
        findings_ = std::move(findings);
        comparison_ = audit::compare_with_baseline(findings_, baseline_.value_or(audit::Findings{}));
    });
}

void FindingsModel::set_baseline(std::optional<audit::Findings> baseline) {
    baseline_ = std::move(baseline);
    set_findings(findings_);
}

void FindingsModel::set_filter(const FindingsFilter& filter) {
    rebuild([&] { filter_ = filter; });
}

void FindingsModel::sort(int column, Qt::SortOrder order) {
    rebuild([&] {
        sort_column_ = column;
        sort_order_ = order;
    });
}

void FindingsModel::rebuild(const std::function<void()>& change) {
    beginResetModel();
    change();
    const QStringList words = filter_.words.split(' ', Qt::SkipEmptyParts);
    rows_.clear();
    for (std::size_t i = 0; i < findings_.size(); ++i) {
        const auto has_word = [&](const QString& word) {
            return std::ranges::any_of(std::array{KindColumn, CellColumn, MessageColumn}, [&](Column column) {
                return text(i, column).contains(word, Qt::CaseInsensitive);
            });
        };
        if (findings_[i].severity <= filter_.least && (comparison_.is_new[i] || !filter_.only_new) &&
            std::ranges::all_of(words, has_word)) {
            rows_.push_back(i);
        }
    }
    std::ranges::stable_sort(rows_, [&](std::size_t a, std::size_t b) {
        return sort_order_ == Qt::AscendingOrder ? comes_before(findings_[a], findings_[b], sort_column_)
                                                 : comes_before(findings_[b], findings_[a], sort_column_);
    });
    endResetModel();
}

const audit::Finding* FindingsModel::finding(int row) const {
    return row >= 0 && row < rowCount() ? &findings_[rows_[row]] : nullptr;
}

QString FindingsModel::summary() const {
    const std::string compared =
        baseline_
            ? fmt::format("; {} new, {} gone", std::ranges::count(comparison_.is_new, true), comparison_.unmatched)
            : "";
    return to_qt(audit::summarise(findings_) + compared);
}

int FindingsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
}

int FindingsModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

QString FindingsModel::text(std::size_t finding, int column) const {
    const audit::Finding& found = findings_[finding];
    switch (column) {
    case SeverityColumn:
        return (baseline_ && comparison_.is_new[finding] ? "new " : "") + to_qt(name_of(found.severity));
    case KindColumn:
        return to_qt(name_of(found.kind));
    case CellColumn:
        return to_qt(to_string(found.cell));
    case PointColumn:
        return to_qt(format_vector(found.where, 1));
    default:
        return to_qt(found.message);
    }
}

QVariant FindingsModel::data(const QModelIndex& index, int role) const {
    const audit::Finding* found = finding(index.row());
    const int column = index.column();
    if (!found) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole:
        return text(rows_[index.row()], column);
    case Qt::ToolTipRole:
        return plain_tooltip(to_qt(found->message) +
                             (found->scenario ? "\nDouble-click to see it happen in the debugger." : ""));
    case Qt::DecorationRole:
        if (column == MessageColumn) {
            // A blank keeps the other messages in line.
            return found->scenario ? icon("play-fill") : blank_icon();
        }
        return column == SeverityColumn ? severity_icon(found->severity) : QVariant();
    case Qt::FontRole:
        return column == CellColumn || column == PointColumn ? theme::fixed_font() : QVariant();
    case link_role:
        return column == CellColumn ? element_link(Element::of(found->cell)) : QVariant();
    case copy_role:
        return column == PointColumn ? to_qt("@teleloc " + to_string(Position{found->cell, Frame(found->where)}))
                                     : QVariant();
    default:
        return {};
    }
}

QVariant FindingsModel::headerData(int section, Qt::Orientation /*orientation*/, int role) const {
    constexpr std::array titles{"Severity", "Kind", "Cell", "Point", "What is wrong"};
    return role == Qt::DisplayRole && section >= 0 && section < ColumnCount ? titles.at(section) : QVariant();
}

} // namespace sweepscope::ui
