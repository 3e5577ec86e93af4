#include "widgets/model/property_tree.h"

#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

#include <QHeaderView>

namespace sweepscope::ui {
namespace {

void fill_property_row(QTreeWidgetItem& row, const Property& property, const QFont& fixed) {
    const QColor colour = property.changed ? theme::changed : property.colour;
    const QString whole = property.value.isEmpty() ? property.name : property.name + ": " + property.value;
    const QString tooltip = plain_tooltip(property.tooltip.isEmpty() ? whole : whole + "\n" + property.tooltip);
    row.setText(0, property.name);
    row.setForeground(0, property.children.empty() ? theme::dim_text : theme::text);
    row.setData(0, copy_role, property.copy.isEmpty() ? property.value : property.copy);
    row.setToolTip(0, tooltip);
    row.setText(1, property.value);
    row.setData(1, Qt::ForegroundRole, colour.isValid() ? QVariant(colour) : QVariant());
    row.setData(1, Qt::FontRole, property.value.contains("0x") ? QVariant(fixed) : QVariant());
    row.setData(1, link_role, property.link);
    row.setData(1, copy_role, property.copy);
    row.setToolTip(1, tooltip);
    row.setFirstColumnSpanned(property.value.isEmpty());
}

/// Rows are reused, which keeps their folding and makes stepping cheap.
void fill_property_rows(QTreeWidgetItem& parent, const std::vector<Property>& properties, const QFont& fixed) {
    while (std::cmp_greater(parent.childCount(), properties.size())) {
        delete parent.child(parent.childCount() - 1);
    }
    int index = 0;
    for (const Property& property : properties) {
        QTreeWidgetItem* row = index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
        const bool is_new = row->text(0) != property.name || row->childCount() == 0;
        fill_property_row(*row, property, fixed);
        fill_property_rows(*row, property.children, fixed);
        if (is_new && !property.children.empty()) {
            row->setExpanded(!property.folded);
        }
        ++index;
    }
}

} // namespace

PropertyTree::PropertyTree(Workspace& workspace, const QString& hint) : hint_(show_hint_when_empty(this, hint)) {
    setColumnCount(2);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(11);
    setUniformRowHeights(true);
    enable_copying(this);
    enable_links(this, workspace);
    connect(this, &QTreeView::expanded, this, &PropertyTree::fit_names, Qt::QueuedConnection);
}

void PropertyTree::set_properties(const std::vector<Property>& properties) {
    fill_property_rows(*invisibleRootItem(), properties, theme::fixed_font());
    fit_names();
}

void PropertyTree::set_hint(const QString& hint) {
    hint_->setText(hint);
}

void PropertyTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fit_names();
}

void PropertyTree::fit_names() {
    setColumnWidth(0, std::min(sizeHintForColumn(0) + 6, viewport()->width() * 48 / 100));
}

} // namespace sweepscope::ui
