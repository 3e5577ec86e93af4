#include "widgets/model/field_tree.h"

#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace sweepscope::ui {

FieldTree::FieldTree(Workspace& workspace, FieldStyle style, const QString& hint)
    : model_(new FieldModel(workspace.jobs(), style, this)), style_(style) {
    setModel(model_);
    hint_ = show_hint_when_empty(this, hint);
    setHeaderHidden(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setIndentation(11);
    setExpandsOnDoubleClick(style != FieldStyle::List);
    header()->setResizeContentsPrecision(200);
    enable_copying(this);
    enable_links(this, workspace);
    wrap_last_column(this);
    connect(model_, &FieldModel::filled, this, [this](const std::vector<QPersistentModelIndex>& opened) {
        // With a layout pending, unfolding a row costs nothing.
        scheduleDelayedItemsLayout();
        for (const QPersistentModelIndex& row : opened) {
            expand(row);
        }
        for (int row = 0; style_ == FieldStyle::Values && row < model_->rowCount(); ++row) {
            setFirstColumnSpanned(row, {}, model_->field(model_->index(row, 0)).value.empty());
        }
        fit_columns();
    });
    connect(this, &QTreeView::expanded, this, [this](const QModelIndex& row) {
        if (!model_->field(row).open) {
            fit_columns();
        }
    });
    connect(this, &QTreeView::clicked, this, &FieldTree::picked);
    connect(this, &QTreeView::doubleClicked, this, &FieldTree::chosen);
    connect(this, &FieldTree::chosen, this, [this, &workspace](const QModelIndex& row) {
        const QString link = row.siblingAtColumn(1).data(link_role).toString();
        if (!link.isEmpty() && row.column() == 0 && !model_->hasChildren(row)) {
            workspace.follow_link(link);
        }
    });
}

void FieldTree::set_hint(const QString& hint) {
    hint_->setText(hint);
}

void FieldTree::show_row(const QModelIndex& index) {
    if (index.isValid() && !viewport()->rect().intersects(visualRect(index))) {
        scrollTo(index, PositionAtCenter);
    }
    setCurrentIndex(index);
}

void FieldTree::keyPressEvent(QKeyEvent* event) {
    const QPersistentModelIndex before = currentIndex();
    if (before.isValid() && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit chosen(currentIndex().siblingAtColumn(0));
        return;
    }
    QTreeView::keyPressEvent(event);
    if (currentIndex().isValid() && currentIndex() != before) {
        emit picked(currentIndex());
    }
}

void FieldTree::resizeEvent(QResizeEvent* event) {
    QTreeView::resizeEvent(event);
    fit_columns();
}

void FieldTree::fit_columns() {
    const int widest_percent = style_ == FieldStyle::List ? 64 : 48;
    const int width = std::min(sizeHintForColumn(0) + 6, viewport()->width() * widest_percent / 100);
    setColumnWidth(0, width);
    setColumnWidth(1, viewport()->width() - width);
}

} // namespace sweepscope::ui
