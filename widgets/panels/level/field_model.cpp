#include "widgets/panels/level/field_model.h"

#include "core/base/error.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

namespace sweepscope::ui {
namespace {

/// Places and models are gone to. The rest are near what is already in view, and are only selected.
QString field_link(const Element& element) {
    const bool is_elsewhere = element.kind == ElementKind::Cell || element.kind == ElementKind::Landblock ||
                              element.kind == ElementKind::Record ||
                              (element.kind == ElementKind::Object && element.object->id());
    return is_elsewhere ? "goto:" + to_qt(to_string(element)) : element_link(element);
}

} // namespace

struct FieldModel::Node {
    inspect::Field field;
    Node* parent = nullptr;
    int row = 0;
    /// The number of the last fetch of its children; 0 before the first.
    std::uint64_t fetch = 0;
    std::vector<std::unique_ptr<Node>> children;
};

FieldModel::FieldModel(Jobs& jobs, bool has_links, QObject* parent)
    : QAbstractItemModel(parent), jobs_(jobs), has_links_(has_links), fixed_font_(theme::fixed_font()),
      root_(std::make_unique<Node>()) {}

FieldModel::~FieldModel() = default;

void FieldModel::set_fields(inspect::Fields fields) {
    fill({}, std::move(fields));
}

const inspect::Field& FieldModel::field(const QModelIndex& index) const {
    return node(index).field;
}

FieldModel::Node& FieldModel::node(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *root_;
}

void FieldModel::fill(const QModelIndex& parent, inspect::Fields fields) {
    std::vector<QPersistentModelIndex> opened;
    merge(parent, std::move(fields), opened);
    emit filled(opened);
}

void FieldModel::merge(const QModelIndex& parent, inspect::Fields fields, std::vector<QPersistentModelIndex>& opened) {
    Node& owner = node(parent);
    const int count = static_cast<int>(fields.size());
    int kept = 0;
    while (kept < std::min(count, rowCount(parent)) && owner.children[kept]->field.name == fields[kept].name) {
        ++kept;
    }
    if (kept < rowCount(parent)) {
        beginRemoveRows(parent, kept, rowCount(parent) - 1);
        owner.children.resize(kept);
        endRemoveRows();
    }
    if (kept < count) {
        beginInsertRows(parent, kept, count - 1);
        for (int row = kept; row < count; ++row) {
            owner.children.push_back(std::make_unique<Node>(Node{.parent = &owner, .row = row}));
        }
        endInsertRows();
    }
    for (int row = 0; row < count; ++row) {
        update(index(row, 0, parent), std::move(fields[row]), opened);
    }
    if (kept > 0) {
        emit dataChanged(index(0, 0, parent), index(kept - 1, 1, parent));
    }
}

void FieldModel::update(const QModelIndex& index, inspect::Field field, std::vector<QPersistentModelIndex>& opened) {
    Node& row = node(index);
    if (field.open && !row.field.open) {
        opened.emplace_back(index);
    }
    inspect::Fields children = std::exchange(field.children, {});
    row.field = std::move(field);
    if (row.field.more && row.fetch != 0) {
        fetchMore(index);
    } else {
        row.fetch = 0;
        merge(index, std::move(children), opened);
    }
}

QModelIndex FieldModel::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, node(parent).children[row].get()) : QModelIndex();
}

QModelIndex FieldModel::parent(const QModelIndex& index) const {
    Node* above = node(index).parent;
    return above == nullptr || above == root_.get() ? QModelIndex() : createIndex(above->row, 0, above);
}

int FieldModel::rowCount(const QModelIndex& parent) const {
    return parent.column() > 0 ? 0 : static_cast<int>(node(parent).children.size());
}

bool FieldModel::hasChildren(const QModelIndex& parent) const {
    return rowCount(parent) > 0 || (parent.column() == 0 && node(parent).field.more);
}

bool FieldModel::canFetchMore(const QModelIndex& parent) const {
    return parent.column() == 0 && node(parent).field.more && node(parent).fetch == 0;
}

void FieldModel::fetchMore(const QModelIndex& parent) {
    Node& row = node(parent);
    if (!row.field.more) {
        return;
    }
    row.fetch = ++fetches_;
    jobs_.start(
        {.owner = this, .lasts = Lasts::Window},
        [more = row.field.more](Progress&) {
            try {
                return more();
            } catch (const Error& error) {
                return inspect::Fields{inspect::warning_field("Problem", error.what())};
            }
        },
        [this, place = QPersistentModelIndex(parent), fetch = row.fetch](inspect::Fields fields) {
            if (place.isValid() && node(place).fetch == fetch) {
                fill(place, std::move(fields));
            }
        });
}

QVariant FieldModel::data(const QModelIndex& index, int role) const {
    const inspect::Field& row = field(index);
    const bool is_value = index.column() == 1;
    const std::string& text = is_value ? row.value : row.name;
    switch (role) {
    case Qt::DisplayRole:
        return to_qt(text);
    case Qt::ToolTipRole:
        return plain_tooltip(to_qt(row.value.empty() ? row.name : row.name + ": " + row.value));
    case Qt::FontRole:
        return text.starts_with("0x") ? QVariant(fixed_font_) : QVariant();
    case Qt::ForegroundRole:
        if (row.warning) {
            return theme::changed;
        }
        return is_value != has_links_ && !(has_links_ && hasChildren(index)) ? QVariant(theme::dim_text) : QVariant();
    case link_role:
        return is_value && has_links_ ? field_link(row.link) : QString();
    case copy_role:
        return to_qt(row.copy.empty() && has_links_ ? row.value : row.copy);
    default:
        return {};
    }
}

} // namespace sweepscope::ui
