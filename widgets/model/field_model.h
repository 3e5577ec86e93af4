// A FieldModel shows a tree of Field as names and values. Rows that are made on demand come from a job.
#pragma once

#include "core/tools/inspect/field.h"

#include <QAbstractItemModel>
#include <QFont>

#include <memory>

namespace sweepscope::ui {

class Jobs;

using inspect::Field;
using inspect::Fields;

enum class FieldStyle : std::uint8_t {
    Properties, // values are links, which go to what is far away
    Values,     // values are links, which only select
    List,       // a row as a whole stands for its element
};

class FieldModel : public QAbstractItemModel {
    Q_OBJECT

public:
    FieldModel(Jobs& jobs, FieldStyle style, QObject* parent);
    ~FieldModel() override;

    /// Rows that keep their name and place are updated where they stand, so a view keeps their folding.
    void set_fields(Fields fields);
    /// Without its children.
    const Field& field(const QModelIndex& index) const;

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

    QVariant colour(const QModelIndex& index) const;
    Node& node(const QModelIndex& index) const;
    void fill(const QModelIndex& parent, Fields fields);
    void merge(const QModelIndex& parent, Fields fields, std::vector<QPersistentModelIndex>& opened);
    void update(const QModelIndex& index, Field field, std::vector<QPersistentModelIndex>& opened);

    Jobs& jobs_;
    FieldStyle style_;
    QFont fixed_font_;
    std::unique_ptr<Node> root_;
    std::uint64_t fetches_ = 0;
};

} // namespace sweepscope::ui
