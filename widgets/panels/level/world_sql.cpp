#include "widgets/panels/level/world_sql.h"

#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/base/resources.h"
#include "core/formats/content/checkout.h"
#include "core/formats/content/content_json.h"
#include "core/formats/content/spawn_probes.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/spawn_edits.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/weenie_choice.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/content_dialogs.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/open_level.h"
#include "widgets/panels/level/sql_saving.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {
namespace {

bool holds_world_sql(const FileSample& sample) {
    if (sample.is_folder) {
        return formats::is_sql_folder(sample.path);
    }
    const std::string name = to_lower(to_utf8(sample.path.filename()));
    if (looks_packed(sample.bytes)) {
        const std::string head = unpacked_head(sample.path, 65536);
        return formats::has_content_extension(name) || name.ends_with(".zip") || name.ends_with(".7z") ||
               formats::looks_like_sql(head) || formats::looks_like_json_content(head);
    }
    return formats::looks_like_sql(sample.text) || formats::looks_like_json_content(sample.text) ||
           name.ends_with(".sql");
}

void show_spawns(Workspace& workspace, GoTo& go_to) {
    // Beside a capture or a log, content only supplies the objects.
    if (!workspace.recorded()) {
        workspace.panels().ask_for(Layout::Level);
        workspace.panels().reveal("spawns");
        go_to.go_to_sql();
    }
}

void open_sql_path(Workspace& workspace, GoTo& go_to, const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    change_world_source(workspace.document(), "Add World SQL", [&whole](WorldSource& source) {
        std::erase(source.sql, whole);
        source.sql.push_back(whole);
    });
    show_spawns(workspace, go_to);
}

/// The example is there to be mended and saved, so a copy of it is opened. The copy goes when the window closes.
void open_content_example(Workspace& workspace, GoTo& go_to) {
    constexpr const char* name = "faulty-hamlet.sql";
    if (!workspace.may_discard_document()) {
        return;
    }
    const std::filesystem::path copy = workspace.temporary_folder() / name;
    write_file_atomically(copy, read_file(examples_directory() / name));
    const auto show = [&] {
        constexpr ObjectId first_faulty{0x74040001};
        workspace.panels().reveal("spawns");
        go_to.go(Element::of(first_faulty));
    };
    workspace.document().open({.world = {.sql = {copy}}}, {.title = name, .then = show});
}

Position floor_in_view(const Document& document, const Focus& focus) {
    Sweeper sweeper(*document.view());
    const Position above{focus.cell, Frame(focus.point + unit_z * 0.2f)};
    return formats::resting_place(sweeper, {}, formats::drop_of({}, above)).value_or(above);
}

void add_spawn_at(Workspace& workspace, const Focus& focus) {
    const std::optional<formats::Wcid> wcid = choose_weenie(
        workspace, "Add Spawn", "Add", "It is put on the floor in the middle of the view, with the first free guid.");
    if (!wcid) {
        return;
    }
    Document& document = workspace.document();
    const Position floor = floor_in_view(document, focus);
    ObjectId guid;
    document.edit("Add Spawn",
                  [&](Scenario& scenario) { guid = add_instance(scenario, *document.run(), *wcid, floor); });
    document.select(Element::of(guid));
}

/// About that of a caster's hands.
constexpr float launch_height = 1.2f;

/// The selected spawn, or else a weenie of the user's choice, `height` above the floor in the middle of the view.
std::optional<Spawn> spawn_in_view(Workspace& workspace, const Focus& focus, float height) {
    Position position = floor_in_view(workspace.document(), focus);
    position.frame.origin.z += height;
    return selected_spawn_or_weenie(workspace, position);
}

void make_spawn_move(Document& document, const Spawn& spawn) {
    document.edit("Make Mover of Spawn", [&spawn](Scenario& scenario) { turn_into_mover(scenario, spawn); });
    document.set_mover(spawn.id);
}

void launch_spawn(Document& document, Spawn spawn) {
    constexpr float launch_speed = 20;
    spawn.state = missile_state; // a server sets these bits as it launches, so no weenie has them
    spawn.weenie = {};
    document.edit("Make Missile of Spawn", [&spawn](Scenario& scenario) {
        turn_into_mover(scenario, spawn);
        scenario.movers.back().entry = EntryMode::Forced;
        scenario.movers.back().velocity = spawn.position.frame.forward() * launch_speed;
        scenario.ticks = std::max(scenario.ticks, static_cast<Tick>(2 * scenario.tick_rate));
    });
    document.set_mover(spawn.id);
}

void close_world_sql(Document& document) {
    change_world_source(document, "Close World SQL", [](WorldSource& source) {
        source.sql.clear();
        source.sql_landblocks.clear();
        source.variation.reset();
        source.login.reset();
    });
}

MenuGroup sql_menu(Workspace& workspace) {
    return {workspace.actions(), Menu::File, 35, "World SQL"};
}

/// It is enabled only while there is world SQL.
void add_spawn_action(Workspace& workspace, const ActionSpec& spec, std::function<void()> triggered) {
    QAction* action = sql_menu(workspace).add(spec, std::move(triggered));
    const Document& document = workspace.document();
    action->setEnabled(false);
    QObject::connect(&document, &Document::run_changed, action,
                     [action, &document] { action->setEnabled(document.opened_world()->database != nullptr); });
}

void add_source_actions(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    sql_menu(workspace).add({.id = "sql.connect",
                             .text = "Connect to Database...",
                             .shortcut = "Ctrl+I, B",
                             .tooltip = "Read the spawns of a live MySQL or MariaDB database."},
                            [&] {
                                if (connect_to_database(workspace)) {
                                    show_spawns(workspace, go_to);
                                }
                            });
    add_spawn_action(workspace,
                     {.id = "sql.layer",
                      .text = "Choose Layer...",
                      .shortcut = "Ctrl+I, L",
                      .tooltip = "Spawn the instances that have another variation_Id."},
                     [&workspace] { choose_sql_layer(workspace); });
    const MenuGroup menu{workspace.actions(), Menu::File, 35};
    menu.add({.id = "level.stand_ins",
              .text = "Stand In for What Is Missing...",
              .shortcut = "Ctrl+I, U",
              .tooltip = "Put a box in place of a missing model, or level ground in place of missing terrain."},
             [&] { choose_stand_ins(workspace, viewport.focus().cell.landblock()); });
}

void add_editing_actions(Workspace& workspace, Viewport& viewport) {
    Document& document = workspace.document();
    add_spawn_action(workspace,
                     {.id = "sql.add",
                      .text = "Add Spawn...",
                      .shortcut = "Ctrl+I, N",
                      .tooltip = "Add an instance of a weenie, found by its name or wcid, in the middle of the view.",
                      .icon = "plus-lg"},
                     [&] { add_spawn_at(workspace, viewport.focus()); });
    add_spawn_action(workspace,
                     {.id = "sql.probe",
                      .text = "Explain Spawn's Placement",
                      .shortcut = "Ctrl+I, Y",
                      .tooltip = "Add a placement probe with the selected spawn's Setup, scale and flags, and say what "
                                 "it meets. With none selected, choose a weenie."},
                     [&] {
                         if (const auto spawn = spawn_in_view(workspace, viewport.focus(), 0)) {
                             explain_placement(workspace, *spawn, spawn->position);
                         }
                     });
    add_spawn_action(workspace,
                     {.id = "sql.mover",
                      .text = "Make Mover of Spawn",
                      .shortcut = "Ctrl+I, M",
                      .tooltip = "Replace the selected spawn by a mover with its Setup, scale and flags. With none "
                                 "selected, choose a weenie."},
                     [&] {
                         if (const auto spawn = spawn_in_view(workspace, viewport.focus(), 0)) {
                             make_spawn_move(document, *spawn);
                         }
                     });
    add_spawn_action(workspace,
                     {.id = "sql.missile",
                      .text = "Make Missile of Spawn",
                      .shortcut = "Ctrl+I, F",
                      .tooltip = "Replace the selected spawn by a missile with its Setup and scale, which flies the "
                                 "way it faces. With none selected, choose a weenie."},
                     [&] {
                         if (const auto spawn = spawn_in_view(workspace, viewport.focus(), launch_height)) {
                             launch_spawn(document, *spawn);
                         }
                     });
}

void add_saving_actions(Workspace& workspace) {
    add_spawn_action(
        workspace,
        {.id = "sql.write",
         .text = "Save Spawn Edits...",
         .shortcut = "Ctrl+I, W",
         .tooltip = "Show what changes, and then write the edited spawns into the files that they came from.",
         .icon = "save"},
        [&workspace] { save_spawn_edits(workspace); });
    add_spawn_action(workspace,
                     {.id = "sql.save",
                      .text = "Save Spawn Edits as a Patch...",
                      .shortcut = "Ctrl+I, S",
                      .tooltip = "Save a patch that moves, adds and deletes spawns as you have.",
                      .icon = "download"},
                     [&workspace] { save_spawn_patch(workspace); });
    add_spawn_action(
        workspace,
        {.id = "sql.copy",
         .text = "Copy Spawn as SQL",
         .shortcut = "Ctrl+I, C",
         .tooltip = "Copy the SQL that puts the selected spawn, or else every edited one, where it now is.",
         .icon = "clipboard"},
        [&workspace] { copy_spawn_sql(workspace); });
    add_spawn_action(workspace,
                     {.id = "sql.close",
                      .text = "Close World SQL",
                      .shortcut = "Ctrl+I, X",
                      .tooltip = "Take the world SQL and its spawns out of the scenario.",
                      .icon = "x-lg"},
                     [&workspace] { close_world_sql(workspace.document()); });
}

} // namespace

void explain_placement(Workspace& workspace, const Spawn& spawn, const Position& position) {
    Document& document = workspace.document();
    ObjectId probe;
    document.edit("Explain Placement",
                  [&](Scenario& scenario) { probe = add_placement_like(scenario, *document.run(), spawn, position); });
    document.set_mover(probe);
    workspace.panels().reveal("why");
}

void add_world_sql(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.add_opener({"World SQL", "*.sql *.sql.gz *.zip *.json", 70, holds_world_sql,
                          [&workspace, &go_to](const auto& path) { open_sql_path(workspace, go_to, path); }});
    add_source_actions(workspace, viewport, go_to);
    add_editing_actions(workspace, viewport);
    add_saving_actions(workspace);
    const MenuGroup examples{workspace.actions(), Menu::Help, 10, "Examples"};
    examples.add({.id = "sql.example",
                  .text = "Content with Faults",
                  .shortcut = "Ctrl+J, F",
                  .tooltip = "A server's SQL for the demo world's hamlet, with spawns to be mended."},
                 [&] { open_content_example(workspace, go_to); });
}

} // namespace sweepscope::ui
