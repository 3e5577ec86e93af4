// A FieldTree is the view of a FieldModel. It makes rows on demand, and so holds any number.
#pragma once

#include "widgets/model/field_model.h"

#include <QTreeView>

class QLabel;

namespace sweepscope::ui {

class Workspace;

class FieldTree : public QTreeView {
    Q_OBJECT

public:
    /// `hint` says what would fill the tree while it is empty.
    FieldTree(Workspace& workspace, FieldStyle style, const QString& hint);

    FieldModel& fields() const { return *model_; }
    void set_fields(Fields fields) { model_->set_fields(std::move(fields)); }
    void set_hint(const QString& hint);
    /// Moves to a row for the program's own reasons, so without `picked`.
    void show_row(const QModelIndex& index);

signals:
    /// The user clicked a row, or moved to it with the keys.
    void picked(const QModelIndex& row);
    /// The user double-clicked it, or pressed Return.
    void chosen(const QModelIndex& row);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_columns();

    FieldModel* model_;
    FieldStyle style_;
    QLabel* hint_ = nullptr;
};

} // namespace sweepscope::ui
