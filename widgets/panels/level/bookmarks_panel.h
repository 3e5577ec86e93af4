// The Bookmarks panel keeps named places in the settings, and exports and imports them as a file.
#pragma once

#include "core/tools/inspect/bookmarks.h"

#include <QWidget>

#include <filesystem>

class QListWidget;
class QToolBar;

namespace sweepscope::ui {

class GoTo;
class Viewport;
class Workspace;

class BookmarksPanel : public QWidget {
public:
    BookmarksPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to);

private:
    QList<QAction*> add_edit_actions(const MenuGroup& menu);
    QList<QAction*> add_file_actions(const MenuGroup& menu);
    /// Every change begins with this, since another window may have made its own.
    void load();
    void store();
    void show_list();
    void add_here();
    void rename(const inspect::Bookmark& old, const QString& name);
    void remove_current();
    void import_file(const std::filesystem::path& path);
    void export_file();

    Workspace& workspace_;
    Viewport& viewport_;
    QListWidget* list_;
    std::vector<inspect::Bookmark> bookmarks_;
};

} // namespace sweepscope::ui
