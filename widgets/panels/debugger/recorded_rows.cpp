#include "widgets/panels/debugger/recorded_rows.h"

#include "core/tools/captures/side_by_side.h"
#include "core/tools/explain/phrases.h"
#include "widgets/model/colors.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recorded_side.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"

#include <QHeaderView>

namespace sweepscope::ui {

RecordedRows::RecordedRows(Workspace& workspace) {
    setObjectName("compare.recorded");
    setColumnCount(3);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setAllColumnsShowFocus(true);
    header()->setSectionResizeMode(QHeaderView::Stretch);
    header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);
    enable_copying(this);
    connect(this, &QTreeWidget::itemSelectionChanged, this, [this, &workspace] {
        if (!selectedItems().isEmpty()) {
            workspace.document().set_event(selectedItems().front()->data(0, Qt::UserRole).toUInt());
        }
    });
}

void RecordedRows::show_record(const std::shared_ptr<const RecordedSide>& side,
                               const std::shared_ptr<const Trace>& trace) {
    if (side == side_ && trace == trace_) {
        return;
    }
    side_ = side;
    trace_ = trace;
    clear();
    setHeaderLabels({"", to_qt(capitalised(explain::rules_name(trace->rules))), "Your engine"});
    const QTreeWidgetItem* first_differing = nullptr;
    for (const captures::ComparedRow& row : captures::side_by_side(*side->answer, *trace)) {
        const QString indent(2 * row.depth, ' ');
        auto* item =
            new QTreeWidgetItem(this, {to_qt(row.label), indent + to_qt(row.own), indent + to_qt(row.recorded)});
        item->setData(0, Qt::UserRole, row.event);
        for (int column = 0; column < columnCount(); ++column) {
            item->setToolTip(column, plain_tooltip(item->text(column).trimmed()));
            if (row.differs) {
                item->setBackground(column, to_qcolor(colors::other_run.faded(first_differing ? 0.12f : 0.45f)));
            }
        }
        if (row.differs && first_differing == nullptr) {
            first_differing = item;
        }
    }
    scrollToItem(first_differing, PositionAtCenter);
}

} // namespace sweepscope::ui
