#include "core/model/trace/trace_queries.h"
#include "core/tools/draw/placed_tree.h"
#include "core/tools/explain/event_text.h"
#include "widgets/model/colors.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/panels/sweep/sweep_panel.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

constexpr std::array tree_kinds{ElementKind::PhysicsNode, ElementKind::CellNode, ElementKind::DrawingNode};
constexpr int node_role = Qt::UserRole;
constexpr int polygon_role = Qt::UserRole + 1;
constexpr const char* no_tree_hint = "Select a room, an object or a building, or step into a sweep's search of one.";

QString node_text(const dat::BspNode& node, std::int32_t index, const char* side) {
    if (!node.is_leaf()) {
        return to_qt(fmt::format("{}node {}", side, index));
    }
    return to_qt(fmt::format("{}leaf {}{}", side, index, node.solid != 0 ? ", solid" : ""));
}

QString node_tooltip(const dat::BspNode& node) {
    const std::string plane =
        fmt::format(", plane ({}) d {}", format_vector(node.plane.normal), format_number(node.plane.d));
    return plain_tooltip(to_qt(dat::to_string(node.tag) + (node.is_leaf() ? "" : plane) + ", " +
                               counted(node.polygons.size(), "polygon")));
}

// It shows the tree of whichever changed last: the selection, or the search that the cursor is in.
class BspPanel : public SweepPanel {
public:
    explicit BspPanel(Workspace& workspace) : SweepPanel(workspace) {
        kinds_->addItems({"Physics", "Cell", "Drawing"});
        kinds_->setToolTip("Which of its trees to show. Only a room has a cell tree, which bounds its volume.");
        parts_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        title_->setMargin(4);
        rows_->setColumnCount(2);
        rows_->setHeaderHidden(true);
        rows_->setIndentation(9);
        rows_->setUniformRowHeights(true);
        rows_->header()->setStretchLastSection(false);
        rows_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
        rows_->setColumnWidth(1, 78);
        enable_copying(rows_);
        hint_ = show_hint_when_empty(rows_, no_tree_hint);
        auto* choices = new QHBoxLayout;
        choices->addWidget(kinds_);
        choices->addWidget(parts_, 1);
        QVBoxLayout* column = panel_layout(this);
        column->addLayout(choices);
        column->addWidget(title_);
        column->addWidget(rows_, 1);

        connect(kinds_, &QComboBox::activated, this, [this] { request_refresh(); });
        connect(parts_, &QComboBox::activated, this,
                [this](int part) { document().select(Element::of_part(*tree_.owner.object, part)); });
        connect(rows_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* row) { add_children(*row); });
        connect(rows_, &QTreeWidget::itemSelectionChanged, this, [this] { select_row(); });
        connect(&document(), &Document::selection_changed, this, [this] { follows_selection_ = true; });
        connect(&document(), &Document::cursor_changed, this, [this] { follows_selection_ = false; });
        connect(&document(), &Document::world_changed, this, [this] { stale_ = true; });
    }

private:
    draw::Overlay refresh() override {
        const QScopedValueRollback guard(refreshing_, true);
        const Element selection = document().selection();
        const auto selected_kind = std::ranges::find(tree_kinds, selection.kind) - tree_kinds.begin();
        if (selection != std::exchange(last_selection_, selection) && selected_kind < std::ssize(tree_kinds)) {
            kinds_->setCurrentIndex(static_cast<int>(selected_kind));
        }
        const Element owner = wanted_owner();
        const ElementKind kind = tree_kinds.at(kinds_->currentIndex());
        if (std::exchange(stale_, false) || owner != tree_.owner || kind != tree_.kind) {
            show_tree(draw::load_tree(view(), objects(), owner, kind));
        }
        const std::optional<std::int32_t> visiting = mark_visits();

        const bool is_selected =
            selection.kind == kind && selection.parent() == owner && selection.index < tree_.nodes.size();
        const auto drawn =
            is_selected && (follows_selection_ || !visiting) ? static_cast<std::int32_t>(selection.index) : visiting;
        if (!drawn) {
            return {};
        }
        // A polygon's row that the user has just chosen stays chosen.
        if (is_selected || !follows_selection_) {
            rows_->setCurrentItem(&reveal(*drawn));
        }
        return draw::node_overlay(view(), objects(), tree_, *drawn);
    }

    // At the end of a tick, the search that matters is the one that hit something.
    std::optional<Traversal> current_traversal() const {
        if (shown() == no_event) {
            return std::nullopt;
        }
        const bool whole_tick = document().cursor().event == no_event;
        const EventIndex hit = last_hit(trace(), shown());
        auto found = whole_tick ? std::nullopt : traversal_at(trace(), shown());
        return found || hit == no_event ? found : traversal_at(trace(), hit);
    }

    Element wanted_owner() const {
        const auto traversal = current_traversal();
        const Element searched = traversal ? traversal->call.subject : Element{};
        const Element& selected = document().selection();
        const Element own_cell = shown() == no_event ? Element{} : Element::of(trace().state_at(shown()).check_cell);
        for (const Element& element :
             {follows_selection_ ? selected : searched, searched, selected, tree_.owner, own_cell}) {
            if (const Element owner = draw::tree_owner(view(), objects(), element)) {
                return owner;
            }
        }
        return {};
    }

    void show_tree(draw::PlacedTree tree) {
        tree_ = std::move(tree);
        marked_.clear();
        rows_->clear();
        node_rows_.assign(tree_.nodes.size(), nullptr);
        parts_->clear();
        const Obstacle* obstacle = tree_.owner.object ? find_obstacle(view(), objects(), *tree_.owner.object) : nullptr;
        for (std::size_t part = 0; obstacle && part < obstacle->object.model->parts.size(); ++part) {
            parts_->addItem(to_qt(fmt::format("Part {}, {}", part, obstacle->object.model->parts[part].mesh->id)));
        }
        parts_->setEnabled(obstacle != nullptr);
        parts_->setCurrentIndex(static_cast<int>(tree_.owner.part.value_or(0)));
        title_->setText(to_qt(fmt::format("{}: {}", obstacle ? name_of_object(obstacle->object) : describe(tree_.owner),
                                          counted(tree_.nodes.size(), "node"))));
        title_->setVisible(static_cast<bool>(tree_.owner));
        hint_->setText(tree_.owner ? "It has no tree of this kind." : no_tree_hint);
        if (!tree_.nodes.empty()) {
            add_node(*rows_->invisibleRootItem(), 0, "");
            node_rows_[0]->setExpanded(true);
        }
    }

    void add_node(QTreeWidgetItem& parent, std::int32_t index, const char* side) {
        if (index == dat::BspNode::none) {
            return;
        }
        const dat::BspNode& node = tree_.nodes[index];
        auto* row = node_rows_[index] = new QTreeWidgetItem(&parent, {node_text(node, index, side)});
        row->setData(0, node_role, index);
        row->setToolTip(0, node_tooltip(node));
        if (std::max(node.pos_node, node.neg_node) != dat::BspNode::none || !node.polygons.empty()) {
            row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        }
    }

    void add_children(QTreeWidgetItem& row) {
        if (row.childCount() > 0) {
            return;
        }
        const dat::BspNode& node = tree_.nodes.at(row.data(0, node_role).toInt());
        for (const std::uint16_t id : node.polygons) {
            (new QTreeWidgetItem(&row, {QString("polygon %1").arg(id)}))->setData(0, polygon_role, id);
        }
        add_node(row, node.pos_node, "+ ");
        add_node(row, node.neg_node, "− ");
    }

    QTreeWidgetItem& reveal(std::int32_t index) {
        if (const std::int32_t parent = tree_.parents.at(index); parent != dat::BspNode::none) {
            unfold(reveal(parent));
        }
        return *node_rows_[index];
    }

    void unfold(QTreeWidgetItem& row) {
        add_children(row);
        row.setExpanded(true);
    }

    void mark(QTreeWidgetItem& row, EventIndex event, bool is_hit) {
        const explain::EventText text = explain::event_text(trace(), event);
        const QColor usual = event > shown() ? theme::disabled_text : theme::link;
        row.setText(1, to_qt(text.result));
        row.setToolTip(1, plain_tooltip(to_qt(text.detail.text())));
        row.setForeground(1, is_hit && event <= shown() ? result_qcolor(TransitionState::Collided) : usual);
        marked_.push_back(&row);
    }

    void mark_polygons(QTreeWidgetItem& leaf, std::span<const TestedPolygon> tested) {
        unfold(leaf);
        for (const TestedPolygon& polygon : tested) {
            for (int child = 0; child < leaf.childCount(); ++child) {
                if (leaf.child(child)->data(0, polygon_role) == QVariant(polygon.test.polygon)) {
                    mark(*leaf.child(child), polygon.event, polygon.test.outcome == PolygonOutcome::Hit);
                }
            }
        }
    }

    // Returns the node that the cursor is at, while it is within the search.
    std::optional<std::int32_t> mark_visits() {
        for (QTreeWidgetItem* row : std::exchange(marked_, {})) {
            row->setText(1, {});
            row->setToolTip(1, {});
        }
        if (shown() == no_event || tree_.kind != ElementKind::PhysicsNode || tree_.nodes.empty()) {
            return std::nullopt;
        }
        std::optional<Traversal> traversal = current_traversal();
        if (!traversal || traversal->call.subject != tree_.owner) {
            const auto earlier = traversals_of(trace(), tree_.owner, {0, shown() + 1});
            traversal = earlier.empty() ? std::nullopt : std::optional(earlier.back());
        }
        std::optional<std::int32_t> visiting;
        for (const VisitedNode& visited : traversal ? traversal->nodes : std::vector<VisitedNode>()) {
            if (visited.visit.node < 0 || visited.visit.node >= std::ssize(tree_.nodes)) {
                continue;
            }
            QTreeWidgetItem& row = reveal(visited.visit.node);
            mark(row, visited.event, visited.visit.outcome == NodeOutcome::Solid);
            if (!visited.polygons.empty()) {
                mark_polygons(row, visited.polygons);
            }
            if (visited.event <= shown() && trace().extent(traversal->entry).contains(shown())) {
                visiting = visited.visit.node;
            }
        }
        return visiting;
    }

    void select_row() {
        const QTreeWidgetItem* row = rows_->selectedItems().value(0);
        if (!row || refreshing_) {
            return;
        }
        const QVariant polygon = row->data(0, polygon_role);
        document().select(polygon.isValid() ? tree_.owner.member(tree_.polygon_kind(), polygon.toUInt())
                                            : tree_.owner.member(tree_.kind, row->data(0, node_role).toUInt()));
    }

    QComboBox* kinds_ = new QComboBox;
    QComboBox* parts_ = new QComboBox;
    QLabel* title_ = plain_label();
    QTreeWidget* rows_ = new QTreeWidget;
    QLabel* hint_ = nullptr;
    draw::PlacedTree tree_;
    std::vector<QTreeWidgetItem*> node_rows_; // null until the node's parent is unfolded
    std::vector<QTreeWidgetItem*> marked_;
    Element last_selection_;
    bool follows_selection_ = false;
    bool stale_ = true;
    bool refreshing_ = false;
};

} // namespace

SweepPanel* make_bsp_panel(Workspace& workspace) {
    return new BspPanel(workspace);
}

} // namespace sweepscope::ui
