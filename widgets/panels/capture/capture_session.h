// The CaptureSession is the open capture: its verdicts, its diagnosis and the selected record. It is replayed in the
// world that the user has open, and again whenever that or the file changes. All its work is done in jobs.
#pragma once

#include "core/tools/captures/capture_diagnosis.h"
#include "core/tools/captures/record_detail.h"

#include <QObject>
#include <QTimer>

namespace sweepscope::ui {

class RecordedView;
class Workspace;

struct SelectedRecord {
    std::size_t index = 0;
    /// It arrives a moment later.
    std::optional<captures::RecordDetail> detail;
};

class CaptureSession : public QObject {
    Q_OBJECT

public:
    CaptureSession(Workspace& workspace, RecordedView& view);

    void open(const std::filesystem::path& path);
    /// In this world, whatever is open.
    void open(const std::filesystem::path& path, const WorldSource& world);
    void open_pasted(std::string text);
    void close();

    /// Each is null until there is one.
    const std::shared_ptr<const captures::ReplayedCapture>& capture() const { return capture_; }
    const std::shared_ptr<const captures::CaptureDiagnosis>& diagnosis() const { return diagnosis_; }
    const std::optional<SelectedRecord>& selected() const { return selected_; }
    /// The cause that was chosen, for as long as its simplest record is selected, or else the selected record's own.
    const captures::Cause* current_cause() const;

    /// Replays the record into the document.
    void select(std::size_t index);
    /// Selects the cause's simplest record, and goes to the deciding call.
    void choose_cause(std::size_t rank);

    /// A diagnosis starts by itself. This is for after it was cancelled.
    void diagnose();
    bool is_diagnosing() const;

    const captures::ReplayOptions& options() const { return options_; }
    void set_options(const captures::ReplayOptions& options);

signals:
    /// Another capture, other verdicts, or more records.
    void capture_changed();
    void opened();
    void diagnosis_changed();
    void selection_changed();

private:
    using FileSource = std::function<captures::CaptureFile()>;

    WorldSource users_world() const;
    void replay_all(const QString& name, FileSource source, const captures::ReplayOptions& options, bool is_new);
    void take(captures::ReplayedCapture capture, bool is_new);
    void take(captures::CaptureDiagnosis diagnosis);
    void diagnose_if_outdated();
    void show_record(std::size_t index, EventIndex event = no_event);
    void replay_again();
    void adopt_document_world();
    void poll();

    Workspace& workspace_;
    RecordedView& view_;
    captures::ReplayOptions options_;
    std::shared_ptr<const captures::ReplayedCapture> capture_;
    std::shared_ptr<const captures::CaptureDiagnosis> diagnosis_;
    std::optional<SelectedRecord> selected_;
    std::size_t chosen_cause_ = 0;
    QTimer poll_timer_;
    /// The file as it was when it was last read, even if that failed.
    FileStamp seen_ = 0;
    /// The job that replays is for another capture.
    bool is_opening_ = false;
    /// The user has opened another document since the capture was asked for.
    bool is_overtaken_ = false;
    /// The user has chosen no record yet, so the diagnosis may.
    bool awaits_cause_ = false;
    /// The selected record is what the user is looking at, or is about to be.
    bool is_on_show_ = false;
};

} // namespace sweepscope::ui
