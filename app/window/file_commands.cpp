#include "app/window/file_commands.h"

#include "core/base/outputs.h"
#include "core/formats/json/scenes.h"
#include "core/model/scenario/scenario_file.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recent_files.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/workspace.h"

#include <QApplication>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QPointer>
#include <QScopedValueRollback>
#include <QSettings>

namespace sweepscope::ui {
namespace {

constexpr const char* session_setting = "files/last";
constexpr const char* demo_scene = "doors-closed";

bool holds_dats(const FileSample& sample) {
    return sample.is_folder ? !QDir(path_to_qt(sample.path)).entryList({"*.dat"}, QDir::Files).isEmpty()
                            : looks_like_dat(sample.bytes);
}

bool holds_scenes(const FileSample& sample) {
    static const QRegularExpression scenes(R"(^\s*\{.*"scenes"\s*:\s*\{)",
                                           QRegularExpression::DotMatchesEverythingOption);
    return scenes.match(to_qt(sample.text)).hasMatch();
}

/// Empty if there is none.
std::string first_scene_with_spawns(const std::filesystem::path& path) {
    const std::vector<formats::Scene> scenes = formats::read_scenes(path);
    const auto first = std::ranges::find_if(scenes, [](const formats::Scene& scene) { return !scene.spawns.empty(); });
    return first == scenes.end() ? "" : first->name;
}

/// A field takes its value when it loses the keyboard, which a shortcut or a menu does not bring about.
void finish_typing() {
    const QPointer<QWidget> field = QApplication::focusWidget();
    if (field && (field->inherits("QLineEdit") || field->inherits("QAbstractSpinBox"))) {
        field->clearFocus();
        field->setFocus();
    }
}

/// "cellar-ramp" as "Cellar Ramp".
QString example_title(const QString& name) {
    QStringList words = name.split('-', Qt::SkipEmptyParts);
    for (QString& word : words) {
        if (word != "and") {
            word = word == "ace" ? word.toUpper() : word.first(1).toUpper() + word.sliced(1);
        }
    }
    return words.join(' ');
}

} // namespace

FileCommands::FileCommands(Workspace& workspace) : workspace_(workspace), disk_(workspace) {
    add_openers();
    add_open_actions();
    add_job_actions();
    add_save_actions();
    add_example_actions();
    workspace.set_discard_guard([this] { return confirm_discard(); });
    workspace.add_idle_check([this] { return steps_.empty(); });
    connect(&workspace, &Workspace::opened, this, add_recent_file);
    connect(&step_timer_, &QTimer::timeout, this, &FileCommands::run_next_step);
}

void FileCommands::add_openers() {
    workspace_.add_opener({"Scenarios", "*.sweep", 10,
                           [](const FileSample& sample) {
                               // By its name too, so that a damaged one is told what is wrong with it.
                               return !sample.is_folder &&
                                      (looks_like_scenario(sample.bytes) || extension_of(sample.path) == ".sweep");
                           },
                           [this](const auto& path) { disk_.open_scenario(path, dats_override_); }});
    workspace_.add_opener({"Dats", "*.dat", 20, holds_dats, [this](const auto& path) { open_dats(path); }});
    workspace_.add_opener({"Scenes", "*.json", 30, holds_scenes, [this](const auto& path) { open_scenes(path); }});
}

void FileCommands::add_open_actions() {
    Actions& actions = workspace_.actions();
    const MenuGroup menu{actions, Menu::File, 10};
    menu.add({.id = "file.new",
              .text = "New Scenario",
              .shortcut = "Ctrl+N",
              .tooltip = "Start an empty scenario in the world that is open."},
             [this] { new_scenario(); });
    menu.add({.id = "file.open",
              .text = "Open...",
              .shortcut = "Ctrl+O",
              .tooltip = "Open a scenario, dat, capture, dump, SQL file or mesh.",
              .icon = "folder2-open"},
             [this] { choose_files("Open"); });
    menu.add({.id = "file.open_folder",
              .text = "Open Folder...",
              .shortcut = "Ctrl+Shift+O",
              .tooltip = "Open a folder of dats, dumps or world SQL."},
             [this] { choose_folder("Open a Folder of Dats, Dumps or World SQL"); });
    menu.add({.id = "file.open_demo",
              .text = "Open Demo World",
              .shortcut = "Ctrl+Shift+N",
              .tooltip = "Start an empty scenario in the built-in world, which needs no game files."},
             [this] { open_demo_world(); });
    recent_menu_ = actions.submenu(Menu::File, 10, "Open Recent");
    connect(recent_menu_, &QMenu::aboutToShow, this, &FileCommands::fill_recent_menu);
}

// These open whatever is chosen, as Open does. Their dialogs say what to look for.
void FileCommands::add_job_actions() {
    const MenuGroup menu{workspace_.actions(), Menu::File, 10, "Open for a Job"};
    menu.add({"file.open_dats", "Open Dats...", "Ctrl+J, 1", "Choose the folder that holds the game's dats."},
             [this] { choose_folder("Choose the Folder That Holds client_portal.dat"); });
    menu.add({"file.open_capture", "Open Capture or Log...", "Ctrl+J, 2",
              "Choose an engine's sweeps, a client's or a server's log, or a packet capture."},
             [this] { choose_files("Open a Capture or Log", "Captures and logs"); });
    menu.add({"file.open_content_folder", "Open Content Folder...", "Ctrl+J, 3",
              "Choose a folder of a server's SQL or JSON, such as a checkout of its world."},
             [this] { choose_folder("Choose a Folder of World SQL or JSON"); });
    menu.add({"file.open_content", "Open Content Files...", "Ctrl+J, 4",
              "Choose files of a server's SQL or JSON, or a dump of its database."},
             [this] { choose_files("Open World SQL or JSON", "World SQL"); });
}

void FileCommands::add_save_actions() {
    const MenuGroup saving{workspace_.actions(), Menu::File, 20};
    saving.add({.id = "file.save",
                .text = "Save",
                .shortcut = "Ctrl+S",
                .tooltip = "Save the scenario as a .sweep file.",
                .icon = "save"},
               [this] { save(); });
    saving.add({.id = "file.save_as",
                .text = "Save As...",
                .shortcut = "Ctrl+Shift+S",
                .tooltip = "Save the scenario under another name."},
               [this] { save_as(); });
    const MenuGroup leaving{workspace_.actions(), Menu::File, 90};
    leaving.add({.id = "file.quit",
                 .text = "Quit",
                 .shortcut = "Ctrl+Q",
                 .tooltip = "Close Sweepscope, asking about unsaved work."},
                [this] { workspace_.window().close(); });
}

void FileCommands::add_example_actions() {
    const MenuGroup menu{workspace_.actions(), Menu::Help, 10, "Examples"};
    int number = 0;
    for (const std::filesystem::path& path : example_paths()) {
        const QString name = path_to_qt(path.stem());
        QString description = "An example on the demo world.";
        failure_of([&] { description = to_qt(load_scenario(path).description); });
        menu.add({.id = "example." + name,
                  .text = plain_menu_text(example_title(name)),
                  .shortcut = QString("Ctrl+K, %1").arg(++number),
                  .tooltip = description},
                 [this, name] {
                     emit asked_to_open();
                     open_example(name);
                 });
    }
}

void FileCommands::open_dats(const std::filesystem::path& path) {
    const QFileInfo info(path_to_qt(path));
    if (workspace_.may_discard_document()) {
        const QDir folder(info.isDir() ? info.absoluteFilePath() : info.absolutePath());
        workspace_.document().open({.world = {.dats = path_from_qt(QDir::cleanPath(info.absoluteFilePath()))}},
                                   {.title = QDir(folder.absolutePath()).dirName(),
                                    .then = [info] { add_recent_file(info.absoluteFilePath()); }});
    }
}

void FileCommands::open_demo_world() {
    if (workspace_.may_discard_document()) {
        workspace_.document().open({.world = {.scene = demo_scene}}, {.title = "Demo world"});
    }
}

void FileCommands::open_example(const QString& name) {
    // It gets no path, so that saving never writes over the installed file.
    if (workspace_.may_discard_document()) {
        // It is told by Why and by its description, which a tall panel may have folded away.
        const auto tell = [this] {
            workspace_.panels().reveal("timeline");
            workspace_.panels().reveal("why");
        };
        workspace_.document().open(load_scenario(example_path(name.toStdString())), {.title = name, .then = tell});
    }
}

void FileCommands::open_scenes(const std::filesystem::path& path) {
    workspace_.jobs().start(
        {.title = "Reading " + path_to_qt(path.filename()), .owner = this, .lasts = Lasts::Document},
        [path](Progress&) { return first_scene_with_spawns(path); },
        [this, path](const std::string& scene) {
            workspace_.document().edit_or_open("Use Scenes File", [&](Scenario& scenario) {
                scenario.world.scenes = path;
                scenario.world.scene = scene;
            });
        });
}

void FileCommands::new_scenario() {
    if (workspace_.may_discard_document()) {
        Document& document = workspace_.document();
        document.open({.world = document.scenario().world}, {.keep_camera = true, .keep_layout = true});
    }
}

void FileCommands::open_all(const std::vector<std::filesystem::path>& paths, const std::filesystem::path& dats) {
    emit asked_to_open();
    for (const std::filesystem::path& path : paths) {
        in_turn([this, path, dats] {
            dats_override_ = dats;
            workspace_.open(path);
            dats_override_.clear();
        });
    }
}

void FileCommands::in_turn(std::function<void()> step) {
    steps_.push_back(std::move(step));
    step_timer_.start(5);
}

void FileCommands::run_next_step() {
    // A step may ask a question, and the timer goes on while the dialog is open.
    if (in_step_ || is_asking_ || (step_began_ && workspace_.jobs().has_shown_since(*step_began_))) {
        return;
    }
    step_began_ = workspace_.jobs().started();
    in_step_ = true;
    workspace_.attempt(steps_.front());
    in_step_ = false;
    steps_.pop_front();
    if (steps_.empty()) {
        step_timer_.stop();
        step_began_.reset();
    }
}

void FileCommands::choose_files(const QString& title, const QString& kind) {
    QStringList filters{"All files (*)"};
    for (const FileOpener& opener : workspace_.openers()) {
        filters.insert(opener.name == kind ? 0 : filters.size(), QString("%1 (%2)").arg(opener.name, opener.patterns));
    }
    std::vector<std::filesystem::path> paths;
    for (const QString& path :
         QFileDialog::getOpenFileNames(&workspace_.window(), title, recent_folder(), filters.join(";;"))) {
        paths.push_back(path_from_qt(path));
    }
    open_all(paths);
}

void FileCommands::choose_folder(const QString& title) {
    const QString folder = QFileDialog::getExistingDirectory(&workspace_.window(), title, recent_folder());
    if (!folder.isEmpty()) {
        open_all({path_from_qt(folder)});
    }
}

bool FileCommands::save() {
    finish_typing();
    const std::filesystem::path path = workspace_.document().path();
    return path.empty() ? save_as() : save_to(path);
}

bool FileCommands::save_as() {
    finish_typing();
    Document& document = workspace_.document();
    const QFileInfo present(document.path().empty() ? document.title() : path_to_qt(document.path()));
    const QString name = present.completeBaseName() + ".sweep";
    QString path;
    workspace_.attempt([&] {
        path = choose_save_file(workspace_.window(), "Save Scenario", "Scenarios",
                                document.path().empty() ? name : present.dir().filePath(name));
    });
    return !path.isEmpty() && save_to(path_from_qt(path));
}

bool FileCommands::save_to(const std::filesystem::path& path) {
    Document& document = workspace_.document();
    bool saved = false;
    workspace_.attempt([&] {
        std::error_code ignored;
        const auto answer =
            equivalent(path, document.path(), ignored) ? disk_.ask_before_saving() : DiskSync::Answer::Replace;
        if (answer != DiskSync::Answer::Replace) {
            saved = answer == DiskSync::Answer::SaveElsewhere && save_as();
            return;
        }
        check_outputs({path}, workspace_.inputs("Scenarios"));
        document.save(path);
        add_recent_file(path_to_qt(path));
        workspace_.notify("Saved " + path_to_qt(path));
        saved = true;
    });
    return saved;
}

bool FileCommands::confirm_discard() {
    finish_typing();
    if (!workspace_.document().is_modified()) {
        return true;
    }
    const QScopedValueRollback asking(is_asking_, true);
    QMessageBox box(QMessageBox::Warning, "Unsaved Work",
                    QString("Save the changes to \"%1\"?").arg(workspace_.document().title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &workspace_.window());
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::Save);
    const int answer = box.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

void FileCommands::fill_recent_menu() {
    recent_menu_->clear();
    for (const QString& path : recent_files()) {
        recent_menu_
            ->addAction(plain_menu_text(QDir::toNativeSeparators(path)), this,
                        [this, path] { open_all({path_from_qt(path)}); })
            ->setToolTip(plain_tooltip(path));
    }
    recent_menu_->addSeparator();
    recent_menu_->addAction("Clear This List", clear_recent_files)->setEnabled(!recent_files().isEmpty());
}

void FileCommands::remember_session() const {
    const Document& document = workspace_.document();
    QSettings().setValue(session_setting,
                         path_to_qt(document.path().empty() ? document.scenario().world.dats : document.path()));
}

void FileCommands::reopen_last_session() {
    const QString path = QSettings().value(session_setting).toString();
    if (QFileInfo::exists(path)) {
        workspace_.open(path_from_qt(path));
    }
}

} // namespace sweepscope::ui
