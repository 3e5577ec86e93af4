// FileCommands are the File menu and Help > Examples: opening dats and scenarios, saving, and recent files.
#pragma once

#include "app/window/disk_sync.h"

#include <QObject>
#include <QTimer>

#include <deque>
#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

class QMenu;

namespace sweepscope::ui {

class Workspace;

/// What is shown when the command line asks for a picture, a tick or a place, and names no world.
inline constexpr const char* first_example = "cellar-ramp";

class FileCommands : public QObject {
    Q_OBJECT

public:
    explicit FileCommands(Workspace& workspace);

    /// Each of these asks about unsaved work, and throws Error. `path` is a dat or its folder.
    void open_dats(const std::filesystem::path& path);
    void open_demo_world();
    void open_example(const QString& name);

    /// Opens each in turn, so that dats can be followed by what is to be shown in them. A scenario among them is given
    /// `dats`, if any, instead of its own.
    void open_all(const std::vector<std::filesystem::path>& paths, const std::filesystem::path& dats = {});
    /// Runs `step` once the earlier steps have run and what they began has loaded.
    void in_turn(std::function<void()> step);

    void remember_session() const;
    /// Opens the scenario or the dats that were open when the window last closed, if they are still there.
    void reopen_last_session();

signals:
    /// The user has asked for something new, so what went wrong before no longer matters.
    void asked_to_open();

private:
    void add_openers();
    void add_open_actions();
    void add_job_actions();
    void add_save_actions();
    void add_example_actions();
    void run_next_step();

    void open_scenes(const std::filesystem::path& path);
    void new_scenario();
    /// `kind` names the opener whose files are listed first.
    void choose_files(const QString& title, const QString& kind = {});
    void choose_folder(const QString& title);
    bool save();
    bool save_as();
    bool save_to(const std::filesystem::path& path);
    bool confirm_discard();
    void fill_recent_menu();

    Workspace& workspace_;
    DiskSync disk_;
    QMenu* recent_menu_ = nullptr;
    std::deque<std::function<void()>> steps_;
    QTimer step_timer_;
    bool in_step_ = false;
    bool is_asking_ = false;
    /// Jobs::started() before the last step. Older jobs, such as an audit, do not hold up the next.
    std::optional<std::uint64_t> step_began_;
    std::filesystem::path dats_override_;
};

} // namespace sweepscope::ui
