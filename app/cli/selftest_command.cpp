#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/tools/selftest/selftest.h"

namespace sweepscope::cli {
namespace {

struct SelfTestOptions {
    std::string dats;
    bool all = false;
    bool json = false;
};

formats::Json selftest_json(const selftest::SelfTest& test) {
    auto facts = formats::Json::array();
    for (const selftest::CheckedFact& outcome : test.outcomes) {
        facts.push_back({{"name", outcome.fact.name},
                         {"result", name_of(outcome.result)},
                         {"expected", outcome.fact.expected},
                         {"actual", outcome.actual},
                         {"basis", name_of(outcome.fact.basis)},
                         {"source", outcome.fact.source},
                         {"reason", outcome.reason}});
    }
    return {{"facts", facts}, {"dats", test.dats}};
}

Exit run_selftest_command(const SelfTestOptions& options) {
    const selftest::SelfTest test = [&options] {
        TerminalProgress progress("Checking the dats");
        return selftest::run_selftest(options.dats.empty() ? demo_world_directory() : path_from_utf8(options.dats),
                                      selftest::retail_facts(), progress);
    }();
    if (options.json) {
        print_json(selftest_json(test));
    } else {
        fmt::print("{}", selftest::summary_text(test, options.all));
    }
    if (options.dats.empty()) {
        print_warning("this was the demo world. Name the game's folder with --dats");
    }
    return conclude(test.coverage, test.count(selftest::Result::Fails) + test.count(selftest::Result::Differs) > 0);
}

} // namespace

Command add_selftest_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("selftest", "Check published facts against the game's own dats");
    const auto options = std::make_shared<SelfTestOptions>();
    command->add_option("--dats,dats", options->dats, "The game's folder, or one of its dats")->type_name("DIR");
    command->add_flag("--all", options->all, "List every fact, those that hold too");
    add_json_flag(*command, options->json);
    return {command, [options] { return run_selftest_command(*options); }};
}

} // namespace sweepscope::cli
