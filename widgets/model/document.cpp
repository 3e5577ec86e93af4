#include "widgets/model/document.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/model/scenario/named_spawns.h"
#include "core/model/scenario/scenario_change.h"
#include "core/model/scenario/scenario_file.h"
#include "core/model/trace/derived.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"

#include <QUndoStack>

namespace sweepscope::ui {
namespace {

constexpr const char* open_job = "document.open";
constexpr const char* update_job = "document.update";
/// How long an outdated simulation may run on. A short one finishes, so that the run keeps up with a drag.
constexpr int patience_milliseconds = 300;

using SharedScenario = std::shared_ptr<const Scenario>;

/// A scenario is a value, so every edit is the same command: swap the document's for another, and keep the way back.
class SwapScenario : public QUndoCommand {
public:
    SwapScenario(const QString& name, int gesture, const Document& document, const Scenario& after,
                 std::function<void(SharedScenario)> set)
        : QUndoCommand(name.simplified()), gesture_(gesture), document_(document), change_(document.scenario(), after),
          set_(std::move(set)) {}

    void undo() override { redo(); }
    void redo() override {
        auto other = std::make_shared<const Scenario>(change_.applied_to(document_.scenario()));
        change_ = {*other, document_.scenario()};
        set_(std::move(other));
    }
    int id() const override { return gesture_ == 0 ? -1 : gesture_; }
    bool mergeWith(const QUndoCommand* next) override {
        const Scenario& after = document_.scenario();
        const Scenario before = change_.applied_to(static_cast<const SwapScenario*>(next)->change_.applied_to(after));
        change_ = {after, before};
        setObsolete(after == before);
        return true;
    }

private:
    int gesture_;
    const Document& document_;
    ScenarioChange change_;
    std::function<void(SharedScenario)> set_;
};

QString title_for(const Scenario& scenario, const OpenOptions& options) {
    if (!options.title.isEmpty()) {
        return options.title;
    }
    if (!options.path.empty()) {
        return path_to_qt(options.path.filename());
    }
    return scenario.name.empty() ? "Untitled" : to_qt(scenario.name);
}

} // namespace

Document::Document(Jobs& jobs)
    : jobs_(jobs), undo_stack_(std::make_unique<QUndoStack>()), title_("Untitled"),
      scenario_(std::make_shared<Scenario>()), derived_(std::make_unique<Derived>()) {
    connect(undo_stack_.get(), &QUndoStack::indexChanged, this, &Document::title_changed);
    connect(undo_stack_.get(), &QUndoStack::cleanChanged, this, &Document::title_changed);
    impatience_.setSingleShot(true);
    connect(&impatience_, &QTimer::timeout, this, &Document::start_update);
}

Document::~Document() {
    undo_stack_->disconnect(this);
}

void Document::open(Scenario scenario, OpenOptions options) {
    const auto shared = std::make_shared<const Scenario>(std::move(scenario));
    const DeriveRequest request{
        .scenario = shared, .cursor = options.cursor, .reread = std::max(needs_rereading_, Reread::IfChanged)};
    const QString title = "Opening " + title_for(*shared, options);
    jobs_.start(
        {.title = title, .key = open_job, .owner = this, .lasts = Lasts::Window},
        [request, previous = Derived{.run = derived_->run, .stamp = derived_->stamp}](Progress& progress) {
            return derive(request, previous, progress);
        },
        [this, shared, options = std::move(options)](Derived derived) {
            // The run's own copy has any map coordinates settled.
            auto opened = derived.problem.empty() ? std::make_shared<const Scenario>(derived.run->scenario()) : shared;
            finish_opening(std::move(opened), std::move(derived), options);
        });
}

void Document::finish_opening(SharedScenario scenario, Derived derived, const OpenOptions& options) {
    needs_update_ = false;
    needs_simulating_ = false;
    needs_rereading_ = Reread::Never;
    comparison_rules_.reset();
    impatience_.stop();
    scenario_ = std::move(scenario);
    jobs_.cancel(update_job);
    jobs_.cancel_with(Lasts::Document);
    is_stale_ = false;

    title_ = title_for(*scenario_, options);
    path_ = options.path;
    digest_ = options.digest;
    keeps_camera_ = options.keep_camera;
    keeps_layout_ = options.keep_layout;
    selection_ = {};
    {
        const QSignalBlocker quiet(this);
        undo_stack_->clear();
        if (options.modified) {
            undo_stack_->resetClean();
        }
    }
    publish(std::move(derived), true);
    emit title_changed();
    if (options.then) {
        options.then();
    }
}

bool Document::is_opening() const {
    return jobs_.is_running(open_job);
}

void Document::save(const std::filesystem::path& path) {
    const std::string text = scenario_text(*scenario_, path);
    write_file_atomically(path, text);
    digest_ = digest_of(text);
    path_ = path;
    title_ = path_to_qt(path.filename());
    undo_stack_->setClean();
    emit title_changed();
}

void Document::take_from_disk(const Scenario& scenario, std::size_t digest) {
    if (scenario != *scenario_) {
        undo_stack_->push(
            new SwapScenario("Reload", 0, *this, scenario, std::bind_front(&Document::set_scenario, this)));
    }
    digest_ = digest;
    undo_stack_->setClean();
}

void Document::reload(Reread reread) {
    needs_rereading_ = std::max(needs_rereading_, reread);
    ++reloads_asked_;
    is_stale_ = false;
    needs_simulating_ = true;
    request_update();
}

const WorldStamp& Document::world_stamp() const {
    return derived_->stamp;
}

bool Document::is_modified() const {
    return !undo_stack_->isClean();
}

void Document::edit(const QString& name, const std::function<void(Scenario&)>& change, int gesture) {
    if (!derived_->run) {
        fail("Open a world first.");
    }
    // The question about unsaved work has been asked already, so this edit would be lost without a word.
    if (is_opening()) {
        fail("Another document is being opened. Wait for it, or cancel it with Shift+Esc.");
    }
    auto edited = std::make_shared<Scenario>(*scenario_);
    change(*edited);
    if (edited->world != scenario_->world) {
        keep_named_spawns(*edited, *derived_->run);
    }
    if (*edited != *scenario_) {
        undo_stack_->push(
            new SwapScenario(name, gesture, *this, *edited, std::bind_front(&Document::set_scenario, this)));
    }
}

void Document::edit_or_open(const QString& name, const std::function<void(Scenario&)>& change) {
    if (derived_->run) {
        edit(name, change);
        return;
    }
    Scenario scenario;
    change(scenario);
    open(std::move(scenario));
}

void Document::set_scenario(SharedScenario scenario) {
    scenario_ = std::move(scenario);
    run_again();
    emit scenario_changed();
}

void Document::run_again() {
    is_stale_ = false;
    needs_simulating_ = true;
    wanted_cursor_.event = no_event;
    request_update();
}

void Document::require_current_run() const {
    if (is_stale_) {
        fail("The run on show is from before the last edit or reload. Scenario > Run Again (Ctrl+F12) brings it up to "
             "date.");
    }
}

void Document::set_comparison_rules(const std::optional<Rules>& rules) {
    if (std::exchange(comparison_rules_, rules) != rules) {
        request_update();
    }
}

void Document::set_cursor(const Cursor& cursor) {
    if (!derived_->run || std::exchange(wanted_cursor_, cursor) == cursor) {
        return;
    }
    if (cursor.tick != cursor_.tick || cursor.mover != cursor_.mover || jobs_.is_running(update_job)) {
        request_update();
        return;
    }
    cursor_.event = cursor.event < derived_->trace->size() ? cursor.event : no_event;
    wanted_cursor_ = cursor_;
    emit cursor_changed();
}

void Document::select(const Element& element) {
    if (std::exchange(selection_, element) != element) {
        emit selection_changed();
    }
}

void Document::request_update() {
    needs_update_ = true;
    if (!jobs_.is_running(update_job)) {
        start_update();
    } else if (needs_simulating_ && !impatience_.isActive()) {
        impatience_.start(patience_milliseconds);
    }
}

void Document::start_update() {
    impatience_.stop();
    if (!std::exchange(needs_update_, false) || !derived_->run) {
        return;
    }
    const DeriveRequest request{std::exchange(needs_simulating_, false) ? scenario_ : nullptr, comparison_rules_,
                                wanted_cursor_, needs_rereading_};
    const bool rereads = request.scenario && request.reread != Reread::Never;
    // The last run stays on show, and the cursor keeps working in it.
    const auto give_up = [this, wanted = request.scenario] {
        is_stale_ = is_stale_ || wanted == scenario_;
        comparison_rules_ = derived_->comparison ? comparison_rules_ : std::nullopt;
        wanted_cursor_ = needs_update_ ? wanted_cursor_ : cursor_;
        start_update();
    };
    jobs_.start(
        {.title = rereads ? "Reloading" : "Simulating",
         .key = update_job,
         .owner = this,
         .lasts = Lasts::Window,
         .failed =
             [this, give_up, rereads](const QString& message) {
                 emit failed(rereads ? "The world could not be reloaded, so the one on show is out of date. " + message
                                     : message);
                 give_up();
             },
         .cancelled =
             [this, give_up, wanted = request.scenario] {
                 if (wanted == scenario_) {
                     emit failed("Simulating was cancelled, so the run on show is the one from before the last edit. "
                                 "Ctrl+F12 runs it again.");
                 }
                 give_up();
             }},
        [request, previous = *derived_](Progress& progress) { return derive(request, previous, progress); },
        [this, rereads, asked = reloads_asked_](Derived derived) {
            if (rereads && asked == reloads_asked_) {
                needs_rereading_ = Reread::Never;
            }
            publish(std::move(derived), false, rereads);
        });
}

void Document::publish(Derived derived, bool is_new_document, bool was_reread) {
    const Derived old = std::exchange(*derived_, std::move(derived));
    const bool new_run = old.run != derived_->run;
    const bool new_world = !old.run || old.run->opened_world() != opened_world();
    if (new_world || view_->rules() != run()->scenario().rules) {
        view_ = std::make_unique<WorldView>(*world(), run()->scenario().rules);
    }
    view_->trim();
    cursor_ = derived_->cursor;
    if (!needs_update_) {
        wanted_cursor_ = cursor_;
    }
    if (!old.run || &old.run->world() != &run()->world()) {
        jobs_.cancel_with(Lasts::World);
    }
    const ObjectId selected = selection_.object ? selection_.object->id() : ObjectId{};
    const bool lost_selection = selected && !needs_simulating_ && !state()->objects.find(selected) &&
                                !scenario_->find_probe(selected) && !scenario_->find_mover(selected) &&
                                !scenario_->find_spawn(selected);
    if (lost_selection) {
        selection_ = {};
    }
    const std::string problem = derived_->problem;
    start_update();

    const auto emit_if = [this](bool due, void (Document::*signal)()) {
        if (due) {
            (this->*signal)();
        }
    };
    emit_if(new_world, &Document::world_changed);
    emit_if(is_new_document, &Document::scenario_changed);
    emit_if(new_run, &Document::run_changed);
    emit_if(old.comparison != derived_->comparison, &Document::comparison_changed);
    emit_if(old.trace != derived_->trace, &Document::trace_changed);
    emit cursor_changed();
    emit_if(is_new_document || lost_selection, &Document::selection_changed);
    emit_if(is_new_document, &Document::opened);
    emit_if(was_reread && new_world, &Document::reloaded);
    if (!problem.empty()) {
        emit failed(to_qt(problem));
    }
}

std::shared_ptr<const Run> Document::run() const {
    return derived_->run;
}

std::shared_ptr<const OpenedWorld> Document::opened_world() const {
    return derived_->run ? derived_->run->opened_world() : nullptr;
}

std::shared_ptr<const World> Document::world() const {
    return derived_->run ? derived_->run->opened_world()->world : nullptr;
}

std::shared_ptr<const State> Document::state() const {
    return derived_->state;
}

std::shared_ptr<const Trace> Document::trace() const {
    return derived_->trace;
}

std::shared_ptr<const Run> Document::comparison_run() const {
    return derived_->comparison;
}

std::shared_ptr<const Trace> Document::comparison_trace() const {
    return derived_->comparison_trace;
}

const Sample* Document::cursor_sample() const {
    const std::optional<std::size_t> track = derived_->run ? derived_->run->find_track(cursor_.mover) : std::nullopt;
    const Sample* sample = track ? &derived_->run->sample(*track, cursor_.tick) : nullptr;
    return sample != nullptr && sample->has(SampleFlag::Present) ? sample : nullptr;
}

} // namespace sweepscope::ui
