#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/formats/json/coverage_json.h"
#include "core/formats/json/json_values.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/server_comparison.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct CompareOptions {
    std::string scenario;
    bool json = false;
    WorldOptions world;
};

struct ClientAndServer {
    Run client;
    Run server;
    std::vector<explain::ServerDifference> differences;
};

ClientAndServer run_both(const CompareOptions& options) {
    Scenario scenario = load_scenario(path_from_utf8(options.scenario));
    const Rules client = explain::client_rules(scenario.rules);
    const Rules server = options.world.rules(with_deviation(client, "ace"));
    try {
        const auto world = options.world.open(scenario.world);
        scenario.world = world->source;
        TerminalProgress progress("Simulating");
        const auto run_under = [&](const Rules& rules) {
            scenario.rules = rules;
            Run run(world, scenario, nullptr, &progress);
            if (!run.error().empty()) {
                fail("under {}: {}", explain::rules_name(rules), run.error());
            }
            return run;
        };
        ClientAndServer both{run_under(client), run_under(server), {}};
        both.differences = explain::server_differences(both.client, both.server, &progress);
        return both;
    } catch (const Error& error) {
        fail("{}: {}", options.scenario, error.what());
    }
}

void print_comparison_as_json(const ClientAndServer& both, const Coverage& coverage) {
    formats::Json json{{"differences", formats::Json::array()}};
    for (const explain::ServerDifference& found : both.differences) {
        json["differences"].push_back({{"actor", to_string(found.actor)},
                                       {"tick", found.tick},
                                       {"retail", formats::to_json(found.client_end)},
                                       {"ace", formats::to_json(found.server_end)},
                                       {"switches", found.switches},
                                       {"text", found.sentence.text()}});
    }
    formats::put_coverage(json, coverage);
    print_json(json);
}

void print_comparison(const ClientAndServer& both, const Coverage& coverage) {
    for (const explain::ServerDifference& found : both.differences) {
        fmt::print("{}\n  {}\n", found.label, found.sentence.text());
        for (const std::string& name : found.switches) {
            fmt::print("  Caused by {}: {}\n", name, find_deviation(split(name, '=').front())->summary);
        }
        fmt::print("\n");
    }
    fmt::print("{} between the client and the server in {}{}\n",
               both.differences.empty() ? "No difference" : counted(both.differences.size(), "difference"),
               counted(both.client.last_tick() - both.client.first_tick(), "tick"),
               caveats(coverage, *both.client.opened_world()));
}

Exit compare_scenario_file(const CompareOptions& options) {
    const ClientAndServer both = run_both(options);
    for (const Run* run : {&both.client, &both.server}) {
        for (const std::string& warning : run->warnings()) {
            print_warning(fmt::format("under {}: {}", explain::rules_name(run->scenario().rules), warning));
        }
    }
    print_late_warnings(*both.client.opened_world());
    Coverage coverage = both.client.coverage();
    coverage.merge(both.server.coverage());
    options.json ? print_comparison_as_json(both, coverage) : print_comparison(both, coverage);
    return conclude(coverage, !both.differences.empty());
}

} // namespace

Command add_compare_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("compare", "Run a scenario as the retail client and as an ACE server, and say what differs");
    const auto options = std::make_shared<CompareOptions>();
    command->add_option("SCENARIO", options->scenario, "A .sweep file")->required();
    add_json_flag(*command, options->json);
    add_world_options(*command, options->world);
    return {command, [options] { return compare_scenario_file(*options); }};
}

} // namespace sweepscope::cli
