// The World map panel: the terrain from above, with the dungeons listed beside it. Both are made when first shown.
#include "core/formats/content/world_database.h"
#include "core/formats/location/place.h"
#include "core/tools/draw/world_map.h"
#include "core/tools/inspect/content_search.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/destination_list.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/install.h"
#include "widgets/panels/level/map_view.h"
#include "widgets/viewport/viewport.h"

#include <QLineEdit>
#include <QSplitter>
#include <QVBoxLayout>

#include <fmt/ranges.h>

namespace sweepscope::ui {
namespace {

class WorldMapPanel : public QSplitter {
public:
    WorldMapPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to)
        : workspace_(workspace), map_(new MapView), filter_(filter_box("Filter dungeons by id or portal")),
          list_(new DestinationList(workspace, go_to, {})) {
        auto* side = new QWidget;
        QVBoxLayout* column = panel_layout(side);
        column->addWidget(filter_);
        column->addWidget(list_, 1);
        addWidget(map_);
        addWidget(side);
        setStretchFactor(0, 1);
        setSizes({660, 220});
        const auto request = workspace.panels().when_in_front("map", [this] { refresh(); });
        const MenuGroup menu{workspace.actions(), Menu::Go, 10};
        menu.add({.id = "level.world_map",
                  .text = "World Map",
                  .shortcut = "Ctrl+M",
                  .tooltip = "Show or hide the map of the whole world and the list of dungeons.",
                  .icon = "map",
                  .toolbar = Toolbar::Main},
                 [&panels = workspace.panels(), request] {
                     panels.is_in_front("map") ? panels.hide("map") : panels.reveal("map");
                     request();
                 });

        connect(&workspace.document(), &Document::world_changed, this, request);
        connect(filter_, &QLineEdit::textChanged, this, &WorldMapPanel::show_dungeons);
        connect(map_, &MapView::picked, this, [&go_to](const OutdoorPoint& point) {
            go_to.go(Position{CellId{point.cell.landblock().terrain_record().value},
                              Frame({point.point.x, point.point.y, formats::on_the_terrain})});
        });
        connect(&viewport, &Viewport::focus_changed, this,
                [this, &viewport] { map_->set_here({viewport.focus().cell.landblock(), viewport.focus().point}); });
    }

private:
    void refresh() {
        const std::shared_ptr<const World> world = workspace_.document().world();
        if (world) {
            name_dungeons();
        }
        if (!world || std::exchange(mapped_world_, world).lock() == world) {
            return;
        }
        const auto stopped = [this] {
            mapped_world_.reset();
            map_->set_map({}, "Stopped. Close and open the map with Ctrl+M to draw it again.");
            list_->set_hint("Stopped.");
        };
        map_->set_map({}, "Drawing the map...");
        dungeons_.reset();
        list_->set_destinations({}, {});
        list_->set_hint("Looking for dungeons...");
        workspace_.jobs().start(
            {.title = "Drawing the world map", .key = "level.map", .owner = this, .gave_up = stopped},
            [world](Progress& progress) { return draw::world_map(world->source(), progress); },
            [this](draw::WorldMap map) { map_->set_map(std::move(map), "This world has no terrain."); });
        workspace_.jobs().start(
            {.title = "Listing the dungeons", .key = "level.dungeons", .owner = this, .gave_up = stopped},
            [world](Progress& progress) { return draw::find_dungeons(world->source(), progress); },
            [this](std::vector<draw::Dungeon> dungeons) {
                dungeons_ = std::move(dungeons);
                show_dungeons();
            });
    }

    void name_dungeons() {
        const auto database = workspace_.document().opened_world()->database;
        if (std::exchange(named_from_, database).lock() == database && (database || portal_names_.empty())) {
            return;
        }
        workspace_.jobs().start(
            {.key = "level.dungeon_names", .owner = this, .gave_up = [this] { named_from_.reset(); }},
            [database](Progress& progress) {
                return database ? inspect::portal_names(*database, progress) : decltype(portal_names_)();
            },
            [this](decltype(portal_names_) names) {
                portal_names_ = std::move(names);
                show_dungeons();
            });
    }

    void show_dungeons() {
        if (!dungeons_) {
            return;
        }
        const std::string wanted = to_lower(filter_->text().trimmed().toStdString());
        std::vector<inspect::Destination> places;
        inspect::Fields rows;
        for (const auto& [landblock, cells] : *dungeons_) {
            std::string name = fmt::format("0x{:04X}", landblock.value);
            if (const auto portals = portal_names_.find(landblock); portals != portal_names_.end()) {
                name += fmt::format("  {}", fmt::join(portals->second, ", "));
            }
            if (to_lower(name).find(wanted) != std::string::npos) {
                places.push_back({Element::of(landblock)});
                rows.push_back({name, counted(cells, "cell")});
            }
        }
        list_->set_hint(dungeons_->empty() ? "This world has no dungeons." : "No dungeon has such an id or portal.");
        list_->set_destinations(std::move(places), std::move(rows));
    }

    Workspace& workspace_;
    MapView* map_;
    QLineEdit* filter_;
    DestinationList* list_;
    std::weak_ptr<const World> mapped_world_;
    /// None until the search for them has ended.
    std::optional<std::vector<draw::Dungeon>> dungeons_;
    std::weak_ptr<const formats::WorldDatabase> named_from_;
    std::map<LandblockId, std::set<std::string>> portal_names_;
};

} // namespace

void add_world_map_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.panels().add({.id = "map",
                            .title = "World map",
                            .area = PanelArea::Bottom,
                            .order = 90,
                            .key = 'M',
                            .tooltip = "The whole world from above, and its dungeons. Click to go there.",
                            .height = 320},
                           new WorldMapPanel(workspace, viewport, go_to));
}

} // namespace sweepscope::ui
