#include "app/window/disk_sync.h"

#include "core/base/files.h"
#include "core/model/scenario/scenario_file.h"
#include "core/model/trace/derived.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"

#include <QMainWindow>
#include <QMessageBox>
#include <QPushButton>

#include <nlohmann/json.hpp>

namespace sweepscope::ui {
namespace {

namespace fs = std::filesystem;

struct StoredScenario {
    Scenario scenario;
    std::size_t digest = 0;
};

StoredScenario read_stored_scenario(const fs::path& path, const fs::path& other_dats) {
    const std::string bytes = read_file(path);
    StoredScenario stored{parse_scenario(bytes, path), digest_of(bytes)};
    if (!other_dats.empty() && stored.scenario.world.use_dats) {
        stored.scenario.world.dats = fs::absolute(other_dats);
    }
    return stored;
}

FileStamp in_one(const WorldStamp& stamp) {
    return stamp.records + stamp.sql;
}

/// A sentence for each thing that saving over the document's file would lose or override.
QStringList reasons_not_to_save(const Document& document) {
    std::error_code ignored;
    const fs::file_status status = fs::status(document.path(), ignored);
    if (!fs::is_regular_file(status)) {
        return {};
    }
    QStringList reasons;
    const std::string bytes = read_file(document.path());
    if (digest_of(bytes) != document.digest()) {
        reasons
            << "Another window or program has changed it since it was opened here. Saving would lose those changes.";
    } else if (!nlohmann::json::accept(decode_text(bytes))) {
        // It was read, and comments are all that the reader allows beyond JSON.
        reasons << "It has comments, which saving would drop.";
    }
    if ((status.permissions() & fs::perms::owner_write) == fs::perms::none) {
        reasons << "It is read-only.";
    }
    return reasons;
}

} // namespace

DiskSync::DiskSync(Workspace& workspace) : workspace_(workspace) {
    Document& document = workspace.document();
    const MenuGroup menu{workspace.actions(), Menu::File, 10};
    menu.add({.id = "file.reload",
              .text = "Reload",
              .shortcut = "Ctrl+R",
              .tooltip = "Read the open files again. The camera, the cursor and the undo history stay."},
             [this, &document] {
                 document.reload(Reread::Always);
                 reread_scenario(true);
             });
    connect(&document, &Document::world_changed, this, &DiskSync::watch_world);
    connect(&document, &Document::opened, this, [this] { other_dats_.clear(); });
    connect(&document, &Document::title_changed, this, &DiskSync::watch_scenario);
    connect(&document, &Document::reloaded, this, [this] { workspace_.notify("Reloaded the world from disk."); });
    connect(&world_watch_, &FileWatch::changed, this, [&document] { document.reload(Reread::IfChanged); });
    connect(&scenario_watch_, &FileWatch::changed, this, [this] { reread_scenario(false); });
}

void DiskSync::open_scenario(const fs::path& path, const fs::path& dats) {
    workspace_.jobs().start(
        {.title = "Reading " + path_to_qt(path.filename()), .key = "files.read", .owner = this, .lasts = Lasts::Window},
        [path, dats](Progress&) { return read_stored_scenario(path, dats); },
        [this, path, dats](StoredScenario stored) {
            // Only now, so that nobody is asked to give up work for a file that cannot be read.
            if (workspace_.may_discard_document()) {
                workspace_.document().open(
                    std::move(stored.scenario),
                    {.path = path, .digest = stored.digest, .then = [this, dats] { other_dats_ = dats; }});
            }
        });
}

void DiskSync::watch_world() {
    const Document& document = workspace_.document();
    world_watch_.watch([source = document.opened_world()->source] { return in_one(stamp_of(source)); },
                       in_one(document.world_stamp()));
}

void DiskSync::watch_scenario() {
    const fs::path& path = workspace_.document().path();
    if (std::exchange(watched_path_, path) != path) {
        // With no stamp known it is read once more, which catches a change made while it was being opened.
        path.empty() ? scenario_watch_.stop() : scenario_watch_.watch({path}, 0);
    }
}

void DiskSync::reread_scenario(bool even_if_modified) {
    Document& document = workspace_.document();
    if (std::error_code ignored; !fs::exists(document.path(), ignored)) {
        return;
    }
    workspace_.jobs().start(
        {.key = "files.reread", .owner = this, .lasts = Lasts::Document},
        [path = document.path(), dats = other_dats_, known = document.digest()](Progress&) {
            return digest_of(read_file(path)) == known ? std::nullopt : std::optional(read_stored_scenario(path, dats));
        },
        [this, &document, even_if_modified, known = document.digest()](const std::optional<StoredScenario>& stored) {
            if (!stored || known != document.digest() || document.is_opening()) {
                return;
            }
            const QString name = path_to_qt(document.path().filename());
            if (document.is_modified() && !even_if_modified) {
                workspace_.report_error(name + " has changed on disk, and you have unsaved changes here. File > Reload "
                                               "(Ctrl+R) takes the file's, and Undo then brings yours back.");
                return;
            }
            document.take_from_disk(stored->scenario, stored->digest);
            workspace_.notify("Reloaded " + name + ".");
        });
}

DiskSync::Answer DiskSync::ask_before_saving() {
    const Document& document = workspace_.document();
    const QStringList reasons = reasons_not_to_save(document);
    if (reasons.isEmpty()) {
        return Answer::Replace;
    }
    QMessageBox box(QMessageBox::Warning, "Replace the File?",
                    QString("Save over \"%1\"?\n\n%2").arg(path_to_qt(document.path().filename()), reasons.join(' ')),
                    QMessageBox::Cancel, &workspace_.window());
    box.setTextFormat(Qt::PlainText);
    const QPushButton* replace = box.addButton("Replace", QMessageBox::DestructiveRole);
    box.setDefaultButton(box.addButton("Save As...", QMessageBox::AcceptRole));
    box.exec();
    if (box.clickedButton() != replace) {
        return box.clickedButton() == box.defaultButton() ? Answer::SaveElsewhere : Answer::Cancel;
    }
    std::error_code ignored; // the save will say what is wrong
    fs::permissions(document.path(), fs::perms::owner_write, fs::perm_options::add, ignored);
    return Answer::Replace;
}

} // namespace sweepscope::ui
