#include "widgets/panels/level/go_to.h"

#include "core/formats/content/server_spawns.h"
#include "core/tools/draw/highlight.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/open_level.h"
#include "widgets/viewport/viewport.h"

#include <QApplication>
#include <QClipboard>
#include <QLineEdit>

namespace sweepscope::ui {
namespace {

constexpr const char* arrival_overlay = "level.arrival";
constexpr float indoor_distance = 12;
constexpr float outdoor_distance = 24;
/// Keeps the floor round a small thing in the picture.
constexpr float framing_margin = 1.5f;
constexpr qsizetype longest_pasted_name = 80;

struct Arrival {
    std::vector<inspect::Destination> destinations;
    /// Of the first.
    std::optional<draw::Whereabouts> where;
};

} // namespace

GoTo::GoTo(Workspace& workspace, Viewport& viewport) : workspace_(workspace), viewport_(viewport) {
    add_location_box();
    add_actions();
    workspace.add_link_handler("goto", [this](const QString& text) { go(text); });
    workspace.add_paste_handler(90, [this](const QString& text) { return paste(text); });

    Document& document = workspace.document();
    connect(&document, &Document::selection_changed, this, [this] { viewport_.clear_overlay(arrival_overlay); });
    connect(&document, &Document::opened, this, [this, &document] {
        if (!document.keeps_camera() && !box_->hasFocus()) {
            box_->clear();
        }
    });
    connect(&document, &Document::failed, this, [this] { waiting_ = nullptr; });
    // Queued, so that it comes after whatever else moves the camera for a new document.
    connect(&document, &Document::run_changed, this, &GoTo::start_waiting_search, Qt::QueuedConnection);
}

void GoTo::add_location_box() {
    box_ = filter_box("Go to: @teleloc, id, 42.1N 33.6E, name");
    box_->setObjectName("location");
    box_->setToolTip("Paste a @teleloc string or a line that holds one, map coordinates, the id of a cell, landblock, "
                     "spawn or model, a spawn's name, a wcid or @telepoi NAME (Ctrl+G).");
    box_->setMaxLength(static_cast<int>(formats::location_length_limit));
    box_->setMinimumWidth(120);
    box_->setMaximumWidth(320);
    connect(box_, &QLineEdit::returnPressed, this, [this] {
        if (workspace_.attempt([this] { go(box_->text()); })) {
            viewport_.take_keyboard();
        }
    });
    workspace_.actions().add_widget(Toolbar::Main, Menu::Go, 10, box_);
}

void GoTo::add_actions() {
    const MenuGroup menu{workspace_.actions(), Menu::Go, 10};
    menu.add({.id = "level.go_to",
              .text = "Go To...",
              .shortcut = "Ctrl+G",
              .tooltip = "Type a @teleloc string, map coordinates, an id or a spawn's name."},
             [this] {
                 box_->setFocus();
                 box_->selectAll();
             });
    menu.add({.id = "level.copy_location",
              .text = "Copy Location",
              .shortcut = "Ctrl+Shift+C",
              .tooltip = "Copy a @teleloc string for the selected object, or else for the place in view."},
             [this] { copy_location(); });
}

void GoTo::copy_location() {
    const Document& document = workspace_.document();
    if (!document.run() || !viewport_.focus().cell) {
        return;
    }
    const std::optional<ObjectRef>& ref = document.selection().object;
    const Obstacle* obstacle = ref ? find_obstacle(*document.view(), document.state()->objects, *ref) : nullptr;
    const Position position = obstacle != nullptr ? obstacle->object.position
                                                  : Position{viewport_.focus().cell, Frame(viewport_.focus().point)};
    const QString text = to_qt("@teleloc " + to_string(position));
    QApplication::clipboard()->setText(text);
    workspace_.notify("Copied " + text);
}

bool GoTo::paste(const QString& text) {
    if (text.trimmed().isEmpty()) {
        return false;
    }
    const formats::Location location = formats::parse_location(text.toStdString());
    if (std::holds_alternative<formats::SpawnName>(location) && text.trimmed().size() > longest_pasted_name) {
        return false;
    }
    go(location);
    return true;
}

void GoTo::go(const QString& text) {
    if (!workspace_.document().run() && !workspace_.document().is_opening()) {
        fail("There is no world to go there in. Open your dats, or the demo world, first.");
    }
    go(formats::parse_location(text.toStdString()));
}

void GoTo::go(const formats::Location& location) {
    start([location](const inspect::Level& level, Progress& progress) {
        return inspect::find_destinations(level, location, progress);
    });
}

void GoTo::go(const inspect::Destination& destination) {
    start([destination](const inspect::Level& /*level*/, Progress& /*progress*/) { return std::vector{destination}; });
}

void GoTo::go(const Position& position, const std::optional<Camera>& camera) {
    go(formats::Location(position));
    camera_ = camera;
}

void GoTo::go_to_sql() {
    start([here = viewport_.focus().cell.landblock()](const inspect::Level& level, Progress& /*progress*/) {
        return inspect::find_sql_start(level, here);
    });
}

void GoTo::start(Search search) {
    if (!has_current_world(workspace_.document())) {
        workspace_.document().require_current_run(); // or it would wait for ever
    }
    waiting_ = std::move(search);
    camera_.reset();
    start_waiting_search();
}

void GoTo::start_waiting_search() {
    Document& document = workspace_.document();
    if (!has_current_world(document)) {
        return;
    }
    if (const Element awaited = std::exchange(awaited_selection_, {})) {
        document.select(awaited);
    }
    if (!waiting_) {
        return;
    }
    workspace_.jobs().start(
        {.title = "Going there", .key = "level.go_to", .owner = this},
        [level = level_of(document), search = std::exchange(waiting_, nullptr)](Progress& progress) {
            Arrival arrival{search(level, progress)};
            if (!arrival.destinations.empty()) {
                WorldView view(*level.world, level.rules);
                arrival.where = draw::whereabouts(view, *level.objects, arrival.destinations.front().element);
            }
            return arrival;
        },
        [this](const Arrival& arrival) {
            if (!arrival.destinations.empty()) {
                arrive(arrival.destinations.front(), arrival.where);
            } else {
                load_spawns(viewport_.focus().cell.landblock());
            }
            if (arrival.destinations.size() > 1) {
                emit found_several(arrival.destinations);
            }
        });
}

void GoTo::arrive(const inspect::Destination& destination, const std::optional<draw::Whereabouts>& where) {
    const Element& element = destination.element;
    const bool is_point = destination.position && (!element.object || !where);
    workspace_.document().select(element);
    if (is_point) {
        const Position& position = *destination.position;
        viewport_.go_to({position.cell, position.frame.origin},
                        position.cell.is_indoors() ? indoor_distance : outdoor_distance);
        mark(position);
    } else if (where && where->cell) {
        viewport_.go_to({where->cell, where->floor});
        viewport_.frame(where->cell.landblock(),
                        {where->bounds.min - framing_margin, where->bounds.max + framing_margin});
    } else {
        viewport_.reveal(element);
    }
    if (camera_) {
        viewport_.set_camera(*camera_);
    }
    if (!destination.note.empty()) {
        workspace_.notify(to_qt(destination.note));
    }
    if (element.kind != ElementKind::Record && load_spawns(viewport_.focus().cell.landblock())) {
        awaited_selection_ = element;
    }
}

void GoTo::mark(const Position& position) {
    const Vec3& origin = position.frame.origin;
    draw::Overlay overlay{position.cell.landblock()};
    draw::add_circle(overlay, origin, unit_z, 0.48f, {colors::mover});
    draw::add_arrow(overlay, origin, origin + position.frame.forward(), {colors::mover});
    draw::add_dot(overlay, origin, colors::mover);
    viewport_.set_overlay(arrival_overlay, std::move(overlay));
}

bool GoTo::load_spawns(LandblockId landblock) {
    Document& document = workspace_.document();
    const auto database = has_current_world(document) ? document.opened_world()->database : nullptr;
    if (!database || !std::ranges::binary_search(database->landblocks(), landblock)) {
        return false;
    }
    const std::vector<LandblockId> in_play =
        formats::landblocks_in_play(database->landblocks(), document.scenario().world.sql_landblocks);
    if (std::ranges::binary_search(in_play, landblock)) {
        return false;
    }
    change_world_source(document, to_qt(fmt::format("Load Spawns of {}", landblock)),
                        [landblock](WorldSource& source) { source.sql_landblocks.push_back(landblock); });
    return true;
}

} // namespace sweepscope::ui
