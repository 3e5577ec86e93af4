#include "widgets/panels/capture/capture_session.h"

#include "core/base/files.h"
#include "core/formats/openac/dump.h"
#include "core/tools/captures/capture_scenario.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/recorded_view.h"

namespace sweepscope::ui {
namespace {

using captures::Agreement;
using captures::ReplayedCapture;

constexpr const char* replay_job = "capture.replay";
constexpr const char* record_job = "capture.record";
constexpr const char* diagnose_job = "capture.diagnose";
constexpr int follow_milliseconds = 400;

// The world that is open, with what lies beside the capture. An example's scene has nothing to do with either.
WorldSource world_for_capture(const std::filesystem::path& capture, WorldSource open) {
    const bool has_own_dumps = formats::holds_dumps(capture.parent_path()) && open.dumps != capture.parent_path();
    if (!open.use_dats || (has_own_dumps && open.dats.empty())) {
        open = {.sql = open.sql};
    }
    if (has_own_dumps) {
        open.dumps = capture.parent_path();
        open.stand_ins = {};
    }
    open.stand_ins.floors.clear();
    const WorldSource own = captures::with_own_scenes(capture, {});
    if (!own.scenes.empty()) {
        open.scenes = own.scenes;
        open.scene.clear();
    }
    return open;
}

// The first that differs, or else the first that moves.
std::size_t most_telling_record(const ReplayedCapture& capture) {
    std::optional<std::size_t> moving;
    for (std::size_t index = 0; index < capture.verdicts.size(); ++index) {
        const Agreement agreement = capture.verdicts[index].agreement;
        if (capture.listing.entries[index].still || agreement == Agreement::NotReplayed) {
            continue;
        }
        if (agreement == Agreement::Differs) {
            return index;
        }
        moving = moving.value_or(index);
    }
    return moving.value_or(0);
}

bool is_users_world(const WorldSource& world) {
    return !world.dats.empty() || !world.dumps.empty();
}

bool is_in_wrong_world(const ReplayedCapture& capture) {
    return std::ranges::all_of(capture.verdicts,
                               [](const auto& verdict) { return verdict.agreement == Agreement::NotReplayed; });
}

SelectedRecord replay_selected(const ReplayedCapture& capture, std::size_t index) {
    captures::Referee referee(*capture.setting, capture.setting->options().rules);
    const auto readings = referee.readings(captures::RecordReader(capture.listing).read(index));
    const captures::Trial& trial = readings.at(capture.verdicts[index].reading);
    return {index, trial, captures::outcome_of(referee.run(trial))};
}

CaptureDiagnosis diagnose_capture(const ReplayedCapture& capture, Progress& progress) {
    const std::vector<std::size_t> differing = captures::differing_records(capture.verdicts);
    progress.start(differing.size());
    CaptureDiagnosis found{captures::diagnose(capture.listing, *capture.setting, differing, progress)};
    found.causes = captures::rank_causes(capture.listing, *capture.setting, capture.verdicts, found.records, progress);
    return found;
}

} // namespace

const captures::Diagnosis* CaptureDiagnosis::find(std::size_t record) const {
    const auto found = std::ranges::lower_bound(records, record, {}, &captures::Diagnosis::record);
    return found != records.end() && found->record == record ? &*found : nullptr;
}

CaptureSession::CaptureSession(Workspace& workspace, RecordedView& view) : workspace_(workspace), view_(view) {
    connect(&follow_timer_, &QTimer::timeout, this, &CaptureSession::poll);
    connect(&view, &RecordedView::user_changed_document, this, &CaptureSession::adopt_document_world);
    connect(&workspace.document(), &Document::opened, this,
            [this] { is_overtaken_ = is_overtaken_ || !view_.shown(); });
}

void CaptureSession::open(const std::filesystem::path& path) {
    const std::filesystem::path whole = std::filesystem::absolute(path);
    const Scenario* shown = view_.shown();
    // A record on show has its own scene, which was not the user's choice.
    const WorldSource open = shown && capture_ ? options_.world : workspace_.document().scenario().world;
    is_overtaken_ = false;
    replay_all(whole, {world_for_capture(whole, open)}, true);
}

void CaptureSession::close() {
    for (const char* job : {replay_job, record_job, diagnose_job}) {
        workspace_.jobs().cancel(job);
    }
    set_following(false);
    capture_.reset();
    diagnosis_.reset();
    selected_.reset();
    emit capture_changed();
}

void CaptureSession::set_options(const captures::ReplayOptions& options) {
    if (capture_ && options != options_) {
        options_ = options;
        replay_all(capture_->listing.path, options, false);
    }
}

void CaptureSession::adopt_document_world() {
    const Scenario& now = workspace_.document().scenario();
    // A look at an example or a fixture must not cost a capture the dats or dumps that it replays in.
    if (!view_.shown() && !is_users_world(now.world) && is_users_world(options_.world) && capture_ &&
        !is_in_wrong_world(*capture_)) {
        return;
    }
    captures::ReplayOptions options = options_;
    options.world = now.world;
    options.world.stand_ins.floors.clear();
    options.spawns.clear();
    if (const Scenario* shown = view_.shown()) {
        options.spawns = now.spawns == shown->spawns ? options_.spawns : now.spawns;
        options.world.scene = now.world.scene == shown->world.scene ? options_.world.scene : now.world.scene;
    }
    set_options(options);
}

void CaptureSession::replay_all(const std::filesystem::path& path, const captures::ReplayOptions& options,
                                bool is_new) {
    // Otherwise asking for the same options again would do nothing.
    const auto stopped = [this] { options_ = capture_ ? capture_->setting->options() : options_; };
    workspace_.jobs().start(
        {.title = "Replaying " + path_to_qt(path.filename()),
         .key = replay_job,
         .owner = this,
         .lasts = Lasts::Window,
         .gave_up = stopped},
        [path, options, previous = workspace_.document().opened_world()](Progress& progress) {
            return captures::replay_capture(path, options, progress, previous.get());
        },
        [this, is_new](ReplayedCapture capture) {
            const std::optional<std::size_t> was =
                selected_ && view_.shown() ? std::optional(selected_->index) : std::nullopt;
            const bool was_in_wrong_world = capture_ && is_in_wrong_world(*capture_);
            take(std::move(capture));
            if (is_new) {
                emit opened();
            }
            // What the user has opened since asking for the capture stays on show, and the capture is replayed in it.
            if (is_new && is_overtaken_) {
                adopt_document_world();
            } else if (is_new ? !workspace_.document().is_opening() : was_in_wrong_world) {
                select(most_telling_record(*capture_));
            } else if (was && !is_new) {
                select(*was);
            }
        });
}

void CaptureSession::take(ReplayedCapture capture) {
    if (capture.kept == 0) {
        workspace_.jobs().cancel(record_job);
        workspace_.jobs().cancel(diagnose_job);
        diagnosis_.reset();
        selected_.reset();
    }
    options_ = capture.setting->options();
    capture_ = std::make_shared<ReplayedCapture>(std::move(capture));
    emit capture_changed();
}

void CaptureSession::select(std::size_t index) {
    if (!capture_ || index >= capture_->verdicts.size()) {
        return;
    }
    workspace_.jobs().cancel(record_job);
    selected_ = {index};
    emit selection_changed();
    if (capture_->verdicts[index].agreement == Agreement::NotReplayed) {
        return;
    }
    workspace_.jobs().start(
        {.title = "Replaying a record", .key = record_job, .owner = this, .lasts = Lasts::Window},
        [capture = capture_, index](Progress&) { return replay_selected(*capture, index); },
        [this](SelectedRecord record) {
            const std::string label = captures::record_label(capture_->listing.entries[record.index]);
            const Recorded recorded{captures::trial_scenario(*capture_->setting, *record.trial, label),
                                    record.trial->recorded, "Recorded", true};
            const QString title = path_to_qt(capture_->listing.path.filename()) + ", " + to_qt(label);
            selected_ = std::move(record);
            diagnose_selected();
            emit selection_changed();
            view_.show(recorded, title);
        });
}

void CaptureSession::diagnose_selected() {
    const std::size_t index = selected_->index;
    if (capture_->verdicts[index].agreement != Agreement::Differs) {
        return;
    }
    workspace_.jobs().start(
        {.key = record_job, .owner = this, .lasts = Lasts::Window},
        [capture = capture_, index](Progress& progress) {
            return captures::diagnose(capture->listing, *capture->setting, std::span(&index, 1), progress).front();
        },
        [this](captures::Diagnosis diagnosis) {
            selected_->diagnosis = std::move(diagnosis);
            emit selection_changed();
        });
}

void CaptureSession::diagnose_all() {
    if (!capture_) {
        fail("Open a capture first.");
    }
    const auto stopped = [this] { emit diagnosis_changed(); };
    workspace_.jobs().start(
        {.title = "Diagnosing", .key = diagnose_job, .owner = this, .lasts = Lasts::Window, .gave_up = stopped},
        [capture = capture_](Progress& progress) { return diagnose_capture(*capture, progress); },
        [this](CaptureDiagnosis found) {
            diagnosis_ = std::make_shared<CaptureDiagnosis>(std::move(found));
            emit diagnosis_changed();
        });
    emit diagnosis_changed();
}

bool CaptureSession::is_diagnosing() const {
    return workspace_.jobs().is_running(diagnose_job);
}

void CaptureSession::set_following(bool following) {
    if (following != is_following()) {
        following ? follow_timer_.start(follow_milliseconds) : follow_timer_.stop();
        emit following_changed();
    }
}

// A size is asked for instead of a notice, since Windows gives none for a file that its writer keeps open.
void CaptureSession::poll() {
    if (!capture_ || workspace_.jobs().is_running(replay_job)) {
        return;
    }
    std::error_code error;
    const std::uintmax_t size = std::filesystem::file_size(capture_->listing.path, error);
    if (error || size == capture_->listing.file_size) {
        return;
    }
    const auto give_up = [this](const QString& message) {
        set_following(false);
        workspace_.report_error(message);
    };
    workspace_.jobs().start(
        {.key = replay_job, .owner = this, .lasts = Lasts::Window, .failed = give_up},
        [capture = capture_](Progress& progress) { return captures::follow_capture(*capture, progress); },
        [this](ReplayedCapture capture) { take(std::move(capture)); });
}

} // namespace sweepscope::ui
