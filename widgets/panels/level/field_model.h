// A FieldModel shows a tree of inspect::Field as names and values. Rows that are made on demand come from a job.
#pragma once

#include "core/tools/inspect/field.h"

#include <QAbstractItemModel>
#include <QFont>

#include <memory>

namespace sweepscope::ui {

class Jobs;

class FieldModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// With `has_links`, values are links; otherwise a row as a whole stands for its element.
    FieldModel(Jobs& jobs, bool has_links, QObject* parent);
    ~FieldModel() override;

    /// Rows that keep their name and place are updated where they stand, so a view keeps their folding.
    void set_fields(inspect::Fields fields);
    /// Without its children.
    const inspect::Field& field(const QModelIndex& index) const;

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& index) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& /*parent*/ = {}) const override { return 2; }
    bool hasChildren(const QModelIndex& parent = {}) const override;
    bool canFetchMore(const QModelIndex& parent) const override;
    void fetchMore(const QModelIndex& parent) override;
    QVariant data(const QModelIndex& index, int role) const override;

signals:
    /// Rows have come or changed. Those of `opened` ask to be unfolded.
    void filled(const std::vector<QPersistentModelIndex>& opened);

private:
    struct Node;

    Node& node(const QModelIndex& index) const;
    void fill(const QModelIndex& parent, inspect::Fields fields);
    void merge(const QModelIndex& parent, inspect::Fields fields, std::vector<QPersistentModelIndex>& opened);
    void update(const QModelIndex& index, inspect::Field field, std::vector<QPersistentModelIndex>& opened);

    Jobs& jobs_;
    bool has_links_;
    QFont fixed_font_;
    std::unique_ptr<Node> root_;
    std::uint64_t fetches_ = 0;
};

} // namespace sweepscope::ui
