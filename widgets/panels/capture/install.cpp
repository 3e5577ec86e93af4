#include "widgets/panels/capture/install.h"

#include "core/base/packed_file.h"
#include "core/base/resources.h"
#include "core/formats/openac/dump.h"
#include "core/tools/captures/capture_format.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/capture_options.h"
#include "widgets/panels/capture/capture_pages.h"
#include "widgets/panels/capture/capture_panel.h"
#include "widgets/panels/capture/path_bar.h"
#include "widgets/panels/capture/recorded_view.h"
#include "widgets/viewport/viewport.h"

#include <QDir>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

Element first_dumped(const std::filesystem::path& path) {
    const formats::Dumps dumps = formats::read_dumps(path);
    if (!dumps.cells.empty()) {
        return Element::of(dumps.cells.begin()->first);
    }
    return dumps.models.empty() ? Element{} : Element::of(dumps.models.begin()->first);
}

// One dump brings its neighbours, and is what the camera goes to.
void open_dumps(Workspace& workspace, Viewport& viewport, const std::filesystem::path& given) {
    const std::filesystem::path path = std::filesystem::absolute(given);
    const std::filesystem::path folder = is_directory(path) ? path : path.parent_path();
    workspace.jobs().start(
        {.title = "Reading the dumps", .key = "capture.dumps", .owner = &viewport, .lasts = Lasts::Window},
        [path](Progress&) { return first_dumped(path); },
        [&workspace, &viewport, folder](const Element& first) {
            Document& document = workspace.document();
            if (workspace.may_discard_document()) {
                document.open({.world = {.dats = document.scenario().world.dats, .dumps = folder}},
                              {.title = path_to_qt(folder.filename()), .keep_camera = true, .then = [&viewport, first] {
                                   viewport.reveal(first);
                               }});
            }
        });
}

QString capture_patterns() {
    QStringList patterns;
    for (const captures::CaptureFormat* format : captures::capture_formats()) {
        patterns << to_qt(format->patterns).split(' ');
    }
    patterns.removeDuplicates();
    return patterns.join(' ');
}

// By its name too: it may be compressed or still empty, and a log's first record can be far from its start.
bool may_be_capture(const FileSample& sample) {
    const bool is_packed = looks_packed(sample.bytes);
    const QString name = path_to_qt(is_packed ? sample.path.stem() : sample.path.filename());
    const QString patterns = is_packed ? capture_patterns() : "*.jsonl *.log";
    return !sample.is_folder && (QDir::match(patterns, name) ||
                                 captures::format_of(is_packed ? unpacked_head(sample.path, 65536) : sample.bytes));
}

void add_capture_openers(Workspace& workspace, Viewport& viewport, CaptureSession& session) {
    workspace.add_opener({"Captures and logs", capture_patterns(), 40, may_be_capture,
                          [&session](const auto& path) { session.open(path); }});
    workspace.add_opener({"Dumps", "0x*.json", 41,
                          [](const FileSample& sample) {
                              return sample.is_folder ? formats::holds_dumps(sample.path)
                                                      : formats::looks_like_dump(sample.bytes);
                          },
                          [&workspace, &viewport](const auto& path) { open_dumps(workspace, viewport, path); }});
    workspace.add_paste_handler(10, [&session](const QString& pasted) {
        const bool is_capture = captures::format_of(pasted.toStdString()) != nullptr;
        if (is_capture) {
            session.open_pasted(pasted.toStdString());
        }
        return is_capture;
    });
}

void keep_record(CaptureSession& session, RecordedView& view) {
    const auto& record = session.selected();
    const bool one_switch = record && record->detail && !record->detail->explanations.empty() &&
                            record->detail->explanations.front().switches.size() == 1;
    view.keep_as_scenario(one_switch ? record->detail->explanations.front().switches.front() : "");
}

void choose_options(Workspace& workspace, CaptureSession& session) {
    if (!session.capture()) {
        fail("Open a capture first.");
    }
    const captures::ReplayOptions options = session.capture()->world->options();
    workspace.jobs().start(
        {.title = "Reading the dumps", .key = "capture.options", .owner = &session},
        [world = options.world](Progress&) { return dumped_models(world); },
        [&workspace, &session, options](const std::vector<DatId>& models) {
            if (const auto chosen = ask_replay_options(workspace.window(), options, models)) {
                session.set_options(*chosen);
            }
        });
}

MenuGroup capture_menu(Workspace& workspace) {
    return {workspace.actions(), Menu::Tools, 30, "Capture"};
}

void add_capture_actions(Workspace& workspace, CaptureSession& session, RecordedView& view, CapturePanel& panel) {
    const MenuGroup menu = capture_menu(workspace);
    menu.add({"capture.next", "Next Differing Record", "N", "Replay the next record that differs."},
             [&panel] { panel.go_to_differing(1); });
    menu.add({"capture.previous", "Previous Differing Record", "Shift+N", "Replay the previous record that differs."},
             [&panel] { panel.go_to_differing(-1); });
    menu.add({"capture.diagnose", "Diagnose", "Ctrl+J, D", "Find and rank the causes of the differing records again."},
             [&workspace, &session] {
                 session.diagnose();
                 workspace.panels().ask_for(Layout::Diagnose);
                 workspace.panels().reveal("causes");
             });
    QAction* keep = menu.add({"capture.to_scenario", "Turn Record into Scenario", "Ctrl+J, S",
                              "Make the selected record a scenario of your own, to edit and save."},
                             [&session, &view] { keep_record(session, view); });
    menu.add({"capture.options", "Replay Options...", "Ctrl+J, O",
              "Choose the tolerance, OpenAC's era, and which dumped GfxObj is a building's shell."},
             [&workspace, &session] { choose_options(workspace, session); });
    menu.add({"capture.close", "Close Capture", "Ctrl+J, W", "Close the capture, and stop watching its file."},
             [&workspace, &session] {
                 session.close();
                 workspace.panels().ask_for(Layout::Debug);
                 workspace.panels().hide("capture");
                 workspace.panels().hide("causes");
             });
    panel.add_button(keep, "To Scenario");
}

void add_capture_examples(Workspace& workspace, CaptureSession& session) {
    const MenuGroup menu{workspace.actions(), Menu::Help, 10, "Examples"};
    const auto add = [&](const ActionSpec& spec, const char* file, const WorldSource& world) {
        menu.add(spec, [&session, file, world] { session.open(examples_directory() / file, world); });
    };
    add({.id = "capture.example",
         .text = "A Capture with an Unknown Bug",
         .shortcut = "Ctrl+J, E",
         .tooltip = "The sweeps of an engine with one bug that no switch names, and their diagnosis."},
        "unknown-bug.jsonl", {});
    add({.id = "capture.example_log",
         .text = "An ACE Server's Log",
         .shortcut = "Ctrl+J, L",
         .tooltip = "A server's complaints about spawns and moves, each with its reason."},
        "ace-server.log", {.sql = {examples_directory() / "faulty-hamlet.sql"}});
}

void add_path_bar(Workspace& workspace, Viewport& viewport, CaptureSession& session, CapturePanel& panel) {
    auto* bar = new PathBar(workspace, viewport, session);
    panel.add_row(bar);
    capture_menu(workspace).add({"capture.crowd", "Replay Crowd", "Ctrl+J, C",
                                 "Replay a packet capture's creatures and players from the chosen time on."},
                                [bar] { bar->replay_crowd(); });
}

void add_causes_panel(Workspace& workspace, CaptureSession& session) {
    auto* page = new SentencePage(workspace);
    workspace.panels().add({.id = "causes",
                            .title = "Causes",
                            .area = PanelArea::Left,
                            .order = 30,
                            .key = 'Z',
                            .tooltip = "Why the records of a capture differ from retail, the likeliest cause first."},
                           page);
    const auto refresh =
        workspace.panels().when_in_front("causes", [page, &session] { page->show_html(causes_page(session)); });
    for (const auto signal :
         {&CaptureSession::capture_changed, &CaptureSession::diagnosis_changed, &CaptureSession::selection_changed}) {
        QObject::connect(&session, signal, page, refresh);
    }
}

} // namespace

void install_capture(Workspace& workspace, Viewport& viewport) {
    auto& view = workspace.add_feature<RecordedView>(workspace, viewport);
    auto& session = workspace.add_feature<CaptureSession>(workspace, view);
    auto* panel = new CapturePanel(workspace, session);
    workspace.panels().add({.id = "capture",
                            .title = "Capture",
                            .area = PanelArea::Bottom,
                            .order = 50,
                            .key = 'U',
                            .tooltip = "Another engine's recorded sweeps, replayed beside retail.",
                            .height = 230},
                           panel);
    add_causes_panel(workspace, session);
    add_path_bar(workspace, viewport, session, *panel);
    add_capture_openers(workspace, viewport, session);
    add_capture_actions(workspace, session, view, *panel);
    add_capture_examples(workspace, session);
}

} // namespace sweepscope::ui
