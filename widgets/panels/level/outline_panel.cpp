// The outline lists the landblocks and all that is in them. It selects, and follows the selection.
#include "core/tools/inspect/outline.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/field_tree.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/install.h"
#include "widgets/panels/level/open_level.h"
#include "widgets/viewport/viewport.h"

#include <QLineEdit>
#include <QVBoxLayout>
#include <QWidget>

#include <memory>

namespace sweepscope::ui {
namespace {

QModelIndex find_outline_row(const FieldModel& model, const QModelIndex& parent, const Element& element) {
    for (int row = 0; row < model.rowCount(parent); ++row) {
        const QModelIndex index = model.index(row, 0, parent);
        if (model.field(index).link == element) {
            return index;
        }
        if (const QModelIndex below = find_outline_row(model, index, element); below.isValid()) {
            return below;
        }
    }
    return {};
}

/// The object, cell or landblock that an element is a piece of.
Element outlined_owner(const Element& element) {
    if (element.object) {
        return Element::of(*element.object);
    }
    return element.kind == ElementKind::Landblock ? element : Element::of(element.cell);
}

class OutlinePanel : public QWidget {
public:
    OutlinePanel(Workspace& workspace, Viewport& viewport, GoTo& go_to)
        : workspace_(workspace), viewport_(viewport), filter_(filter_box("Filter by name or id")),
          tree_(new FieldTree(workspace, FieldStyle::List, "Open a folder of dats to see its landblocks.")) {
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(filter_);
        column->addWidget(tree_, 1);
        const MenuGroup menu{workspace.actions(), Menu::Go, 30};
        menu.add({.id = "level.filter_outline",
                  .text = "Filter the Outline",
                  .shortcut = "Ctrl+Shift+F",
                  .tooltip = "Find cells, objects and spawns in the outline by name or id."},
                 [this] {
                     workspace_.panels().reveal("outline");
                     filter_->setFocus();
                     filter_->selectAll();
                 });
        follow_document();
        follow_clicks(go_to);
    }

private:
    void follow_document() {
        const Document& document = workspace_.document();
        const auto request = workspace_.panels().when_in_front("outline", [this] { refresh(); });
        const auto seek = workspace_.panels().when_in_front("outline", [this] { follow_selection(); });
        connect(&document, &Document::run_changed, this, request);
        connect(filter_, &QLineEdit::textChanged, this, request);
        connect(&viewport_, &Viewport::focus_changed, this, [this, request] {
            const LandblockId now = viewport_.focus().cell.landblock();
            if (std::exchange(focus_, now) != now) {
                request();
            }
        });
        connect(&document, &Document::selection_changed, this, [this, seek] {
            is_seeking_ = true;
            seek();
        });
        connect(&tree_->fields(), &FieldModel::filled, this, seek);
    }

    void follow_clicks(GoTo& go_to) {
        Document& document = workspace_.document();
        connect(tree_, &FieldTree::picked, this, [this, &document](const QModelIndex& row) {
            if (const Element element = tree_->fields().field(row).link) {
                document.select(element);
            }
        });
        connect(tree_, &FieldTree::chosen, this, [this, &go_to](const QModelIndex& row) {
            const QModelIndex first = row.siblingAtColumn(0);
            const Element element = tree_->fields().field(row).link;
            tree_->setExpanded(first, element || !tree_->isExpanded(first));
            if (element) {
                go_to.go(element);
            }
        });
    }

    void refresh() {
        const Document& document = workspace_.document();
        if (!document.run()) {
            return;
        }
        if (listed_world_.lock() != document.world()) {
            list_landblocks();
            return;
        }
        focus_ = viewport_.focus().cell.landblock();
        const QString filter = filter_->text().simplified();
        workspace_.jobs().start(
            {.key = "level.outline", .owner = this},
            [level = level_of(document), index = index_, words = filter.toStdString(),
             focus = focus_](Progress& progress) {
                const std::vector<LandblockId> ids = inspect::outlined_landblocks(*index, focus);
                if (!words.empty()) {
                    return inspect::filtered_outline(level, ids, words, progress);
                }
                inspect::Fields rows = inspect::outline(level, ids);
                for (inspect::Field& row : rows) {
                    row.open = row.link == Element::of(focus);
                }
                rows.push_back(inspect::all_landblocks_row(level, index));
                return rows;
            },
            [this, filter](inspect::Fields rows) {
                if (std::exchange(shown_filter_, filter) != filter) {
                    tree_->set_fields({});
                    is_seeking_ = true;
                }
                tree_->set_hint(filter.isEmpty() ? "There is no landblock here."
                                                 : "Nothing in these landblocks matches.");
                tree_->set_fields(std::move(rows));
            });
    }

    void list_landblocks() {
        const std::shared_ptr<const World> world = workspace_.document().world();
        tree_->set_fields({});
        tree_->set_hint("Listing the landblocks...");
        workspace_.jobs().start(
            {.key = "level.outline", .owner = this}, [world](Progress&) { return inspect::index_landblocks(*world); },
            [this, world](inspect::LandblockIndex index) {
                listed_world_ = world;
                index_ = std::make_shared<const inspect::LandblockIndex>(std::move(index));
                refresh();
            });
    }

    void follow_selection() {
        const Document& document = workspace_.document();
        if (!is_seeking_ || !document.run()) {
            return;
        }
        FieldModel& model = tree_->fields();
        const auto landblock = inspect::landblock_of(level_of(document), document.selection());
        const QModelIndex found =
            landblock ? find_outline_row(model, {}, outlined_owner(document.selection())) : QModelIndex();
        is_seeking_ = landblock && !found.isValid();
        tree_->show_row(found);
        // Its rows arrive later, and the search is then made again.
        const QModelIndex holder = is_seeking_ ? find_outline_row(model, {}, Element::of(*landblock)) : QModelIndex();
        if (holder.isValid() && model.canFetchMore(holder)) {
            model.fetchMore(holder);
        }
    }

    Workspace& workspace_;
    Viewport& viewport_;
    QLineEdit* filter_;
    FieldTree* tree_;
    /// The world whose landblocks these are.
    std::weak_ptr<const World> listed_world_;
    std::shared_ptr<const inspect::LandblockIndex> index_;
    LandblockId focus_;
    QString shown_filter_;
    /// The selection has not been found among the rows yet.
    bool is_seeking_ = false;
};

} // namespace

void add_outline_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.panels().add(
        {.id = "outline",
         .title = "Outline",
         .area = PanelArea::Left,
         .order = 20,
         .key = 'O',
         .tooltip = "The landblocks with their buildings, cells and objects. Double-click to go to one."},
        new OutlinePanel(workspace, viewport, go_to));
}

} // namespace sweepscope::ui
