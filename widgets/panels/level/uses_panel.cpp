// The Where used panel lists where a model is used, and what a name or an ambiguous id given to Go To can mean.
#include "core/tools/inspect/destination.h"
#include "core/tools/inspect/inspection.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/destination_list.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/install.h"
#include "widgets/panels/level/open_level.h"
#include "widgets/viewport/viewport.h"

#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

namespace sweepscope::ui {
namespace {

struct ListedUses {
    std::vector<inspect::Destination> destinations;
    inspect::Fields rows;
    std::string summary;
    DatId model;
};

ListedUses results_of(std::vector<inspect::Destination> destinations, std::string summary) {
    inspect::Fields rows;
    for (const inspect::Destination& found : destinations) {
        const std::optional<Position>& at = found.position;
        rows.push_back({.name = found.label,
                        .value = at ? fmt::format("{}  {}", at->cell, format_vector(at->frame.origin, 2)) : "",
                        .copy = at ? "@teleloc " + to_string(*at) : ""});
    }
    if (destinations.size() >= inspect::destination_limit) {
        summary += " The search stopped there.";
    }
    return {std::move(destinations), std::move(rows), std::move(summary)};
}

class UsesPanel : public QWidget {
public:
    UsesPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to)
        : workspace_(workspace), viewport_(viewport), summary_(plain_label()),
          list_(new DestinationList(workspace, go_to,
                                    "Select an object or a cell, and press Ctrl+U to list where its model is used.")) {
        add_actions();
        auto* everywhere = new QToolButton;
        everywhere->setDefaultAction(workspace.actions().find("level.uses_everywhere"));
        auto* row = new QHBoxLayout;
        row->setContentsMargins(5, 2, 2, 0);
        row->addWidget(summary_, 1);
        row->addWidget(everywhere);
        QVBoxLayout* column = panel_layout(this);
        column->addLayout(row);
        column->addWidget(list_, 1);

        connect(&go_to, &GoTo::found_several, this, [this](const std::vector<inspect::Destination>& found) {
            show_results(
                results_of(found, fmt::format("{} match. The first is in view.", counted(found.size(), "thing"))));
        });
        connect(&workspace.document(), &Document::world_changed, this, [this] {
            if (const auto world = workspace_.document().world(); std::exchange(world_, world).lock() != world) {
                list_->set_destinations({}, {});
                summary_->clear();
                model_ = {};
                loaded_.clear();
            }
        });
        connect(&viewport, &Viewport::level_changed, this, [this] {
            if (auto shown = viewport_.level() != nullptr ? viewport_.level()->shown_landblocks() : loaded_;
                !shown.empty()) {
                loaded_ = std::move(shown);
            }
        });
    }

private:
    void add_actions() {
        const MenuGroup menu{workspace_.actions(), Menu::Go, 30};
        menu.add({.id = "level.uses_here",
                  .text = "Where Is This Model Used?",
                  .shortcut = "Ctrl+U",
                  .tooltip = "List the uses of the selection's model in the loaded landblocks.",
                  .icon = "binoculars"},
                 [this] { search(false); });
        menu.add({.id = "level.uses_everywhere",
                  .text = "Find Uses in the Whole World",
                  .shortcut = "Ctrl+Shift+U",
                  .tooltip = "List the uses of the selection's model in every landblock, in the background."},
                 [this] { search(true); });
    }

    void search(bool everywhere) {
        const Document& document = workspace_.document();
        if (!document.run()) {
            return;
        }
        std::ranges::sort(loaded_);
        workspace_.jobs().start(
            {.title = "Finding uses", .key = "level.uses", .owner = this},
            [level = level_of(document), element = document.selection(), last = model_, loaded = loaded_,
             everywhere](Progress& progress) {
                const DatId selected = inspect::model_of(level, element);
                const DatId model = selected ? selected : last;
                if (!model) {
                    fail("Select an object, a part, an indoor cell or a model first.");
                }
                auto found = everywhere ? inspect::find_all_uses(level, model, progress)
                                        : inspect::find_uses(level, model, loaded, progress);
                const std::string scope = everywhere ? "the whole world" : counted(loaded.size(), "loaded landblock");
                const std::string summary = fmt::format("{} has {} in {}.", model, counted(found.size(), "use"), scope);
                ListedUses results = results_of(std::move(found), summary);
                results.model = model;
                return results;
            },
            [this](ListedUses results) { show_results(std::move(results)); });
    }

    void show_results(ListedUses results) {
        model_ = results.model;
        summary_->setText(to_qt(results.summary));
        list_->set_destinations({}, {});
        list_->set_destinations(std::move(results.destinations), std::move(results.rows));
        workspace_.panels().reveal("uses");
    }

    Workspace& workspace_;
    Viewport& viewport_;
    QLabel* summary_;
    DestinationList* list_;
    std::weak_ptr<const World> world_;
    /// What the list is of, and the landblocks that were on show before a model took the view.
    DatId model_;
    std::vector<LandblockId> loaded_;
};

} // namespace

void add_uses_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.panels().add({.id = "uses",
                            .title = "Where used",
                            .area = PanelArea::Bottom,
                            .order = 80,
                            .key = 'J',
                            .tooltip = "Where a model is used, and the spawns that match a name.",
                            .height = 200},
                           new UsesPanel(workspace, viewport, go_to));
}

} // namespace sweepscope::ui
