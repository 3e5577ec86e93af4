#include "widgets/panels/editing/scenario_commands.h"

#include "core/formats/content/ace_log.h"
#include "core/formats/content/spawn_probes.h"
#include "core/formats/location/place.h"
#include "core/model/scenario/edits.h"
#include "core/model/scenario/new_actors.h"
#include "core/tools/captures/capture_format.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/draw/picked_position.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/editor.h"
#include "widgets/panels/editing/playback.h"
#include "widgets/viewport/viewport.h"

#include <QInputDialog>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

/// Long enough for a door to swing, and for a crowd to close in.
constexpr double swing_seconds = 1.5;
constexpr double crowd_seconds = 3;

Tick ticks_later(const Scenario& scenario, Tick tick, double seconds) {
    return std::min(tick_limit, tick + static_cast<Tick>(seconds * scenario.tick_rate));
}

Action first_action_for(const Scenario& scenario, ObjectId actor) {
    if (scenario.find_mover(actor) != nullptr) {
        return input::Hold{.keys = {Key::Forward, Key::Run}};
    }
    const Probe* probe = scenario.find_probe(actor);
    return probe ? Action(input::Aim{std::get<ChaseCamera>(probe->kind).aim}) : Action(input::MoveDoor{});
}

} // namespace

ScenarioCommands::ScenarioCommands(Workspace& workspace, Viewport& viewport, Editor& editor, Playback& playback)
    : workspace_(workspace), document_(workspace.document()), viewport_(viewport), editor_(editor),
      playback_(playback) {
    add_edit_actions();
    add_actor_actions();
    add_tick_actions();
    // Before the captures, which would open what @myloc prints as a log.
    workspace.add_paste_handler(5, [this](const QString& text) { return paste_locations(text); });
    viewport.add_tool(this);
    connect(&editor, &Editor::item_changed, this, &ScenarioCommands::enable_actions);
    connect(&document_, &Document::scenario_changed, this, &ScenarioCommands::enable_actions);
    connect(&document_, &Document::trace_changed, this, &ScenarioCommands::enable_actions);
    enable_actions();
}

void ScenarioCommands::add_command(const MenuGroup& menu, const ActionSpec& spec, std::function<void()> command,
                                   std::function<bool()> is_possible) {
    conditions_.emplace_back(menu.add(spec, std::move(command)), std::move(is_possible));
}

void ScenarioCommands::add_edit_actions() {
    const MenuGroup menu{workspace_.actions(), Menu::Edit, 30};
    add_command(
        menu,
        {.id = "edit.duplicate",
         .text = "Duplicate",
         .shortcut = "Ctrl+D",
         .tooltip = "Copy the selected mover, probe or spawn with its inputs, and put it beside the first."},
        [this] { duplicate(); }, [this] { return static_cast<bool>(editor_.item().actor()); });
    add_command(
        menu,
        {.id = "edit.delete",
         .text = "Delete",
         .shortcut = "Del",
         .tooltip = "Remove the selected mover, probe, spawn, input or expectation.",
         .icon = "trash"},
        [this] { remove(); }, [this] { return editor_.item().kind != ItemKind::Scenario; });
    add_command(
        menu,
        {.id = "edit.drop",
         .text = "Drop to the Floor",
         .shortcut = "Ctrl+K, D",
         .tooltip = "Lower the selected mover, probe or spawn until it stands on something."},
        [this] { drop_to_floor(); },
        [this] { return !anchors_of(document_.scenario(), *document_.run(), editor_.item().actor()).empty(); });
}

void ScenarioCommands::add_actor_actions() {
    const MenuGroup menu{workspace_.actions(), Menu::Scenario, 10};
    const auto has_mover = [this] { return static_cast<bool>(mover_in_hand()); };
    add_command(
        menu,
        {.id = "scenario.add_camera",
         .text = "Add Chase Camera",
         .shortcut = "Ctrl+K, V",
         .tooltip = "Put retail's chase camera behind the mover.",
         .icon = "camera-video"},
        [this] { add_probe("Add Chase Camera", add_chase_camera); }, has_mover);
    add_command(
        menu,
        {.id = "scenario.surround",
         .text = "Surround with Creatures...",
         .shortcut = "Ctrl+K, S",
         .tooltip = "Have a server pack remote creatures round the mover, from the cursor's tick on.",
         .icon = "people-fill"},
        [this] { surround_mover(); }, has_mover);
    add_command(
        menu,
        {.id = "scenario.add_sight",
         .text = "Add Sight Probe",
         .shortcut = "Ctrl+K, L",
         .tooltip = "Ask whether the mover can see or hit the nearest other mover, by the sweep that ACE makes.",
         .icon = "binoculars"},
        [this] { add_probe("Add Sight Probe", add_sight_probe); },
        [this] { return mover_in_hand() && document_.scenario().movers.size() > 1; });
}

void ScenarioCommands::add_tick_actions() {
    const MenuGroup inputs{workspace_.actions(), Menu::Scenario, 20};
    add_command(
        inputs,
        {.id = "scenario.swing_door",
         .text = "Open or Close Door",
         .shortcut = "O",
         .tooltip = "Swing the selected door in the tick after the cursor's. A double click on it does the same.",
         .icon = "door-closed"},
        [this] { swing_door(editor_.item().actor()); }, [this] { return is_door(editor_.item().actor()); });
    add_command(
        inputs,
        {.id = "scenario.add_input",
         .text = "Add Input",
         .shortcut = "Ctrl+K, I",
         .tooltip = "Give the selected mover, door or chase camera an input in the tick after the cursor's."},
        [this] { add_input_at_cursor(); },
        [this] {
            const Probe* probe = document_.scenario().find_probe(editor_.item().actor());
            return probe ? std::holds_alternative<ChaseCamera>(probe->kind) : editor_.item().actor() || mover_in_hand();
        });
    const MenuGroup expectations{workspace_.actions(), Menu::Scenario, 30};
    add_command(
        expectations,
        {.id = "scenario.expect",
         .text = "Expect This",
         .shortcut = "Ctrl+T",
         .tooltip = "Turn the state of the cursor's mover or probe in this tick into expectations.",
         .icon = "check2-circle",
         .toolbar = Toolbar::Main},
        [this] { expect_cursor(); }, [this] { return document_.cursor_sample() != nullptr; });
    const MenuGroup running{workspace_.actions(), Menu::Scenario, 70};
    running.add({.id = "scenario.run_again",
                 .text = "Run Again",
                 .shortcut = "Ctrl+F12",
                 .tooltip = "Simulate the scenario again, after that was cancelled or failed."},
                [this] { document_.run_again(); });
}

void ScenarioCommands::enable_actions() {
    for (const auto& [action, is_possible] : conditions_) {
        action->setEnabled(document_.run() && is_possible());
    }
}

ObjectId ScenarioCommands::mover_in_hand() const {
    for (const ObjectId id : {editor_.item().actor(), document_.cursor().mover}) {
        if (document_.scenario().find_mover(id) != nullptr) {
            return id;
        }
    }
    return {};
}

bool ScenarioCommands::is_door(ObjectId id) const {
    const ScenarioSpawn* spawn = stated_spawn(document_.scenario(), *document_.run(), id);
    return spawn != nullptr && !spawn->weenie.has(WeenieFlag::Creature);
}

void ScenarioCommands::remove() {
    const ScenarioItem item = editor_.item();
    document_.edit("Delete", [&item](Scenario& scenario) {
        if (item.kind == ItemKind::Input) {
            scenario.inputs.erase(scenario.inputs.begin() + item.key);
        } else if (item.kind == ItemKind::Expectation) {
            scenario.expectations.erase(scenario.expectations.begin() + item.key);
        } else {
            remove_actor(scenario, item.actor());
        }
    });
    editor_.choose({});
}

void ScenarioCommands::duplicate() {
    const Run& run = *document_.run();
    add_and_choose("Duplicate", [&](Scenario& scenario) {
        const ObjectId copy = duplicate_actor(scenario, run, editor_.item().actor());
        const std::vector<Anchor> anchors = anchors_of(scenario, run, copy);
        for (const Anchor& anchor : anchors) {
            Spot beside = spot_of(anchor.position);
            beside.point += anchors.front().position.frame.right();
            move_anchor(scenario, run, anchor, draw::moved_to(*document_.view(), anchor.position, beside));
        }
        return copy;
    });
}

void ScenarioCommands::drop_to_floor() {
    const Run& run = *document_.run();
    const ObjectId actor = editor_.item().actor();
    Sweeper sweeper(*document_.view());
    document_.edit("Drop to the Floor", [&](Scenario& scenario) {
        for (const Anchor& anchor : anchors_of(scenario, run, actor)) {
            const PlacementRequest drop =
                stated_spawn(scenario, run, actor) != nullptr
                    ? formats::drop_of(actor, anchor.position)
                    : PlacementRequest{draw::stated_mover(scenario, run.world(), actor), anchor.position};
            if (const auto rest = formats::resting_place(sweeper, document_.state()->objects, drop)) {
                move_anchor(scenario, run, anchor, *rest);
            } else {
                workspace_.notify("There is no floor under it.");
            }
        }
    });
}

bool ScenarioCommands::paste_locations(const QString& text) {
    const std::string pasted = text.toStdString();
    const bool from_ace = formats::is_ace_log_line(to_lower(pasted));
    if (!from_ace && captures::format_of(pasted) != nullptr) {
        return false;
    }
    std::vector<Position> places = formats::pasted_locations(pasted);
    if (!document_.run() || (places.size() != 2 && (places.size() != 1 || !from_ace))) {
        return false;
    }
    WorldView view(document_.run()->world());
    for (Position& place : places) {
        place = formats::settle(view, place);
    }
    if (places.size() == 2) {
        add_and_choose("Add Sweep", [&](Scenario& scenario) {
            return add_sweep_between(scenario, *document_.run(), places[0], places[1]);
        });
    }
    workspace_.follow_link("goto:" + to_qt(to_string(places[0])));
    return true;
}

void ScenarioCommands::add_and_choose(const QString& name, const std::function<ObjectId(Scenario&)>& add) {
    ObjectId actor;
    document_.edit(name, [&](Scenario& scenario) { actor = add(scenario); });
    editor_.choose(ScenarioItem::of(actor));
}

void ScenarioCommands::add_probe(const QString& name, ObjectId (*add_for_mover)(Scenario&, const Run&, ObjectId)) {
    add_and_choose(name,
                   [&](Scenario& scenario) { return add_for_mover(scenario, *document_.run(), mover_in_hand()); });
}

void ScenarioCommands::surround_mover() {
    playback_.pause();
    bool accepted = false;
    const int count = QInputDialog::getInt(&workspace_.window(), "Surround with Creatures", "How many creatures?", 12,
                                           1, 200, 1, &accepted);
    if (!accepted || !mover_in_hand()) {
        return;
    }
    const Tick tick = document_.cursor().tick;
    const Tick last = ticks_later(document_.scenario(), tick, crowd_seconds);
    document_.edit("Surround with Creatures", [&](Scenario& scenario) {
        scenario.ticks = std::max(scenario.ticks, last);
        surround(scenario, *document_.run(), mover_in_hand(), tick, count);
    });
    playback_.play_until(last);
}

void ScenarioCommands::add_input_at_cursor() {
    const ObjectId actor = editor_.item().actor() ? editor_.item().actor() : mover_in_hand();
    const Tick tick = std::min(document_.wanted_cursor().tick + 1, tick_limit);
    document_.edit("Add Input",
                   [&](Scenario& scenario) { add_input(scenario, {tick, actor, first_action_for(scenario, actor)}); });
    const std::vector<Input>& inputs = document_.scenario().inputs;
    editor_.choose(ScenarioItem::at(ItemKind::Input,
                                    std::ranges::upper_bound(inputs, tick, {}, &Input::tick) - inputs.begin() - 1));
    workspace_.panels().reveal("properties");
}

void ScenarioCommands::expect_cursor() {
    const Cursor cursor = document_.cursor();
    std::size_t added = 0;
    document_.edit("Expect This", [&](Scenario& scenario) {
        // The run may be a moment older than the scenario.
        if (cursor.tick > scenario.ticks ||
            (!scenario.find_mover(cursor.mover) && !scenario.find_probe(cursor.mover))) {
            return;
        }
        for (const Expectation& expectation : expect_this(*document_.run(), cursor.mover, cursor.tick)) {
            if (std::ranges::count(scenario.expectations, expectation) == 0) {
                scenario.expectations.push_back(expectation);
                ++added;
            }
        }
    });
    workspace_.notify(to_qt(added == 0
                                ? "All of this is expected already."
                                : fmt::format("Added {} at tick {}.", counted(added, "expectation"), cursor.tick)));
    workspace_.panels().reveal("scenario");
}

void ScenarioCommands::swing_door(ObjectId door) {
    const Tick tick = std::min(document_.cursor().tick + 1, tick_limit);
    const bool opens = !is_door_open(*document_.state(), door);
    const Tick last = ticks_later(document_.scenario(), tick, swing_seconds);
    document_.edit(opens ? "Open Door" : "Close Door", [&](Scenario& scenario) {
        std::erase_if(scenario.inputs, [&](const Input& other) {
            return other.tick == tick && other.actor == door && std::holds_alternative<input::MoveDoor>(other.action);
        });
        add_input(scenario, {tick, door, input::MoveDoor{opens}});
        scenario.ticks = std::max(scenario.ticks, last);
    });
    workspace_.notify(
        to_qt(fmt::format("{} {} at tick {}.", actor_label(*document_.run(), door), opens ? "opens" : "closes", tick)));
    playback_.play_until(last);
}

bool ScenarioCommands::double_click(const PointerEvent& event) {
    const std::vector<draw::Hit> hits = viewport_.pick(event.ray);
    if (event.button != Qt::LeftButton || hits.empty() || !hits.front().element.object || !document_.run()) {
        return false;
    }
    const ObjectId id = hits.front().element.object->id();
    const bool is_mover = document_.scenario().find_mover(id) != nullptr;
    if (!is_mover && !is_door(id)) {
        return false;
    }
    workspace_.attempt([&] {
        editor_.choose(ScenarioItem::of(id));
        if (!is_mover) {
            swing_door(id);
        }
    });
    return true;
}

} // namespace sweepscope::ui
