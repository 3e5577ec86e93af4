#include "widgets/panels/capture/install.h"

#include "core/formats/openac/dump.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/capture_options.h"
#include "widgets/panels/capture/capture_pages.h"
#include "widgets/panels/capture/capture_panel.h"
#include "widgets/panels/capture/log_panel.h"
#include "widgets/panels/capture/recorded_view.h"
#include "widgets/viewport/viewport.h"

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

void add_capture_openers(Workspace& workspace, Viewport& viewport, CaptureSession& session, LogPanel& log) {
    workspace.add_opener({"Captures", "*.jsonl", 40,
                          [](const FileSample& sample) {
                              // By its name too, so that one that is still empty can be followed.
                              return !sample.is_folder && (captures::looks_like_capture(sample.bytes) ||
                                                           sample.path.extension() == ".jsonl");
                          },
                          [&session](const auto& path) { session.open(path); }});
    workspace.add_opener({"Dumps", "0x*.json", 41,
                          [](const FileSample& sample) {
                              return sample.is_folder ? formats::holds_dumps(sample.path)
                                                      : formats::looks_like_dump(sample.bytes);
                          },
                          [&workspace, &viewport](const auto& path) { open_dumps(workspace, viewport, path); }});
    workspace.add_opener({"OpenAC logs", "*.log *.txt", 75,
                          [](const FileSample& sample) {
                              // The first probe line can be far from the start.
                              return !sample.is_folder &&
                                     (formats::has_log_tag(sample.text) || sample.path.extension() == ".log");
                          },
                          [&log](const auto& path) { log.check([path] { return captures::read_log(path); }); }});
    workspace.add_paste_handler(10, [&log](const QString& pasted) {
        const std::string text = pasted.toStdString();
        if (!formats::has_log_tag(text)) {
            return false;
        }
        log.check([text] { return captures::parse_log(text); });
        return true;
    });
}

void keep_record(CaptureSession& session, RecordedView& view) {
    const auto& record = session.selected();
    if (!record || !record->trial) {
        fail("Select a record of a capture first.");
    }
    std::string bug;
    if (record->diagnosis && !record->diagnosis->explanations.empty()) {
        const captures::SwitchSet& switches = record->diagnosis->explanations.front().switches;
        bug = switches.size() == 1 ? switches.front() : "";
    }
    view.keep_as_scenario(record_summary(session), bug);
}

void choose_options(Workspace& workspace, CaptureSession& session) {
    if (!session.capture()) {
        fail("Open a capture first.");
    }
    const captures::ReplayOptions options = session.capture()->setting->options();
    workspace.jobs().start(
        {.title = "Reading the dumps", .key = "capture.options", .owner = &session},
        [world = options.world](Progress&) { return dumped_models(world); },
        [&workspace, &session, options](const std::vector<DatId>& models) {
            if (const auto chosen = ask_replay_options(workspace.window(), options, models)) {
                session.set_options(*chosen);
            }
        });
}

ActionSpec capture_action(const char* id, const char* text, const char* shortcut, const char* tooltip) {
    return {.id = id, .group = 30, .submenu = "Capture", .text = text, .shortcut = shortcut, .tooltip = tooltip};
}

void add_capture_actions(Workspace& workspace, CaptureSession& session, RecordedView& view, CapturePanel& panel) {
    Actions& actions = workspace.actions();
    actions.add(capture_action("capture.next", "Next Differing Record", "N", "Replay the next record that differs."),
                [&panel] { panel.go_to_differing(1); });
    actions.add(capture_action("capture.previous", "Previous Differing Record", "Shift+N",
                               "Replay the previous record that differs."),
                [&panel] { panel.go_to_differing(-1); });
    QAction* follow = actions.add_toggle(
        capture_action("capture.follow", "Follow the File", "Ctrl+R, F", "Replay new records as they are written."),
        [&session](bool on) { session.set_following(on); });
    QObject::connect(&session, &CaptureSession::following_changed, follow,
                     [follow, &session] { follow->setChecked(session.is_following()); });
    QAction* diagnose = actions.add(capture_action("capture.diagnose", "Diagnose", "Ctrl+R, D",
                                                   "Find and rank the switches that explain the differing records."),
                                    [&workspace, &session, &panel] {
                                        session.diagnose_all();
                                        workspace.panels().reveal("capture");
                                        panel.show_causes();
                                    });
    QAction* keep = actions.add(capture_action("capture.to_scenario", "Turn Record into Scenario", "Ctrl+R, S",
                                               "Make the selected record a scenario of your own, to edit and save."),
                                [&session, &view] { keep_record(session, view); });
    actions.add(capture_action("capture.options", "Replay Options...", "Ctrl+R, O",
                               "Choose OpenAC's era, and which dumped GfxObj is a building's shell."),
                [&workspace, &session] { choose_options(workspace, session); });
    actions.add(
        capture_action("capture.close", "Close Capture", "Ctrl+R, W", "Close the capture, and stop following it."),
        [&workspace, &session] {
            session.close();
            workspace.panels().hide("capture");
        });
    panel.add_button(follow, "Follow");
    panel.add_button(diagnose, "Diagnose");
    panel.add_button(keep, "To Scenario");
}

} // namespace

void install_capture(Workspace& workspace, Viewport& viewport) {
    auto& view = workspace.add_feature<RecordedView>(workspace, viewport);
    auto& session = workspace.add_feature<CaptureSession>(workspace, view);
    auto* panel = new CapturePanel(workspace, session);
    auto* log = new LogPanel(workspace, viewport, view);
    workspace.panels().add({.id = "capture",
                            .title = "Capture",
                            .area = Area::Bottom,
                            .order = 50,
                            .key = 'U',
                            .tooltip = "Another engine's recorded sweeps, replayed beside retail.",
                            .shown = false,
                            .height = 250},
                           panel);
    workspace.panels().add({.id = "log",
                            .title = "Log",
                            .area = Area::Bottom,
                            .order = 55,
                            .key = 'Z',
                            .tooltip = "OpenAC's log lines, checked against retail.",
                            .shown = false,
                            .height = 200},
                           log);
    add_capture_openers(workspace, viewport, session, *log);
    add_capture_actions(workspace, session, view, *panel);
}

} // namespace sweepscope::ui
