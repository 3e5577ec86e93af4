// The ObjectView shows the spawns and the movers, in their poses at the cursor's tick.
#pragma once

#include "core/tools/draw/assets.h"
#include "core/tools/draw/display_list.h"
#include "core/tools/draw/layers.h"
#include "widgets/model/serial_job.h"

#include <set>

namespace sweepscope::ui {

class Document;
class Viewport;

class ObjectView {
public:
    ObjectView(Jobs& jobs, const Document& document, Viewport& viewport);

    /// `shows` says whether a cell is in the picture. With no assets, nothing is shown.
    void update(const std::shared_ptr<const draw::Assets>& assets, const draw::DisplayOptions& options,
                const std::function<bool(CellId)>& shows);

    bool is_settled() const;
    std::vector<const draw::DisplayList*> lists() const { return {&still_.list, &stirring_.list, &movers_.list}; }

private:
    struct Contents {
        std::shared_ptr<const draw::Assets> assets;
        draw::DisplayOptions options;
        std::vector<Obstacle> obstacles;

        bool operator==(const Contents&) const = default;
    };
    struct Group {
        Group(Jobs& jobs, const char* named) : name(named), job(jobs, named) {}

        std::string name;
        SerialJob job;
        Contents contents;
        draw::DisplayList list;
    };

    void note_stirring_spawns();
    void show(Group& group, Contents contents);
    void show_names(draw::Layers layers);

    const Document& document_;
    Viewport& viewport_;
    /// A town's spawns are too many to bake at every tick, so the few that have been seen to move are kept apart.
    Group still_;
    Group stirring_;
    Group movers_;
    std::set<ObjectId> stirring_ids_;
};

} // namespace sweepscope::ui
