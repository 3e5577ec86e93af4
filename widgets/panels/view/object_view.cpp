#include "widgets/panels/view/object_view.h"

#include "core/tools/draw/level_display_lists.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/document.h"
#include "widgets/panels/view/baked_display_list.h"

namespace sweepscope::ui {
namespace {

constexpr std::size_t most_stirring = 32;
/// Labels show through walls, so only a few of the objects on the focus's own floor are named.
constexpr std::size_t most_names = 5;
constexpr float name_reach = 12;
constexpr float name_height_reach = 2.5f;

} // namespace

ObjectView::ObjectView(Jobs& jobs, const Document& document, Viewport& viewport)
    : document_(document), viewport_(viewport), still_(jobs, "view.spawns"), stirring_(jobs, "view.stirring"),
      movers_(jobs, "view.movers") {}

void ObjectView::update(const std::shared_ptr<const draw::Assets>& assets, const draw::DisplayOptions& options,
                        const std::function<bool(CellId)>& shows) {
    Contents still{assets, {options.layers, options.rules}, {}};
    Contents stirring = still;
    Contents movers = still;
    if (const std::shared_ptr<const State> state = assets ? document_.state() : nullptr) {
        note_stirring_spawns();
        for (const Obstacle& obstacle : state->objects.all()) {
            const Object& object = obstacle.object;
            if (state->find_body(object.id())) {
                movers.obstacles.push_back(obstacle);
            } else if (options.layers.has(draw::Layer::Spawns) && shows(object.position.cell)) {
                (stirring_ids_.contains(object.id()) ? stirring : still).obstacles.push_back(obstacle);
            }
        }
    }
    show(still_, std::move(still));
    show(stirring_, std::move(stirring));
    show(movers_, std::move(movers));
    show_names(options.layers);
}

bool ObjectView::is_settled() const {
    return !still_.job.is_running() && !stirring_.job.is_running() && !movers_.job.is_running();
}

void ObjectView::note_stirring_spawns() {
    for (const Obstacle& shown : still_.contents.obstacles) {
        const Obstacle* now = document_.state()->objects.find(shown.object.id());
        if (now && now->object != shown.object) {
            stirring_ids_.insert(shown.object.id());
        }
    }
    if (stirring_ids_.size() > most_stirring) {
        stirring_ids_.clear();
    }
}

void ObjectView::show(Group& group, Contents contents) {
    if (contents == group.contents) {
        return;
    }
    group.contents = contents;
    group.job.request(
        [contents = std::move(contents), are_movers = &group == &movers_](Progress&) {
            if (contents.obstacles.empty()) {
                return BakedDisplayList();
            }
            const LandblockId landblock = contents.obstacles.front().object.position.cell.landblock();
            return BakedDisplayList(draw::objects_display_list(*contents.assets, contents.obstacles, are_movers,
                                                               landblock, contents.options));
        },
        [this, &group](BakedDisplayList baked) { group.list = put_on_show(viewport_, group.name, std::move(baked)); });
}

void ObjectView::show_names(draw::Layers layers) {
    const Focus& focus = viewport_.focus();
    draw::Overlay names{focus.cell.landblock(), draw::Occlusion::Hidden};
    std::multimap<float, const Object*> nearest;
    for (const Group* group : {&movers_, &stirring_, &still_}) {
        for (const Obstacle& obstacle : group->contents.obstacles) {
            const Vec3 offset = obstacle.object.position.origin_in(names.landblock) - focus.point;
            if (layers.has(draw::Layer::Names) && length(offset) < name_reach &&
                std::abs(offset.z) < name_height_reach) {
                nearest.emplace(length(offset), &obstacle.object);
            }
        }
    }
    for (const auto& [distance, object] : nearest) {
        const std::string_view name = document_.run()->name_of(object->id());
        if (!name.empty() && names.labels.size() < most_names) {
            const float height = std::max(object->model->height * object->scale, 0.5f);
            draw::add_label(names, object->position.origin_in(names.landblock) + unit_z * height, std::string(name),
                            colors::quiet_text);
        }
    }
    viewport_.set_overlay("view.names", std::move(names));
}

} // namespace sweepscope::ui
