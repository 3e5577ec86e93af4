// The LandblockStreamer keeps the landblocks round the camera on show, loading them one at a time in the background.
#pragma once

#include "core/engine/world/world.h"
#include "core/tools/draw/assets.h"
#include "core/tools/draw/display_list.h"
#include "core/tools/draw/layers.h"
#include "core/tools/draw/streaming.h"

#include <QObject>

namespace sweepscope::ui {

class Jobs;
class Viewport;

class LandblockStreamer : public QObject {
    Q_OBJECT

public:
    /// What is to be on show. With no world, nothing is.
    struct Wanted {
        std::shared_ptr<const World> world;
        std::shared_ptr<const draw::Assets> assets;
        draw::DisplayOptions options;
        LandblockId center;
        int radius = 0;

        bool operator==(const Wanted&) const = default;
    };

    LandblockStreamer(Jobs& jobs, Viewport& viewport) : jobs_(jobs), viewport_(viewport) {}

    /// A landblock that is out of date stays on show until it has been made anew.
    void show(Wanted wanted);

    bool is_settled() const;
    std::vector<const draw::DisplayList*> lists() const;
    /// Whether what stands in this cell belongs in the picture.
    bool shows(CellId cell) const;

signals:
    void changed();

private:
    struct Block {
        int edition = 0;
        draw::DisplayList list;
    };

    void advance();
    void load(LandblockId id);

    Jobs& jobs_;
    Viewport& viewport_;
    Wanted wanted_;
    /// Counts the changes that put every landblock out of date.
    int edition_ = 0;
    draw::StreamPlanner planner_;
    std::map<LandblockId, Block> blocks_;
    LandblockId loading_;
};

} // namespace sweepscope::ui
