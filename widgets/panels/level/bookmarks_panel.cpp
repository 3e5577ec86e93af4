// The Bookmarks panel keeps named places in the settings, and exports and imports them as a file.
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/location/location.h"
#include "core/tools/inspect/bookmarks.h"
#include "widgets/model/actions.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/install.h"
#include "widgets/viewport/viewport.h"

#include <QFileDialog>
#include <QListWidget>
#include <QSettings>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWidget>

#include <filesystem>

namespace sweepscope::ui {
namespace {

constexpr const char* bookmarks_setting = "level/bookmarks";
constexpr const char* unreadable_bookmarks_setting = "level/bookmarks_unreadable";
constexpr const char* bookmarks_filter = "Bookmarks (*.json)";
constexpr std::uintmax_t bookmarks_file_limit = 16U << 20;

class BookmarksPanel : public QWidget {
public:
    BookmarksPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to)
        : workspace_(workspace), viewport_(viewport), list_(new QListWidget) {
        QToolBar* bar = panel_toolbar();
        const MenuGroup menu{workspace.actions(), Menu::Go, 20};
        bar->addActions(add_edit_actions(menu));
        bar->addActions(add_file_actions(menu));
        list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        list_->setUniformItemSizes(true);
        show_hint_when_empty(list_, "Press Ctrl+Shift+B to keep the place in view under a name.");
        enable_copying(list_);
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(bar);
        column->addWidget(list_, 1);
        workspace.add_opener({"Bookmarks", "*.json", 25,
                              [](const FileSample& sample) { return inspect::looks_like_bookmarks(sample.text); },
                              [this](const auto& path) { import_file(path); }});

        const auto go = [this, &go_to](const QListWidgetItem* item) {
            const inspect::Bookmark& bookmark = bookmarks_.at(list_->row(item));
            go_to.go(bookmark.position, bookmark.camera);
        };
        connect(list_, &QListWidget::itemClicked, this, go);
        connect(list_, &QListWidget::itemActivated, this, go);
        connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            // Later, since the list is made anew, and this item with it.
            QMetaObject::invokeMethod(
                this, [this, old = bookmarks_.at(list_->row(item)), name = item->text()] { rename(old, name); },
                Qt::QueuedConnection);
        });
        load();
    }

private:
    QList<QAction*> add_edit_actions(const MenuGroup& menu) {
        QAction* add = menu.add({.id = "bookmarks.add",
                                 .text = "Add Bookmark",
                                 .shortcut = "Ctrl+Shift+B",
                                 .tooltip = "Keep the place in view under a name.",
                                 .icon = "bookmark-plus"},
                                [this] { add_here(); });
        QAction* rename = menu.add({.id = "bookmarks.rename",
                                    .text = "Rename Bookmark",
                                    .shortcut = "Ctrl+I, R",
                                    .tooltip = "Give the current bookmark another name.",
                                    .icon = "pencil"},
                                   [this] {
                                       workspace_.panels().reveal("bookmarks");
                                       list_->editItem(list_->currentItem());
                                   });
        QAction* remove = menu.add({.id = "bookmarks.remove",
                                    .text = "Remove Bookmark",
                                    .shortcut = "Ctrl+I, D",
                                    .tooltip = "Forget the current bookmark.",
                                    .icon = "trash"},
                                   [this] { remove_current(); });
        for (QAction* action : {rename, remove}) {
            action->setEnabled(false);
            list_->addAction(action);
            connect(list_, &QListWidget::currentRowChanged, action,
                    [action](int row) { action->setEnabled(row >= 0); });
        }
        return {add, rename, remove};
    }

    QList<QAction*> add_file_actions(const MenuGroup& menu) {
        QAction* read = menu.add({.id = "bookmarks.import",
                                  .text = "Import Bookmarks...",
                                  .shortcut = "Ctrl+I, I",
                                  .tooltip = "Add the bookmarks of a file to yours.",
                                  .icon = "upload"},
                                 [this] {
                                     const QString path = QFileDialog::getOpenFileName(window(), "Import Bookmarks", {},
                                                                                       bookmarks_filter);
                                     if (!path.isEmpty()) {
                                         import_file(path_from_qt(path));
                                     }
                                 });
        QAction* write = menu.add({.id = "bookmarks.export",
                                   .text = "Export Bookmarks...",
                                   .shortcut = "Ctrl+I, E",
                                   .tooltip = "Save all your bookmarks as a file.",
                                   .icon = "download"},
                                  [this] { export_file(); });
        return {read, write};
    }

    /// Every change begins with this, since another window may have made its own.
    void load() {
        QSettings settings;
        const QString text = settings.value(bookmarks_setting).toString();
        const auto failure = failure_of([&] {
            bookmarks_ = text.isEmpty()
                             ? bookmarks_
                             : inspect::parse_bookmarks(text.toStdString(), settings.fileName().toStdString());
        });
        if (failure) {
            // Such as a newer version's. The next change would write over them.
            settings.setValue(unreadable_bookmarks_setting, text);
            QMetaObject::invokeMethod(
                this, [this, failure] { workspace_.report_error("The bookmarks were set aside: " + *failure); },
                Qt::QueuedConnection);
        }
        show_list();
    }

    void store_and_show() {
        QSettings settings;
        settings.setValue(bookmarks_setting, to_qt(inspect::write_bookmarks(bookmarks_)));
        settings.sync();
        if (settings.status() != QSettings::NoError) {
            workspace_.report_error("The bookmarks could not be saved in " + settings.fileName());
        }
        show_list();
    }

    void show_list() {
        list_->clear();
        for (const inspect::Bookmark& bookmark : bookmarks_) {
            const QString location = to_qt("@teleloc " + to_string(bookmark.position));
            auto* item = new QListWidgetItem(to_qt(bookmark.name));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            item->setToolTip(plain_tooltip(location));
            item->setData(copy_role, location);
            list_->addItem(item);
        }
    }

    void add_here() {
        const Focus& focus = viewport_.focus();
        if (!focus.cell) {
            return;
        }
        load();
        const std::string name =
            focus.cell.is_land_cell() ? formats::map_coordinates(LandCoord::of(focus.cell)) : to_string(focus.cell);
        const inspect::Bookmark here{name, {focus.cell, Frame(focus.point)}, viewport_.camera()};
        const bool is_new = inspect::merge_bookmarks(bookmarks_, {&here, 1}) > 0;
        store_and_show();
        workspace_.panels().reveal("bookmarks");
        if (is_new) {
            list_->setCurrentRow(list_->count() - 1);
            list_->editItem(list_->currentItem());
        }
    }

    void rename(const inspect::Bookmark& old, const QString& name) {
        load();
        const auto found = std::ranges::find(bookmarks_, old);
        if (found != bookmarks_.end()) {
            found->name = name.toStdString();
            store_and_show();
            list_->setCurrentRow(static_cast<int>(found - bookmarks_.begin()));
        }
    }

    void remove_current() {
        if (const int row = list_->currentRow(); row >= 0) {
            const inspect::Bookmark removed = bookmarks_.at(row);
            load();
            std::erase(bookmarks_, removed);
            store_and_show();
            workspace_.notify(to_qt(fmt::format("Removed the bookmark of {}", to_string(removed.position))));
        }
    }

    void import_file(const std::filesystem::path& path) {
        const auto read = inspect::parse_bookmarks(read_text_file(path, bookmarks_file_limit), to_utf8(path));
        load();
        const std::size_t added = inspect::merge_bookmarks(bookmarks_, read);
        store_and_show();
        workspace_.panels().reveal("bookmarks");
        workspace_.notify(to_qt(fmt::format("Added {}.", counted(added, "bookmark"))));
    }

    void export_file() {
        const QString path = choose_save_file(*window(), "Export Bookmarks", "Bookmarks", "bookmarks.json");
        if (!path.isEmpty()) {
            write_file_atomically(path_from_qt(path), inspect::write_bookmarks(bookmarks_));
            workspace_.notify("Saved " + path);
        }
    }

    Workspace& workspace_;
    Viewport& viewport_;
    QListWidget* list_;
    std::vector<inspect::Bookmark> bookmarks_;
};

} // namespace

void add_bookmarks_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.panels().add({.id = "bookmarks",
                            .title = "Bookmarks",
                            .area = PanelArea::Bottom,
                            .order = 85,
                            .key = 'K',
                            .tooltip = "Named places. Click one to go there.",
                            .height = 200},
                           new BookmarksPanel(workspace, viewport, go_to));
}

} // namespace sweepscope::ui
