// The Document is the open scenario with all that follows from it: its world, its run, the cursor with the state and
// the trace there, and the selection. Panels follow its signals, and never talk to each other.
//
// What is derived is computed in the background and arrives all at once, so run(), cursor(), state() and trace() always
// agree. They lag a moment behind scenario() and wanted_cursor().
#pragma once

#include "core/model/scenario/run.h"
#include "core/model/trace/cursor.h"

#include <QObject>
#include <QTimer>

#include <functional>

class QUndoStack;

namespace sweepscope {
struct Derived;
struct WorldStamp;
enum class Reread : std::uint8_t;
} // namespace sweepscope

namespace sweepscope::ui {

class Jobs;

/// Tells one content of a file from another.
inline std::size_t digest_of(std::string_view bytes) {
    return std::hash<std::string_view>{}(bytes);
}

struct OpenOptions {
    /// For the title bar. With none it is the file's name, or else the scenario's.
    QString title;
    /// Where Save writes. With none, Save asks.
    std::filesystem::path path;
    /// Of the bytes at `path` that the scenario came from, by digest_of.
    std::size_t digest = 0;
    /// It is unsaved work from the start.
    bool modified = false;
    /// With none, it is on the first failed expectation or collision, or else the first tick.
    std::optional<Cursor> cursor;
    /// The camera stays where it is.
    bool keep_camera = false;
    /// It is a step within the job in hand, so the panels stay as they are.
    bool keep_layout = false;
    /// Called once it is open, and not if it fails or is overtaken.
    std::function<void()> then;
};

class Document : public QObject {
    Q_OBJECT

public:
    explicit Document(Jobs& jobs);
    ~Document() override;

    /// Replaces the document and its undo history, once the world has opened. If it cannot be, nothing changes.
    /// Ask Workspace::may_discard_document first.
    void open(Scenario scenario, OpenOptions options = {});
    bool is_opening() const;
    /// How the present document was opened.
    bool keeps_camera() const { return keeps_camera_; }
    bool keeps_layout() const { return keeps_layout_; }
    /// Throws Error, and leaves the file as it was.
    void save(const std::filesystem::path& path);

    /// Takes what another program has saved at path(), as an edit that can be undone.
    void take_from_disk(const Scenario& scenario, std::size_t digest);
    /// Of the file as it was last read or saved here.
    std::size_t digest() const { return digest_; }

    /// Reads the world's files again. The scenario, its undo history, the cursor and the selection stay.
    void reload(Reread reread);
    /// Of those files, from before they were read.
    const WorldStamp& world_stamp() const;

    const QString& title() const { return title_; }
    const std::filesystem::path& path() const { return path_; }
    bool is_modified() const;

    /// Empty until something is open. The reference lasts until the next edit.
    const Scenario& scenario() const { return *scenario_; }
    const std::shared_ptr<const Scenario>& shared_scenario() const { return scenario_; }
    /// Makes an undoable edit named like "Move Player". If `change` throws or changes nothing, there is none.
    /// Throws Error while another document is being opened.
    /// Edits that follow each other with one `gesture` from new_gesture(), as in a drag, are undone as one.
    void edit(const QString& name, const std::function<void(Scenario&)>& change, int gesture = 0);
    /// With nothing open, it opens an empty scenario so changed.
    void edit_or_open(const QString& name, const std::function<void(Scenario&)>& change);
    /// Simulates the scenario, as every edit does by itself. It is for after that was cancelled, or failed.
    void run_again();
    /// Whether it was, and run() is therefore of an older scenario.
    bool is_stale() const { return is_stale_; }
    /// Throws Error if it is stale.
    void require_current_run() const;
    int new_gesture() { return ++gestures_; }
    QUndoStack& undo_stack() const { return *undo_stack_; }

    // Each of these is null only until something is open. A job may keep the pointers.
    std::shared_ptr<const Run> run() const;
    std::shared_ptr<const OpenedWorld> opened_world() const;
    std::shared_ptr<const World> world() const;
    /// After the cursor's tick.
    std::shared_ptr<const State> state() const;
    /// Of the cursor's mover in the cursor's tick. It has no events when there is no mover, or it made no sweep.
    std::shared_ptr<const Trace> trace() const;
    /// The UI thread's own, under the run's rules. What it gives out lasts until control returns to the event loop.
    WorldView* view() const { return view_.get(); }

    /// The same scenario under other rules; null unless two sets of rules are being compared.
    std::shared_ptr<const Run> comparison_run() const;
    /// That run's trace of the cursor's mover and tick.
    std::shared_ptr<const Trace> comparison_trace() const;
    const std::optional<Rules>& comparison_rules() const { return comparison_rules_; }
    void set_comparison_rules(const std::optional<Rules>& rules);

    const Cursor& cursor() const { return cursor_; }
    /// Where the cursor will be once it has caught up. Relative moves start from here.
    const Cursor& wanted_cursor() const { return wanted_cursor_; }
    /// A move within the trace happens at once. Whatever is out of range is brought into it.
    void set_cursor(const Cursor& cursor);
    void set_tick(Tick tick) { set_cursor({tick, wanted_cursor_.mover}); }
    void set_mover(ObjectId mover) { set_cursor({wanted_cursor_.tick, mover}); }
    /// Within the trace on show.
    void set_event(EventIndex event) { set_cursor({cursor_.tick, cursor_.mover, event}); }
    /// The cursor's mover at the cursor's tick; null if there is none, or it is a probe that did not look then.
    const Sample* cursor_sample() const;

    /// A mover or a probe is Element::of(its id).
    const Element& selection() const { return selection_; }
    void select(const Element& element);

signals:
    // When several are due they come in this order, after everything has changed.
    /// Another World, or other spawns for it. Jobs about an earlier World have been cancelled.
    void world_changed();
    /// By an edit, undo or redo, or by opening another.
    void scenario_changed();
    void run_changed();
    void comparison_changed();
    /// With it comes another state.
    void trace_changed();
    /// Also after every trace_changed, so it is the one signal that a view of the cursor needs.
    void cursor_changed();
    void selection_changed();
    /// Another document has replaced the last.
    void opened();
    /// The world on show has been read again from its files.
    void reloaded();

    /// The title, is_modified() or what can be undone.
    void title_changed();
    void failed(const QString& message);

private:
    void set_scenario(std::shared_ptr<const Scenario> scenario);
    void finish_opening(std::shared_ptr<const Scenario> scenario, Derived derived, const OpenOptions& options);
    void request_update();
    void start_update();
    void publish(Derived derived, bool is_new_document, bool was_reread = false);

    Jobs& jobs_;
    std::unique_ptr<QUndoStack> undo_stack_;
    int gestures_ = 0;
    QString title_;
    std::filesystem::path path_;
    std::size_t digest_ = 0;
    bool keeps_camera_ = false;
    bool keeps_layout_ = false;

    std::shared_ptr<const Scenario> scenario_;
    std::optional<Rules> comparison_rules_;
    Cursor wanted_cursor_;
    /// The scenario has changed since the last simulation began.
    bool needs_simulating_ = false;
    /// Until that has been done, no edit is run on the world from before.
    Reread needs_rereading_{};
    int reloads_asked_ = 0;
    bool needs_update_ = false;
    bool is_stale_ = false;
    QTimer impatience_;

    std::unique_ptr<Derived> derived_;
    std::unique_ptr<WorldView> view_;
    Cursor cursor_;
    Element selection_;
};

} // namespace sweepscope::ui
