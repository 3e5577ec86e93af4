#include "core/tools/repro/fixture.h"

#include "core/model/scenario/edits.h"
#include "core/model/scenario/request_runner.h"
#include "core/tools/repro/extraction.h"
#include "core/tools/repro/made_sweeps.h"
#include "core/tools/repro/minimise.h"
#include "core/tools/repro/within_reach.h"

#include <ranges>

namespace sweepscope::repro {
namespace {

/// A spawn that is placed as it enters settles on, and beside, whatever is in its cells.
void add_supports(TouchedParts& footprint, WorldView& view, const Cast& cast) {
    for (const ScenarioSpawn& spawn : std::views::reverse(cast.spawns)) {
        const Obstacle* placed = cast.objects.find(spawn.id);
        if (!placed || !footprint.objects.contains(placed->object.ref)) {
            continue;
        }
        footprint.cells.insert(spawn.position.cell);
        for (const CellId id : spawn.entry == EntryMode::Placed ? placed->cells : std::vector<CellId>()) {
            footprint.cells.insert(id);
            for (const Obstacle* other : shadow_list(view, cast.objects, *view.cell(id))) {
                footprint.objects.insert(other->object.ref);
            }
        }
    }
}

/// Widens the footprint until the scenario, confined to it, has every variant's outcome.
TouchedParts sufficient_footprint(const OpenedWorld& world, const Scenario& scenario, std::span<const Variant> variants,
                                  const Watch& watch, Progress& progress) {
    TouchedParts footprint;
    std::set<const Variant*> covered;
    const auto cover = [&](const Variant& variant) {
        const bool is_new = covered.insert(&variant).second;
        if (is_new) {
            footprint.add(footprint_of(world, scenario, variant.rules, progress));
        }
        return is_new;
    };
    progress.start(0);
    for (const Variant& variant : variants) {
        if (variant.name.empty() || variant.name == "retail" || variant.outcome != variants.front().outcome) {
            cover(variant);
        }
    }
    // A switch that changes nothing in the original can still look at things that retail does not.
    bool is_whole = false;
    while (const Variant* wrong =
               first_mismatch(confined_to(footprint, *world.world, scenario), variants, watch, progress)) {
        if (cover(*wrong)) {
            continue;
        }
        if (std::exchange(is_whole, true)) {
            fail("no fixture can be made that replays exactly under {}",
                 wrong->name.empty() ? "the scenario's rules" : wrong->name);
        }
        add_whole_landblocks(footprint, *world.world, scenario);
    }
    return footprint;
}

/// The fixture acts as the original does under each switch, so a difference that one of them gives is sure to survive.
bool a_switch_gives(const formats::RecordedAnswer& answer, const Request& request, const Scenario& scenario,
                    const std::shared_ptr<const OpenedWorld>& world, std::span<const Variant> variants) {
    const Surroundings surroundings{.extra = std::make_shared<std::vector<ScenarioSpawn>>(scenario.spawns)};
    return std::ranges::any_of(variants, [&](const Variant& variant) {
        try {
            RequestRunner runner(world, variant.rules);
            return formats::differing_keys(answer, runner.run(request, surroundings)) == formats::AnswerKeys{};
        } catch (const Error&) {
            return false;
        }
    });
}

/// Any other difference may come from something that retail never looks at.
void keep_the_difference(Fixture& fixture, const Run& run, const formats::RecordedAnswer& answer,
                         const std::shared_ptr<const OpenedWorld>& world, std::span<const Variant> variants) {
    WorldView view(*world->world);
    const auto cast = make_cast(*world, fixture.scenario);
    for (const MadeSweep& sweep : bare_sweeps(run, fixture.watch)) {
        if (!a_switch_gives(answer, sweep.request, fixture.scenario, world, variants)) {
            add_within_reach(fixture.footprint, view, cast->objects, sweep.request);
            add_surroundings(fixture.footprint, view, cast->objects);
        }
    }
}

/// Each actor's state at the last tick in which it is present.
void expect_the_results(Scenario& scenario, Progress& progress) {
    constexpr float margin = 0.002f;
    const Run run = run_scenario(scenario, &progress);
    for (std::size_t track = 0; track < run.tracks().size(); ++track) {
        if (const auto tick = last_tick_present(run, track)) {
            std::ranges::copy(expect_this(run, run.tracks()[track].id, *tick, margin),
                              std::back_inserter(scenario.expectations));
        }
    }
}

} // namespace

void check_cut(const Run& run, const Cut& cut) {
    if (cut.first > cut.last || cut.first < run.first_tick() || cut.last > run.last_tick()) {
        fail("ticks {} to {} cannot be exported: the run has ticks {} to {}{}{}", cut.first, cut.last, run.first_tick(),
             run.last_tick(), run.error().empty() ? "" : ", and then stopped: ", run.error());
    }
    if (cut.subject && !run.find_track(cut.subject)) {
        fail("the run has no mover or probe {}", cut.subject);
    }
    if (run.tracks().empty()) {
        fail("there is nothing to reproduce: the scenario has no mover and no probe");
    }
}

std::optional<Tick> last_tick_present(const Run& run, std::size_t track) {
    for (Tick tick = run.last_tick(); tick >= run.first_tick(); --tick) {
        if (run.sample(track, tick).has(SampleFlag::Present)) {
            return tick;
        }
    }
    return std::nullopt;
}

TouchedParts footprint_of(const OpenedWorld& world, Scenario scenario, const Rules& rules, Progress& progress) {
    scenario.rules = rules;
    const auto cast = make_cast(world, scenario);
    Simulation simulation(world, scenario, cast);
    FootprintRecorder recorder;
    observe(simulation, scenario, recorder, progress);
    add_named(recorder.footprint, scenario);
    add_supports(recorder.footprint, simulation.view(), *cast);
    add_surroundings(recorder.footprint, simulation.view(), cast->objects);
    return std::move(recorder.footprint);
}

Fixture make_fixture(const Run& run, const Cut& cut, Progress& progress) {
    check_cut(run, cut);
    Fixture fixture{.scenario = slice(run, cut.first, cut.last), .watch = {cut.first}};
    if (fixture.scenario.movers.empty() && fixture.scenario.probes.empty()) {
        fail("there is nothing to reproduce: no probe looks in ticks {} to {}", cut.first, cut.last);
    }
    const auto world = open_world(fixture.scenario.world, run.opened_world().get());
    if (cut.minimise) {
        fixture.watch.actors = subjects_of(fixture.scenario, cut.subject);
        fixture.watch.from = first_telling_tick(run, cut, fixture.watch.actors, progress);
        fixture.scenario = slice(run, fixture.watch.from, cut.last);
    }
    const std::vector<Variant> variants = variants_of(*world, fixture.scenario, fixture.watch, progress);
    if (variants.front().outcome != run_digest(run, cut.last, fixture.watch)) {
        fail("the state saved before tick {} does not replay as the run did", fixture.watch.from);
    }
    fixture.footprint = sufficient_footprint(*world, fixture.scenario, variants, fixture.watch, progress);
    if (cut.minimise) {
        minimise(fixture, *world->world, variants, progress);
    }
    if (cut.minimise && cut.other_answer) {
        keep_the_difference(fixture, run, *cut.other_answer, world, variants);
    }
    fixture.scenario = confined_to(fixture.footprint, *world->world, fixture.scenario);
    if (fixture.scenario.expectations.empty()) {
        expect_the_results(fixture.scenario, progress);
    }
    fixture.rule_sets = variants.size();
    for (const Variant& variant : variants) {
        if (variant.outcome != variants.front().outcome) {
            fixture.decisive_rules.push_back(variant.name);
        }
    }
    return fixture;
}

} // namespace sweepscope::repro
