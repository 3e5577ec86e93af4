#include "core/tools/repro/minimise.h"

#include "core/base/overloaded.h"
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/edits.h"
#include "core/tools/repro/extraction.h"

namespace sweepscope::repro {
namespace {

/// A mover or a probe, an object, or a cell.
using Droppable = std::variant<ObjectId, ObjectRef, CellId>;

bool meets_something(const Sample& sample) {
    return sample.has(SampleFlag::Present) && (sample.result != TransitionState::OK ||
                                               sample.has(SampleFlag::HitObject) || sample.has(SampleFlag::Blipped));
}

/// What `run` reports, besides what the subjects do.
struct Judgement {
    std::vector<std::pair<ObjectId, Tick>> failures;
    std::size_t warnings = 0;
};

Judgement judge(const Scenario& scenario, const Watch& watch) {
    const Run run = run_scenario(scenario);
    Judgement judgement{.warnings = run.warnings().size()};
    for (const Failure& failure : run.failures()) {
        if (watch.covers(failure.actor)) {
            judgement.failures.emplace_back(failure.actor, failure.tick);
        }
    }
    return judgement;
}

class Minimiser {
public:
    Minimiser(Fixture& fixture, const World& world, std::span<const Variant> variants, Progress& progress)
        : fixture_(fixture), world_(world), variants_(variants), progress_(progress),
          judgement_(judge(confined_to(fixture.footprint, world, fixture.scenario), fixture.watch)) {}

    /// Dropping one thing can free another, such as the cell that it stood in.
    void run() {
        for (std::size_t before = SIZE_MAX; droppables().size() < before;) {
            const std::vector<Droppable> items = droppables();
            before = items.size();
            drop_some_of(items);
        }
    }

private:
    std::vector<Droppable> droppables() const {
        // Removing an actor would take away the subjects' expectations about it.
        TouchedParts named;
        Scenario about_subjects{.expectations = fixture_.scenario.expectations};
        std::erase_if(about_subjects.expectations,
                      [this](const Expectation& e) { return e.actor && !fixture_.watch.covers(e.actor); });
        add_named(named, about_subjects);

        std::vector<Droppable> items;
        const auto add_actor = [&](ObjectId id) {
            if (!fixture_.watch.covers(id) && !named.objects.contains(ObjectRef::spawn(id))) {
                items.emplace_back(id);
            }
        };
        std::ranges::for_each(fixture_.scenario.probes, add_actor, &Probe::id);
        std::ranges::for_each(fixture_.scenario.movers, add_actor, &ScenarioMover::id);
        std::ranges::set_difference(fixture_.footprint.objects, named.objects, std::back_inserter(items));
        items.insert(items.end(), fixture_.footprint.cells.begin(), fixture_.footprint.cells.end());
        return items;
    }

    /// Tries them all at once, and then each half.
    void drop_some_of(std::span<const Droppable> items) {
        if (!items.empty() && !try_without(items) && items.size() > 1) {
            drop_some_of(items.first(items.size() / 2));
            drop_some_of(items.subspan(items.size() / 2));
        }
    }

    bool try_without(std::span<const Droppable> items) {
        Fixture smaller = fixture_;
        for (const Droppable& item : items) {
            std::visit(Overloaded{[&](ObjectId actor) { remove_actor(smaller.scenario, actor); },
                                  [&](const ObjectRef& object) { smaller.footprint.objects.erase(object); },
                                  [&](CellId cell) { smaller.footprint.cells.erase(cell); }},
                       item);
        }
        const Scenario candidate = confined_to(smaller.footprint, world_, smaller.scenario);
        if (first_mismatch(candidate, variants_, fixture_.watch, progress_)) {
            return false;
        }
        const Judgement judgement = judge(candidate, fixture_.watch);
        if (judgement.failures != judgement_.failures || judgement.warnings > judgement_.warnings) {
            return false;
        }
        fixture_ = std::move(smaller);
        return true;
    }

    Fixture& fixture_;
    const World& world_;
    std::span<const Variant> variants_;
    Progress& progress_;
    Judgement judgement_;
};

} // namespace

std::set<ObjectId> subjects_of(const Scenario& scenario, ObjectId chosen) {
    if (scenario.find_mover(chosen) || scenario.find_probe(chosen)) {
        return {chosen};
    }
    std::set<ObjectId> subjects;
    for (const Expectation& expectation : scenario.expectations) {
        subjects.insert(expectation.actor);
    }
    if (subjects.erase(ObjectId{}) > 0) {
        std::ranges::transform(scenario.movers, std::inserter(subjects, subjects.end()), &ScenarioMover::id);
    }
    std::erase_if(subjects, [&](ObjectId id) { return !scenario.find_mover(id) && !scenario.find_probe(id); });
    if (subjects.empty() && !scenario.movers.empty()) {
        subjects.insert(scenario.movers.front().id);
    }
    if (subjects.empty()) {
        std::ranges::transform(scenario.probes, std::inserter(subjects, subjects.end()), &Probe::id);
    }
    return subjects;
}

Tick first_telling_tick(const Run& run, const Cut& cut, const std::set<ObjectId>& subjects, Progress& progress) {
    const Scenario sliced = slice(run, cut.first, cut.last);
    const auto world = open_world(sliced.world, run.opened_world().get());
    const Watch watch{cut.first, subjects};
    Tick telling = cut.last;
    for (const ObjectId subject : subjects) {
        const Probe* probe = sliced.find_probe(subject);
        // In tick 0 a mover only settles into the world.
        for (Tick tick = probe ? cut.first : std::max(cut.first, 1); tick < telling; ++tick) {
            if (meets_something(run.sample(*run.find_track(subject), tick)) || (probe && probe->tick == tick)) {
                telling = tick;
            }
        }
    }
    for (const Expectation& expectation : sliced.expectations) {
        // One that asks for a hit at some time holds only of its whole range.
        if (const auto* hit = std::get_if<expect::Hit>(&expectation.condition);
            hit && hit->hit && watch.covers(expectation.actor)) {
            telling = std::min(telling, expectation.from.value_or(cut.first));
        }
    }
    const Run sliced_run(world, sliced, nullptr, &progress);
    for (const Failure& failure : sliced_run.failures()) {
        telling = watch.covers(failure.actor) ? std::clamp(failure.tick, cut.first, telling) : telling;
    }
    const RunDigest own = run_digest(run, cut.last, watch);
    for (const Rules& rules : {Rules{}, sliced.bug.empty() ? sliced.rules : with_deviation(sliced.rules, sliced.bug)}) {
        const RunDigest other = run_digest(*world, sliced, rules, watch, progress);
        const auto alike = std::ranges::mismatch(own, other).in1 - own.begin();
        telling = std::min(telling, cut.first + static_cast<Tick>(alike));
    }
    return telling;
}

void minimise(Fixture& fixture, const World& world, std::span<const Variant> variants, Progress& progress) {
    progress.start(0);
    Minimiser(fixture, world, variants, progress).run();
}

} // namespace sweepscope::repro
