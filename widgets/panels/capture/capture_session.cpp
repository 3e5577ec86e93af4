#include "widgets/panels/capture/capture_session.h"

#include "core/formats/openac/dump.h"
#include "core/tools/captures/capture_scenario.h"
#include "core/tools/captures/capture_summary.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/capture_pages.h"
#include "widgets/panels/capture/recorded_view.h"

namespace sweepscope::ui {
namespace {

using captures::Agreement;
using captures::ReplayedCapture;

constexpr const char* replay_job = "capture.replay";
constexpr const char* record_job = "capture.record";
constexpr const char* diagnose_job = "capture.diagnose";
constexpr int poll_milliseconds = 400;

// The world that is open, with what lies beside the capture. An example's scene has nothing to do with either.
WorldSource world_for_capture(const std::filesystem::path& capture, WorldSource open) {
    const WorldSource beside = captures::with_files_beside(capture, {});
    const bool has_own_dumps = !beside.dumps.empty() && open.dumps != beside.dumps;
    if (!open.use_dats || (has_own_dumps && open.dats.empty())) {
        open = {.sql = open.sql,
                .variation = open.variation,
                .boxes = open.boxes,
                .ground = open.ground,
                .login = open.login};
    }
    if (has_own_dumps) {
        open.dumps = beside.dumps;
        open.stand_ins = {};
    }
    open.stand_ins.floors.clear();
    if (!beside.scenes.empty()) {
        open.scenes = beside.scenes;
        open.scene.clear();
    }
    return open;
}

// The first that differs, or else the first that moves.
std::size_t most_telling_record(const ReplayedCapture& capture) {
    std::optional<std::size_t> moving;
    for (std::size_t index = 0; index < capture.checks.size(); ++index) {
        const Agreement agreement = capture.checks[index].agreement;
        if (agreement == Agreement::Differs) {
            return index;
        }
        if (!capture.listing.entries[index].still && agreement != Agreement::NotReplayed) {
            moving = moving.value_or(index);
        }
    }
    return moving.value_or(0);
}

bool is_pasted(const captures::CaptureFile& file) {
    return !file.path.is_absolute();
}

bool is_users_world(const WorldSource& world) {
    return !world.dats.empty() || !world.dumps.empty();
}

bool is_in_wrong_world(const ReplayedCapture& capture) {
    return captures::tally(capture.checks).not_replayed == capture.checks.size();
}

struct ExaminedRecord {
    captures::RecordDetail detail;
    std::optional<Scenario> scenario;
};

ExaminedRecord examine(const ReplayedCapture& capture, const captures::CaptureDiagnosis* diagnosis, std::size_t index) {
    captures::RecordReader reader(capture.listing, *capture.world);
    ExaminedRecord examined{
        examine_record(reader, index, capture.checks[index],
                       diagnosis ? diagnosis->switches_for(index) : std::span<const captures::SwitchNames>())};
    if (examined.detail.reading) {
        examined.scenario = record_scenario(capture, index, examined.detail);
    }
    return examined;
}

} // namespace

CaptureSession::CaptureSession(Workspace& workspace, RecordedView& view) : workspace_(workspace), view_(view) {
    connect(&poll_timer_, &QTimer::timeout, this, &CaptureSession::poll);
    connect(&workspace.document(), &Document::reloaded, this, &CaptureSession::replay_again);
    connect(&view, &RecordedView::user_changed_document, this, &CaptureSession::adopt_document_world);
    connect(&view, &RecordedView::user_opened_document, this, [this] {
        is_overtaken_ = true;
        is_on_show_ = false;
        awaits_cause_ = false;
        workspace_.jobs().cancel(record_job);
    });
}

// A record on show has its own scene, which was not the user's choice.
WorldSource CaptureSession::users_world() const {
    return view_.shown() && capture_ ? options_.world : workspace_.document().scenario().world;
}

void CaptureSession::open(const std::filesystem::path& path) {
    open(path, world_for_capture(std::filesystem::absolute(path), users_world()));
}

void CaptureSession::open(const std::filesystem::path& path, const WorldSource& world) {
    replay_all(
        path_to_qt(path.filename()),
        [whole = std::filesystem::absolute(path)] { return captures::open_capture_file(whole); }, {world}, true);
}

void CaptureSession::open_pasted(std::string text) {
    const captures::ReplayOptions options{.world = users_world(), .spawns = workspace_.document().scenario().spawns};
    replay_all("the pasted lines", [file = captures::pasted_capture(std::move(text))] { return file; }, options, true);
}

void CaptureSession::close() {
    for (const char* job : {replay_job, record_job, diagnose_job}) {
        workspace_.jobs().cancel(job);
    }
    poll_timer_.stop();
    capture_.reset();
    diagnosis_.reset();
    selected_.reset();
    view_.clear();
    emit capture_changed();
}

void CaptureSession::set_options(const captures::ReplayOptions& options) {
    if (capture_ && options != options_) {
        options_ = options;
        replay_again();
    }
}

void CaptureSession::replay_again() {
    // A capture that is still being opened has the last word.
    if (capture_ && !(is_opening_ && workspace_.jobs().is_running(replay_job))) {
        const captures::CaptureFile& file = capture_->listing.file;
        const auto reopen = [file] { return is_pasted(file) ? file : captures::open_capture_file(file.path); };
        replay_all(path_to_qt(file.path.filename()), reopen, options_, false);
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

void CaptureSession::replay_all(const QString& name, FileSource source, const captures::ReplayOptions& options,
                                bool is_new) {
    is_opening_ = is_new;
    is_overtaken_ = is_overtaken_ && !is_new;
    // Otherwise asking for the same options again would do nothing.
    const auto stopped = [this] { options_ = capture_ ? capture_->world->options() : options_; };
    workspace_.jobs().start(
        {.title = "Replaying " + name, .key = replay_job, .owner = this, .lasts = Lasts::Window, .gave_up = stopped},
        [source = std::move(source), options, previous = workspace_.document().opened_world()](Progress& progress) {
            return captures::replay_capture(captures::list_capture(source(), progress), options, progress,
                                            previous.get());
        },
        [this, is_new](ReplayedCapture capture) { take(std::move(capture), is_new); });
}

void CaptureSession::take(ReplayedCapture capture, bool is_new) {
    const bool is_afresh = capture.kept == 0;
    const bool showed_nothing = capture_ && is_in_wrong_world(*capture_);
    const auto was = selected_ && is_on_show_ && !is_new ? std::optional(selected_->index) : std::nullopt;
    if (is_afresh) {
        workspace_.jobs().cancel(record_job);
        workspace_.jobs().cancel(diagnose_job);
        diagnosis_.reset();
        selected_.reset();
    }
    options_ = capture.world->options();
    is_opening_ = false;
    seen_ = capture.listing.stamp;
    capture_ = std::make_shared<ReplayedCapture>(std::move(capture));
    is_pasted(capture_->listing.file) ? poll_timer_.stop() : poll_timer_.start(poll_milliseconds);
    emit capture_changed();
    if (is_new) {
        emit opened();
    }

    // What the user has opened since asking for the capture stays on show, and the capture is replayed in it.
    if (is_new && is_overtaken_) {
        adopt_document_world();
    } else if (is_new || (showed_nothing && is_afresh)) {
        awaits_cause_ = true;
        show_record(most_telling_record(*capture_));
    } else if (was && is_afresh) {
        show_record(std::min(*was, capture_->checks.size() - 1));
    }
    diagnose_if_outdated();
}

void CaptureSession::select(std::size_t index) {
    awaits_cause_ = false;
    show_record(index);
}

void CaptureSession::choose_cause(std::size_t rank) {
    if (diagnosis_ && rank < diagnosis_->causes.size()) {
        awaits_cause_ = false;
        chosen_cause_ = rank;
        show_record(diagnosis_->causes[rank].simplest, diagnosis_->causes[rank].event);
    }
}

const captures::Cause* CaptureSession::current_cause() const {
    if (!diagnosis_ || !selected_) {
        return nullptr;
    }
    const auto& causes = diagnosis_->causes;
    const bool still_chosen = chosen_cause_ < causes.size() && causes[chosen_cause_].simplest == selected_->index;
    return still_chosen ? &causes[chosen_cause_] : diagnosis_->cause_of(selected_->index);
}

void CaptureSession::show_record(std::size_t index, EventIndex event) {
    if (!capture_ || index >= capture_->checks.size()) {
        return;
    }
    selected_ = {index};
    is_on_show_ = true;
    emit selection_changed();
    workspace_.jobs().start(
        {.title = "Replaying a record", .key = record_job, .owner = this, .lasts = Lasts::Window},
        [capture = capture_, diagnosis = diagnosis_, index](Progress&) {
            return examine(*capture, diagnosis.get(), index);
        },
        [this, index, event](ExaminedRecord record) {
            selected_ = {index, record.detail};
            const QString title = path_to_qt(capture_->listing.file.path.filename()) + ", " +
                                  to_qt(captures::record_label(capture_->listing.entries[index]));
            const QString account = record_account(*this);
            if (record.scenario) {
                const captures::Cause* cause = current_cause();
                view_.show({std::move(*record.scenario),
                            {account, record.detail.reading->answer, cause ? cause->what_if : std::nullopt},
                            capture_->listing.packets != nullptr},
                           title, event);
            } else {
                view_.show_without_sweep(account, record.detail.verdict ? record.detail.verdict->subject : Element{});
            }
        });
}

void CaptureSession::diagnose_if_outdated() {
    const std::size_t differing = captures::tally(capture_->checks).differing;
    if (differing != (diagnosis_ ? diagnosis_->differing : 0) && !is_diagnosing()) {
        diagnose();
    }
}

void CaptureSession::diagnose() {
    if (!capture_) {
        fail("Open a capture first.");
    }
    const auto stopped = [this] { emit diagnosis_changed(); };
    workspace_.jobs().start(
        {.title = "Diagnosing", .key = diagnose_job, .owner = this, .lasts = Lasts::Window, .gave_up = stopped},
        [capture = capture_](Progress& progress) { return captures::diagnose_capture(*capture, progress); },
        [this](captures::CaptureDiagnosis found) { take(std::move(found)); });
    emit diagnosis_changed();
}

void CaptureSession::take(captures::CaptureDiagnosis diagnosis) {
    diagnosis_ = std::make_shared<captures::CaptureDiagnosis>(std::move(diagnosis));
    chosen_cause_ = 0;
    emit diagnosis_changed();
    // Whatever the user has begun meanwhile is left alone.
    const bool is_untouched = is_on_show_ && selected_ && !workspace_.document().is_modified();
    if (is_untouched && awaits_cause_ && !diagnosis_->causes.empty()) {
        choose_cause(0);
    } else if (is_untouched) {
        show_record(selected_->index);
    }
    diagnose_if_outdated();
}

bool CaptureSession::is_diagnosing() const {
    return workspace_.jobs().is_running(diagnose_job);
}

// A FileWatch would wait for the writer to finish, and a capture is written for as long as the game runs.
void CaptureSession::poll() {
    const std::filesystem::path& path = capture_->listing.file.path;
    const FileStamp now = stamp_of({path});
    if (std::error_code absent; now == seen_ || !exists(path, absent) || workspace_.jobs().is_running(replay_job)) {
        return;
    }
    seen_ = now;
    workspace_.jobs().start(
        {.key = replay_job, .owner = this, .lasts = Lasts::Window},
        [capture = capture_](Progress& progress) { return captures::follow_capture(*capture, progress); },
        [this](ReplayedCapture capture) { take(std::move(capture), false); });
}

} // namespace sweepscope::ui
