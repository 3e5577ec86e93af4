#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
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
    bool explain = false;
    std::string why_not;
    bool json = false;
    WorldOptions world;
};

Run simulate_file(const RunOptions& options) {
    Scenario scenario = load_scenario(path_from_utf8(options.scenario));
    scenario.rules = options.world.rules(scenario.rules);
    for (const std::string& feed : options.positions) {
        add_position_feed(scenario, read_position_feed(path_from_utf8(feed)));
    }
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

formats::Json outcome_json(const Run& run) {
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
    formats::Json json{{"passed", run.passed()}, {"ticks", run.last_tick() - run.first_tick()}, {"failures", failures}};
    formats::put_coverage(json, run.coverage());
    return json;
}

std::string_view verdict_word(const Run& run) {
    if (!run.coverage().complete()) {
        return "Cannot tell";
    }
    if (run.scenario().expectations.empty()) {
        return "Nothing to check";
    }
    return run.passed() ? "Passed" : "Failed";
}

void print_outcome(const Run& run) {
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
    const std::vector<std::string> switches = brief_names(scenario.rules);
    const std::size_t total = scenario.expectations.size();
    fmt::print("{}: {} of {} met in {}, under {}{}\n", verdict_word(run), total - run.failures().size(),
               counted(total, "expectation"), counted(run.last_tick() - run.first_tick(), "tick"),
               switches.empty() ? "retail's rules" : fmt::format("{}", fmt::join(switches, ", ")),
               caveats(run.coverage(), *run.opened_world()));
}

void report_run(const Run& run, const RunOptions& options) {
    formats::Json json = outcome_json(run);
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
        print_outcome(run);
    }
}

Exit run_scenario_file(const RunOptions& options) {
    const Run run = simulate_file(options);
    std::ranges::for_each(run.warnings(), print_warning);
    print_late_warnings(*run.opened_world());
    if (!run.error().empty()) {
        fail("{}: {}", options.scenario, run.error());
    }
    report_run(run, options);
    return conclude(run.coverage(), !run.failures().empty());
}

} // namespace

Command add_run_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("run", "Simulate a scenario, and check its expectations");
    const auto options = std::make_shared<RunOptions>();
    command->add_option("SCENARIO", options->scenario, "A .sweep file")->required();
    command->add_flag("--explain", options->explain, "Say what happened in each tick, and why");
    command->add_option("--why-not", options->why_not, "Say when, and why, this object did not stop the movers")
        ->type_name("ID");
    command->add_option("--positions", options->positions, "Server positions to add, as time, id, location; repeatable")
        ->type_name("CSV")
        ->allow_extra_args(false);
    add_json_flag(*command, options->json);
    add_world_options(*command, options->world);
    return {command, [options] { return run_scenario_file(*options); }};
}

} // namespace sweepscope::cli
