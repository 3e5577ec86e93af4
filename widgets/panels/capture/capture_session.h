// The CaptureSession is the open capture: its verdicts, its diagnosis and the selected record. It is replayed in the
// world that the user has open, and again whenever that changes. All its work is done in jobs.
#pragma once

#include "core/tools/captures/replayed_capture.h"
#include "core/tools/diagnose/causes.h"

#include <QObject>
#include <QTimer>

namespace sweepscope::ui {

class RecordedView;
class Workspace;

struct CaptureDiagnosis {
    /// By ascending record.
    std::vector<captures::Diagnosis> records;
    std::vector<captures::Cause> causes;

    /// Null if that record was not diagnosed.
    const captures::Diagnosis* find(std::size_t record) const;
};

struct SelectedRecord {
    std::size_t index = 0;
    // These arrive one after another.
    std::optional<captures::Trial> trial;
    captures::SweepEnd retail;
    std::optional<captures::Diagnosis> diagnosis;
};

class CaptureSession : public QObject {
    Q_OBJECT

public:
    CaptureSession(Workspace& workspace, RecordedView& view);

    void open(const std::filesystem::path& path);
    void close();

    /// Each is null until there is one.
    const std::shared_ptr<const captures::ReplayedCapture>& capture() const { return capture_; }
    const std::shared_ptr<const CaptureDiagnosis>& diagnosis() const { return diagnosis_; }
    const std::optional<SelectedRecord>& selected() const { return selected_; }

    /// Replays the record into the document.
    void select(std::size_t index);
    void diagnose_all();
    bool is_diagnosing() const;

    void set_following(bool following);
    bool is_following() const { return follow_timer_.isActive(); }

    const captures::ReplayOptions& options() const { return options_; }
    void set_options(const captures::ReplayOptions& options);

signals:
    /// Another capture, other verdicts, or more records.
    void capture_changed();
    void opened();
    void diagnosis_changed();
    void selection_changed();
    void following_changed();

private:
    void replay_all(const std::filesystem::path& path, const captures::ReplayOptions& options, bool is_new);
    void take(captures::ReplayedCapture capture);
    void adopt_document_world();
    void poll();
    void diagnose_selected();

    Workspace& workspace_;
    RecordedView& view_;
    captures::ReplayOptions options_;
    std::shared_ptr<const captures::ReplayedCapture> capture_;
    std::shared_ptr<const CaptureDiagnosis> diagnosis_;
    std::optional<SelectedRecord> selected_;
    QTimer follow_timer_;
    /// The user has opened another document since the capture was asked for.
    bool is_overtaken_ = false;
};

} // namespace sweepscope::ui
