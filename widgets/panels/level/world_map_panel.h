// The World map panel: the terrain from above, with the dungeons listed beside it. Both are made when first shown.
#pragma once

#include "core/formats/content/world_database.h"
#include "core/tools/draw/world_map.h"

#include <QSplitter>

class QLineEdit;

namespace sweepscope {
class World;
}

namespace sweepscope::ui {

class DestinationList;
class GoTo;
class MapView;
class Viewport;
class Workspace;

class WorldMapPanel : public QSplitter {
public:
    WorldMapPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to);

private:
    void refresh();
    void name_dungeons();
    void show_dungeons();

    Workspace& workspace_;
    MapView* map_;
    QLineEdit* filter_;
    DestinationList* list_;
    std::weak_ptr<const World> mapped_world_;
    std::vector<draw::Dungeon> dungeons_;
    std::weak_ptr<const formats::WorldDatabase> named_from_;
    std::map<LandblockId, std::set<std::string>> portal_names_;
};

} // namespace sweepscope::ui
