#include "widgets/panels/view/level_view.h"

#include "core/engine/world/land_defs.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/draw/legend.h"
#include "core/tools/draw/level_display_lists.h"
#include "core/tools/draw/pick.h"
#include "core/tools/inspect/inspection.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/view/baked_display_list.h"

namespace sweepscope::ui {
namespace {

/// From further away than this, a second ring of landblocks is shown.
constexpr float wide_view_distance = 150;
/// A building stays open until the camera has moved this far from it.
constexpr float focus_leash = 50;
/// A model faces north, so it is first seen from there.
constexpr Camera model_camera{.heading = 205, .pitch = -22};

/// The work of a job that finds where an element is.
auto finding(const Document& document, const Element& element) {
    return [run = document.run(), state = document.state(), element](Progress&) {
        WorldView view(run->world(), run->scenario().rules);
        return draw::whereabouts(view, state->objects, element);
    };
}

} // namespace

LevelView::LevelView(Workspace& workspace, Viewport& viewport)
    : document_(workspace.document()), viewport_(viewport), streamer_(workspace.jobs(), viewport),
      objects_(workspace.jobs(), document_, viewport), focus_job_(workspace.jobs(), "view.focus"),
      reveal_job_(workspace.jobs(), "view.reveal"), model_job_(workspace.jobs(), "view.model") {
    viewport.set_level_provider(this);
    connect(&document_, &Document::world_changed, this, &LevelView::take_world);
    connect(&document_, &Document::run_changed, this, &LevelView::update);
    connect(&document_, &Document::trace_changed, this, &LevelView::update_objects);
    connect(&document_, &Document::opened, this, &LevelView::return_to_level);
    connect(&viewport, &Viewport::focus_changed, this, &LevelView::update);
    connect(&viewport, &Viewport::camera_changed, this, &LevelView::follow_camera);
    connect(&viewport, &Viewport::navigated, this, &LevelView::refocus_at_camera);
    connect(&viewport, &Viewport::went_to, this, [this] {
        reveal_job_.cancel();
        change([](draw::ViewSettings& settings) {
            settings.lone_model = {};
            settings.cut_raise = 0;
        });
    });
    connect(&streamer_, &LandblockStreamer::changed, this, &LevelView::update_objects);
    connect(&streamer_, &LandblockStreamer::changed, &viewport, &Viewport::level_changed);
}

LevelView::~LevelView() {
    viewport_.set_level_provider(nullptr);
}

void LevelView::change(const std::function<void(draw::ViewSettings&)>& edit) {
    const draw::ViewSettings before = settings_;
    edit(settings_);
    if (settings_ != before) {
        update();
        if (settings_.lone_model || before.lone_model) {
            update_model(settings_.lone_model != before.lone_model);
        }
        emit settings_changed();
    }
}

void LevelView::go_to_start() {
    reveal_job_.request(
        [world = world_](Progress&) {
            const std::optional<LandblockId> id = draw::starting_landblock(*world);
            WorldView view(*world);
            return id ? draw::whereabouts(view, {}, Element::of(*id)) : std::nullopt;
        },
        [this](const std::optional<draw::Whereabouts>& where) {
            if (where) {
                viewport_.go_to({where->cell, where->floor}, where->cell.is_indoors() ? 30 : 90);
            }
        });
}

void LevelView::focus_on(const Element& element) {
    if (!world_ || settings_.lone_model || element.kind == ElementKind::Landblock || reveal_job_.is_running()) {
        return;
    }
    reveal_job_.request(finding(document_, element), [this](const std::optional<draw::Whereabouts>& where) {
        // A room that is out of the picture is left to reveal, which takes the camera there too.
        if (where && where->cell.is_indoors() && where->cell != viewport_.focus().cell &&
            streamer_.shows(where->cell)) {
            viewport_.set_focus({where->cell, where->floor});
        }
    });
}

void LevelView::return_to_level() {
    if (settings_.lone_model) {
        viewport_.set_camera(camera_before_model_);
        change([](draw::ViewSettings& settings) { settings.lone_model = {}; });
    }
}

std::vector<draw::Hit> LevelView::pick(const Ray& ray) const {
    return draw::pick(lists(), ray, shown_cutaway());
}

void LevelView::reveal(const Element& element) {
    if (!world_) {
        return;
    }
    reveal_job_.cancel();
    if (const DatId model = inspect::lone_model_of(element)) {
        show_model(model);
        return;
    }
    // Framing the landblock that the user is in must not change the floor that is shown.
    const bool keeps_focus = viewport_.focus().cell && element == Element::of(viewport_.focus().cell.landblock());
    reveal_job_.request(
        finding(document_, element), [this, keeps_focus](const std::optional<draw::Whereabouts>& where) {
            if (where && where->cell) {
                viewport_.go_to(keeps_focus ? viewport_.focus() : Focus{where->cell, where->floor});
                // A margin keeps the floor round a small thing in the picture.
                viewport_.frame(where->cell.landblock(), {where->bounds.min - 0.7f, where->bounds.max + 0.7f});
            }
        });
}

bool LevelView::is_settled() const {
    return streamer_.is_settled() && objects_.is_settled() && !focus_job_.is_running() && !reveal_job_.is_running() &&
           !model_job_.is_running();
}

std::vector<LandblockId> LevelView::shown_landblocks() const {
    std::vector<LandblockId> ids;
    for (const draw::DisplayList* list : streamer_.lists()) {
        ids.push_back(list->landblock);
    }
    return ids;
}

std::vector<Problem> LevelView::drawing_problems() const {
    std::vector<Problem> problems;
    for (const draw::DisplayList* list : lists()) {
        problems.insert(problems.end(), list->problems.begin(), list->problems.end());
    }
    return problems;
}

std::vector<const draw::DisplayList*> LevelView::lists() const {
    std::vector<const draw::DisplayList*> all = streamer_.lists();
    std::ranges::copy(objects_.lists(), std::back_inserter(all));
    all.push_back(&model_list_);
    return all;
}

void LevelView::take_world() {
    if (world_ != document_.world()) {
        world_ = document_.world();
        assets_ = std::make_shared<const draw::Assets>(world_->shared_source());
        focus_landblock_.reset();
    }
}

void LevelView::update() {
    if (!world_ || !load_focus_landblock()) {
        return;
    }
    const auto [cell, point] = viewport_.focus();
    const draw::ShownSurroundings around = draw::surroundings_of(*focus_landblock_, cell, point, settings_.cut_raise);
    options_ = {
        settings_.layers, document_.run()->scenario().rules, around.extent,
        draw::isolated_cells(*focus_landblock_, cell, point + unit_z * settings_.cut_raise, settings_.isolation)};
    // Labels are no part of a landblock's list, so they must not put it out of date.
    options_.layers.clear(draw::Layer::CellIds);
    options_.layers.clear(draw::Layer::Names);
    cutaway_ = settings_.cuts_away && !settings_.lone_model ? around.cutaway : draw::Cutaway{};
    viewport_.set_cutaway(cutaway_);
    const bool hints_at_floors = options_.only_cells.empty() && !viewport_.is_looking_through();
    viewport_.set_overlay("view.cut_floors",
                          hints_at_floors ? draw::floors_cut_away(*focus_landblock_, cutaway_) : draw::Overlay{});
    const bool shells_are_lost = hints_at_floors && cutaway_.is_active() && !assets_->has_surfaces();
    viewport_.set_overlay("view.shells", shells_are_lost ? draw::shell_outlines(*focus_landblock_) : draw::Overlay{});
    viewport_.set_hud("view.legend", draw::legend_hud(settings_.layers, options_.rules));
    follow_camera();
    update_objects();
}

/// Returns whether it is there already.
bool LevelView::load_focus_landblock() {
    const LandblockId id = viewport_.focus().cell.landblock();
    if (focus_landblock_ && focus_landblock_->id == id) {
        return true;
    }
    focus_job_.request([world = world_, id](Progress&) { return world->landblock(id); },
                       [this](std::shared_ptr<const Landblock> landblock) {
                           focus_landblock_ = std::move(landblock);
                           update();
                       });
    return false;
}

void LevelView::follow_camera() {
    if (!focus_landblock_ || focus_landblock_->id != viewport_.focus().cell.landblock()) {
        return;
    }
    viewport_.set_hud("view.status", draw::view_status_hud(settings_, viewport_.focus().cell, shown_cutaway()));
    const Camera& camera = viewport_.camera();
    const bool shows_level = viewport_.focus().cell && !settings_.lone_model;
    const bool labels_cells = shows_level && settings_.layers.has(draw::Layer::CellIds);
    viewport_.set_overlay("view.cell_ids", labels_cells ? draw::cell_id_labels(*focus_landblock_, options_, cutaway_,
                                                                               camera.target.in(focus_landblock_->id))
                                                        : draw::Overlay{});
    if (!shows_level) {
        streamer_.show({});
    } else if (options_.extent == draw::Extent::Rooms || !options_.only_cells.empty()) {
        streamer_.show({world_, assets_, options_, focus_landblock_->id, 0});
    } else {
        const int radius = camera.distance > wide_view_distance ? 2 : 1;
        streamer_.show({world_, assets_, options_, camera.target.rebased().landblock, radius});
    }
}

void LevelView::update_objects() {
    objects_.update(settings_.lone_model ? nullptr : assets_, {settings_.layers, options_.rules},
                    [this](CellId cell) { return streamer_.shows(cell); });
}

void LevelView::refocus_at_camera() {
    if (!focus_landblock_ || settings_.lone_model) {
        return;
    }
    const Spot& target = viewport_.camera().target;
    const Focus& focus = viewport_.focus();
    const Vec3 point = target.in(focus_landblock_->id);
    if (focus.cell.is_indoors()) {
        const auto& rooms = focus_landblock_->env_cells;
        const auto room = std::ranges::find_if(rooms, [&](const EnvCell& cell) { return cell.point_in_cell(point); });
        if (room != rooms.end() && options_.extent == draw::Extent::Rooms) {
            viewport_.set_focus({room->id(), horizontal(point) + unit_z * floor_under(*room, point)});
        }
        if (options_.extent == draw::Extent::Rooms || length(point - focus.point) < focus_leash) {
            return;
        }
    }
    if (const LandCoord under = LandCoord::under(target.landblock, target.point); under.on_map()) {
        viewport_.set_focus({under.id(), target.in(under.id().landblock())});
    }
}

void LevelView::show_model(DatId model) {
    if (settings_.lone_model == model) {
        viewport_.frame({}, model_list_.bounds());
        return;
    }
    // It is loaded first, so that one that is missing leaves the level on show.
    reveal_job_.request([world = world_, model](Progress&) { return world->require_model(model); },
                        [this, model](const std::shared_ptr<const Model>&) {
                            camera_before_model_ = settings_.lone_model ? camera_before_model_ : viewport_.camera();
                            change([model](draw::ViewSettings& settings) { settings.lone_model = model; });
                        });
}

void LevelView::update_model(bool frame_it) {
    if (!settings_.lone_model) {
        model_job_.cancel();
        model_list_ = put_on_show(viewport_, "view.model", {});
        return;
    }
    model_job_.request(
        [world = world_, assets = assets_, settings = settings_, rules = options_.rules](Progress&) {
            return BakedDisplayList(
                draw::model_display_list(*world, *assets, settings.lone_model, {settings.layers, rules}));
        },
        [this, frame_it](BakedDisplayList baked) {
            Box bounds = baked.list.bounds();
            bounds.add(zero_vector);
            model_list_ = put_on_show(viewport_, "view.model", std::move(baked));
            if (frame_it) {
                viewport_.set_camera(model_camera);
                viewport_.frame({}, bounds);
            }
        });
}

} // namespace sweepscope::ui
