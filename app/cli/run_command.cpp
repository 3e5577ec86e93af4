#include "app/cli/command.h"
#include "app/cli/path_output.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/engine/rules/deviations.h"
#include "core/formats/json/coverage_json.h"
#include "core/model/scenario/position_feed.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/explain/run_report.h"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct RunOptions {
    std::string scenario;
    std::vector<std::string> positions;
    std::vector<std::string> recorded;
    std::optional<double> tolerance;
    bool diagnose = false;
    std::string write_paths;
    bool explain = false;
    std::string why_not;
    bool json = false;
    WorldOptions world;
};

void add_recorded_file(Scenario& scenario, const std::string& file) {
    std::vector<FeedRow> rows = read_position_feed(path_from_utf8(file));
    try {
        for (const std::string& assumed : add_recorded_paths(scenario, std::move(rows))) {
            print_warning(fmt::format("{}: {}", file, assumed));
        }
    } catch (const Error& error) {
        fail("{}: {}", file, error.what());
    }
}

void check_path_options(const RunOptions& options, const Scenario& scenario) {
    if (options.tolerance && !(std::isfinite(*options.tolerance) && *options.tolerance >= 0)) {
        fail("--tolerance takes a number that is not negative, such as 0.01");
    }
    if ((options.diagnose || options.tolerance) && scenario.recorded.rows().empty()) {
        fail("--diagnose and --tolerance are for recorded paths, and {} has none; give them with --recorded",
             options.scenario);
    }
    Paths inputs = source_paths(scenario.world);
    std::ranges::move(source_paths(options.world.source()), std::back_inserter(inputs));
    for (const auto& files : {options.positions, options.recorded, {options.scenario}}) {
        std::ranges::transform(files, std::back_inserter(inputs), path_from_utf8);
    }
    check_outputs({path_from_utf8(options.write_paths)}, inputs);
}

Run simulate_file(const RunOptions& options) {
    Scenario scenario = load_scenario(path_from_utf8(options.scenario));
    scenario.rules = options.world.rules(scenario.rules);
    for (const std::string& feed : options.positions) {
        add_position_feed(scenario, read_position_feed(path_from_utf8(feed)));
    }
    for (const std::string& file : options.recorded) {
        add_recorded_file(scenario, file);
    }
    check_path_options(options, scenario);
    try {
        const auto world = options.world.open(scenario.world);
        scenario.world = world->source;
        TerminalProgress progress("Simulating");
        return {world, std::move(scenario), nullptr, &progress};
    } catch (const Error& error) {
        fail("{}: {}", options.scenario, error.what());
    }
}

std::string actor_label(const Run& run, ObjectId actor) {
    if (!actor) {
        return run.scenario().movers.empty() ? "every probe" : "every mover";
    }
    const std::string_view name = run.name_of(actor);
    return name.empty() ? to_string(actor) : fmt::format("{} {}", excerpt(name), actor);
}

/// A run, and what is made of its recorded paths if it has any.
struct RunOutcome {
    const Run& run;
    std::optional<PathFindings> paths;
    Coverage coverage;

    bool has_fault() const { return !run.failures().empty() || (paths && !paths->comparison.partings.empty()); }
};

RunOutcome outcome_of(const Run& run, const RunOptions& options) {
    RunOutcome outcome{run, std::nullopt, run.coverage()};
    if (!run.scenario().recorded.rows().empty()) {
        PathFindings& paths = outcome.paths.emplace(PathFindings{history::compare_paths(run, options.tolerance)});
        outcome.coverage.merge(paths.comparison.coverage);
        if (options.diagnose) {
            TerminalProgress progress("Diagnosing");
            paths.causes = diagnose_paths(run, paths.comparison, progress);
        }
    }
    return outcome;
}

formats::Json outcome_json(const RunOutcome& outcome) {
    const Run& run = outcome.run;
    auto failures = formats::Json::array();
    for (const Failure& failure : run.failures()) {
        failures.push_back({{"expectation", failure.expectation},
                            {"actor", to_string(failure.actor)},
                            {"tick", failure.tick},
                            {"count", failure.count},
                            {"expected", failure.expected},
                            {"actual", failure.actual},
                            {"note", run.scenario().expectations[failure.expectation].note}});
    }
    formats::Json json{{"passed", !outcome.has_fault() && outcome.coverage.complete()},
                       {"ticks", run.last_tick() - run.first_tick()},
                       {"failures", failures}};
    if (outcome.paths) {
        json["recorded"] = paths_json(run, *outcome.paths);
    }
    formats::put_coverage(json, outcome.coverage);
    return json;
}

std::string_view verdict_word(const RunOutcome& outcome) {
    if (!outcome.coverage.complete()) {
        return "Cannot tell";
    }
    if (outcome.run.scenario().expectations.empty() && !outcome.paths) {
        return "Nothing to check";
    }
    return outcome.has_fault() ? "Failed" : "Passed";
}

void print_outcome(const RunOutcome& outcome) {
    const Run& run = outcome.run;
    const Scenario& scenario = run.scenario();
    for (const Failure& failure : run.failures()) {
        fmt::print("FAILED $.expectations[{}], {}\n", failure.expectation, actor_label(run, failure.actor));
        if (const std::string& note = scenario.expectations[failure.expectation].note; !note.empty()) {
            fmt::print("  {}\n", note);
        }
        fmt::print("  expected: {}\n  actual:   {}{}{}\n", failure.expected, failure.actual,
                   failure.count > 0 ? fmt::format(" at tick {}", failure.tick) : "",
                   failure.count > 1 ? fmt::format(", the first of {} ticks that fail", failure.count) : "");
    }
    std::string paths_met;
    if (const auto& paths = outcome.paths) {
        print_paths(run, *paths);
        const std::size_t count = paths->comparison.paths.size();
        paths_met = fmt::format(" and {} of {} followed", count - paths->comparison.partings.size(),
                                counted(count, "recorded path"));
    }
    const std::vector<std::string> switches = brief_names(scenario.rules);
    const std::size_t total = scenario.expectations.size();
    fmt::print("{}: {} of {} met{} in {}, under {}{}\n", verdict_word(outcome), total - run.failures().size(),
               counted(total, "expectation"), paths_met, counted(run.last_tick() - run.first_tick(), "tick"),
               switches.empty() ? "retail's rules" : fmt::format("{}", fmt::join(switches, ", ")),
               caveats(outcome.coverage, *run.opened_world()));
}

void report_run(const RunOutcome& outcome, const RunOptions& options) {
    const Run& run = outcome.run;
    formats::Json json = outcome_json(outcome);
    const auto add_report = [&](const auto& report, const char* key, std::string_view kind_key) {
        if (options.json) {
            json[key] = explain::to_json(report, kind_key);
        } else {
            fmt::print("{}\n", explain::to_text(report));
        }
    };
    const auto with_progress = [](const auto& work) {
        TerminalProgress progress("Tracing");
        return work(&progress);
    };
    if (options.explain) {
        add_report(with_progress([&](Progress* progress) { return explain::explain_run(run, progress); }), "explain",
                   "outcome");
    }
    if (!options.why_not.empty()) {
        const auto target = explain::find_why_not_target(run, options.why_not);
        add_report(with_progress([&](Progress* progress) { return explain::why_not_run(run, target, {}, progress); }),
                   "whyNot", "gate");
    }
    if (options.json) {
        print_json(json);
    } else {
        print_outcome(outcome);
    }
}

Exit run_scenario_file(const RunOptions& options) {
    const Run run = simulate_file(options);
    std::ranges::for_each(run.warnings(), print_warning);
    print_late_warnings(*run.opened_world());
    if (!run.error().empty()) {
        fail("{}: {}", options.scenario, run.error());
    }
    if (!options.write_paths.empty()) {
        write_file_atomically(path_from_utf8(options.write_paths), paths_csv(run));
    }
    const RunOutcome outcome = outcome_of(run, options);
    report_run(outcome, options);
    return conclude(outcome.coverage, outcome.has_fault());
}

} // namespace

Command add_run_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("run", "Simulate a scenario, and check its expectations");
    const auto options = std::make_shared<RunOptions>();
    command->add_option("SCENARIO", options->scenario, "A .sweep file")->required();
    command->add_flag("--explain", options->explain, "Say what happened in each tick, and why");
    add_value(*command, "--why-not", options->why_not, "ID", "Say when, and why, this object did not stop the movers");
    add_value(*command, "--positions", options->positions, "CSV",
              "Server positions to add, as time, id, location; repeatable");
    add_value(*command, "--recorded", options->recorded, "CSV",
              "Your engine's paths, as time, id, location; repeatable");
    command->add_flag("--diagnose", options->diagnose, "Find why the recorded paths part from the run");
    command->add_option("--tolerance", options->tolerance, "How far a recorded number may be from the run's");
    add_value(*command, "--write-paths", options->write_paths, "CSV",
              "Write the run's own paths, as --recorded takes them");
    add_json_flag(*command, options->json);
    add_world_options(*command, options->world);
    return {command, [options] { return run_scenario_file(*options); }};
}

} // namespace sweepscope::cli
