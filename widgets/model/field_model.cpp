#include "widgets/model/field_model.h"

#include "core/base/error.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

namespace sweepscope::ui {
namespace {

/// Places and models are gone to. The rest are near what is already in view, and are only selected.
QString field_link(const Field& field, FieldStyle style) {
    if (!field.other_link.empty()) {
        return to_qt(field.other_link);
    }
    const Element& element = field.link;
    const bool is_elsewhere = element.kind == ElementKind::Cell || element.kind == ElementKind::Landblock ||
                              element.kind == ElementKind::Record ||
                              (element.kind == ElementKind::Object && element.object->id());
    return is_elsewhere && style == FieldStyle::Properties ? "goto:" + to_qt(to_string(element))
                                                           : element_link(element);
}

} // namespace

struct FieldModel::Node {
    Field field;
    Node* parent = nullptr;
    int row = 0;
    /// The number of the last fetch of its children; 0 before the first.
    std::uint64_t fetch = 0;
    std::vector<std::unique_ptr<Node>> children;
};

FieldModel::FieldModel(Jobs& jobs, FieldStyle style, QObject* parent)
    : QAbstractItemModel(parent), jobs_(jobs), style_(style), fixed_font_(theme::fixed_font()),
      root_(std::make_unique<Node>()) {}

FieldModel::~FieldModel() = default;

void FieldModel::set_fields(Fields fields) {
    fill({}, std::move(fields));
}

const Field& FieldModel::field(const QModelIndex& index) const {
    return node(index).field;
}

FieldModel::Node& FieldModel::node(const QModelIndex& index) const {
    return index.isValid() ? *static_cast<Node*>(index.internalPointer()) : *root_;
}

void FieldModel::fill(const QModelIndex& parent, Fields fields) {
    std::vector<QPersistentModelIndex> opened;
    merge(parent, std::move(fields), opened);
    emit filled(opened);
}

void FieldModel::merge(const QModelIndex& parent, Fields fields, std::vector<QPersistentModelIndex>& opened) {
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

void FieldModel::update(const QModelIndex& index, Field field, std::vector<QPersistentModelIndex>& opened) {
    Node& row = node(index);
    if (field.open && !row.field.open) {
        opened.emplace_back(index);
    }
    Fields children = std::exchange(field.children, {});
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
                return Fields{inspect::warning_field("Problem", error.what())};
            }
        },
        [this, place = QPersistentModelIndex(parent), fetch = row.fetch](Fields fields) {
            if (place.isValid() && node(place).fetch == fetch) {
                fill(place, std::move(fields));
            }
        });
}

QVariant FieldModel::colour(const QModelIndex& index) const {
    const Field& row = field(index);
    const bool is_value = index.column() == 1;
    if (row.warning || (is_value && row.mark != inspect::Emphasis::None)) {
        return row.mark == inspect::Emphasis::Good ? theme::good : theme::changed;
    }
    const bool is_dim = style_ == FieldStyle::List ? is_value : !is_value && !hasChildren(index);
    return is_dim ? QVariant(theme::dim_text) : QVariant();
}

QVariant FieldModel::data(const QModelIndex& index, int role) const {
    const Field& row = field(index);
    const bool is_value = index.column() == 1;
    const bool has_links = style_ != FieldStyle::List;
    const std::string& text = is_value ? row.value : row.name;
    switch (role) {
    case Qt::DisplayRole:
        return to_qt(text);
    case Qt::ToolTipRole:
        return plain_tooltip(to_qt(row.name + (row.value.empty() ? "" : ": " + row.value) + "\n" + row.help).trimmed());
    case Qt::FontRole:
        return text.starts_with("0x") ? QVariant(fixed_font_) : QVariant();
    case Qt::ForegroundRole:
        return colour(index);
    case link_role:
        return is_value && has_links ? field_link(row, style_) : QString();
    case copy_role:
        return to_qt(row.copy.empty() && has_links ? row.value : row.copy);
    default:
        return {};
    }
}

} // namespace sweepscope::ui
