#include "app/cli/cancel_on_interrupt.h"
#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/engine/world/land_defs.h"
#include "core/formats/report/report_file.h"
#include "core/formats/report/report_text.h"
#include "core/tools/conform/case_file.h"
#include "core/tools/conform/conformance_report.h"
#include "core/tools/conform/fault_export.h"
#include "core/tools/conform/generator.h"

namespace sweepscope::cli {
namespace {

struct ConformArguments {
    WorldOptions world;
    conform::CaseRecipe recipe;
    std::vector<std::string> landblocks;
    std::string asking = "sweeps";
    conform::EngineOptions engine;
    double timeout = engine.timeout.count();
    std::string from;
    std::string baseline;
    std::string write;
    std::string capture;
    std::string report;
    std::string output;
    bool force = false;
    bool json = false;
};

Paths conform_inputs(const ConformArguments& arguments) {
    Paths inputs = source_paths(arguments.world.source());
    inputs.insert(inputs.end(), {path_from_utf8(arguments.from), path_from_utf8(arguments.baseline)});
    // The engine and any script that it runs.
    for (const std::string& word : arguments.engine.command) {
        if (std::error_code ignored; is_regular_file(path_from_utf8(word), ignored)) {
            inputs.push_back(path_from_utf8(word));
        }
    }
    return inputs;
}

void check_conform_usage(const ConformArguments& arguments) {
    const bool wants_results = !(arguments.report + arguments.capture + arguments.output + arguments.baseline).empty();
    if (arguments.engine.command.empty() && (arguments.write.empty() || wants_results)) {
        fail("conform needs an engine to test: put its command after --, or only save the cases with --write FILE");
    }
    if (std::isnan(arguments.engine.tolerance) || std::isnan(arguments.timeout)) {
        fail("--tolerance and --timeout each take a number, such as 0.5");
    }
    const Paths inputs = conform_inputs(arguments);
    check_outputs(
        {path_from_utf8(arguments.write), path_from_utf8(arguments.capture), path_from_utf8(arguments.report)}, inputs);
    if (!arguments.report.empty()) {
        formats::report_format_of(path_from_utf8(arguments.report));
    }
    if (!arguments.output.empty()) {
        const Paths replaced = repro::check_target(repro::Format::Dats, path_from_utf8(arguments.output), inputs);
        if (!replaced.empty() && !arguments.force) {
            fail("{}: already exists; --force replaces it", to_utf8(replaced.front()));
        }
    }
}

conform::GeneratedCases conform_cases(const ConformArguments& arguments,
                                      const std::shared_ptr<const OpenedWorld>& world, RequestRunner& runner,
                                      Coverage& coverage) {
    if (!arguments.from.empty()) {
        return {conform::read_cases(path_from_utf8(arguments.from), runner, coverage)};
    }
    conform::CaseRecipe recipe = arguments.recipe;
    recipe.asking = *from_name<conform::Asking>(arguments.asking);
    recipe.rules = runner.view().rules();
    for (const std::string& text : arguments.landblocks) {
        const auto id = parse_landblock(text);
        if (!id) {
            fail("--landblock takes an id such as 0x4040, not {}", excerpt(text));
        }
        recipe.landblocks.push_back(*id);
    }
    TerminalProgress progress("Making cases");
    return conform::generate(world, recipe, progress);
}

void print_conform_report(const formats::Report& report) {
    for (const formats::ReportTable& table : report.tables) {
        const auto print_row = [](const std::vector<std::string>& row) {
            fmt::print("{:<30} {:>7} {:>7} {:>9}\n", row[0], row[1], row[2], row[3]);
        };
        print_row(table.columns);
        std::ranges::for_each(table.rows, print_row);
        fmt::print("\n");
    }
    for (std::size_t rank = 0; const formats::ReportCause& cause : report.causes) {
        if (cause.records.empty()) {
            fmt::print("Or else {}\n", formats::title_of(cause));
        } else {
            fmt::print("{}. {}, in {}\n", ++rank, formats::title_of(cause), counted(cause.records.size(), "case"));
        }
        for (const std::string_view line : split(cause.text, '\n')) {
            fmt::print("   {}\n", printable(line));
        }
        fmt::print("\n");
    }
    for (const std::string& paragraph : report.summary) {
        fmt::print("{}\n", paragraph);
    }
}

void save_faults(const ConformArguments& arguments, const conform::Conformance& run,
                 const std::shared_ptr<const OpenedWorld>& world, Progress& progress) {
    if (run.faults.empty()) {
        fmt::print(arguments.json ? stderr : stdout, "No case failed, so nothing was saved in {}.\n", arguments.output);
        return;
    }
    const std::filesystem::path folder = path_from_utf8(arguments.output);
    const repro::Export saved =
        conform::prepare_fault_export(run.faults, world, arguments.world.rules(), folder, progress);
    saved.staging->conflicts(conform_inputs(arguments));
    saved.staging->publish(arguments.force);
    if (!arguments.json) {
        fmt::print("Saved {}, with small dats ({}). To test again, with the engine reading those dats:\n"
                   "  sweepscope-cli conform --dats \"{}\" --from \"{}\" -- ENGINE\n",
                   saved.contents, repro::describe_size(*saved.staging), arguments.output,
                   to_utf8(folder / conform::exported_cases_file));
    }
}

Exit conclude_writing(const ConformArguments& arguments, const conform::GeneratedCases& made,
                      const Coverage& coverage) {
    if (arguments.json) {
        formats::Report report{.command = "conform", .records = made.cases.size(), .coverage = coverage};
        report.summary = {"The cases were saved, and no engine was tested."};
        report.extra["unstable"] = made.unstable;
        print_json(formats::to_json(report));
    } else {
        fmt::print("Wrote {} to {}.\n", counted(made.cases.size(), "case"), arguments.write);
    }
    return conclude(coverage, false);
}

Exit run_conform(ConformArguments& arguments) {
    check_conform_usage(arguments);
    const auto baseline = arguments.baseline.empty()
                              ? std::nullopt
                              : std::optional(formats::read_baseline(path_from_utf8(arguments.baseline)));
    const auto world = arguments.world.open();
    RequestRunner runner(world, arguments.world.rules());
    Coverage unread;
    conform::GeneratedCases made = conform_cases(arguments, world, runner, unread);
    if (!arguments.write.empty()) {
        write_file_atomically(path_from_utf8(arguments.write), conform::cases_text(made.cases, runner));
    }
    if (arguments.engine.command.empty()) {
        return conclude_writing(arguments, made, unread);
    }

    arguments.engine.timeout = conform::Seconds(arguments.timeout);
    std::optional<TerminalProgress> shown(std::in_place, "Testing the engine");
    conform::Conformance run = [&] {
        const CancelOnInterrupt interruptible(*shown);
        return conform::test_engine(arguments.engine, std::move(made.cases), world, arguments.world.rules(), *shown);
    }();
    shown.reset();
    run.coverage.merge(unread);
    formats::Report report = conform::conformance_report(run, arguments.engine, runner);
    if (arguments.from.empty()) {
        report.extra.update({{"seed", arguments.recipe.seed}, {"unstable", made.unstable}});
    }
    if (baseline) {
        formats::apply_baseline(report, *baseline);
    }
    arguments.json ? print_json(formats::to_json(report)) : print_conform_report(report);
    if (!arguments.report.empty()) {
        formats::write_report(report, path_from_utf8(arguments.report));
    }
    if (!arguments.capture.empty()) {
        write_file_atomically(path_from_utf8(arguments.capture), conform::capture_text(run.cases, run.replies, runner));
    }
    if (Progress progress; !arguments.output.empty()) {
        save_faults(arguments, run, world, progress);
    }
    print_late_warnings(*world);
    return conclude(report.coverage, formats::new_failures(report) > 0);
}

} // namespace

Command add_conform_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("conform", "Test another engine with generated sweeps, and explain what differs");
    const auto arguments = std::make_shared<ConformArguments>();
    command
        ->add_option("ENGINE", arguments->engine.command,
                     "After --: a program that answers `query sweep` lines, with its arguments")
        ->type_name("");
    const std::array generating{
        add_value(*command, "--cases", arguments->recipe.cases, "N", "How many to make (default: 20000)")
            ->check(CLI::Range(std::size_t{1}, conform::case_limit)),
        add_value(*command, "--seed", arguments->recipe.seed, "N", "The same seed gives the same cases (default: 1)"),
        add_value(*command, "--landblock", arguments->landblocks, "ID",
                  "Make them here; repeatable (default: a few of each sort)"),
        add_value(*command, "--ask", arguments->asking, "WHAT", "What the engine answers (default: sweeps)")
            ->check(CLI::IsMember({"sweeps", "placements", "both"}, CLI::ignore_case))};
    CLI::Option* from = add_value(*command, "--from", arguments->from, "FILE", "Run these saved cases instead");
    std::ranges::for_each(generating, [from](CLI::Option* option) { from->excludes(option); });
    add_value(*command, "--write", arguments->write, "FILE",
              "Save the cases with retail's answers; no engine is needed");
    add_value(*command, "--timeout", arguments->timeout, "SECONDS",
              "For each answer, and three times this to start (default: 10)")
        ->check(CLI::Range(0.01, 86400.0));
    add_value(*command, "--tolerance", arguments->engine.tolerance, "X", "How far a number may be off (default: 0.001)")
        ->check(CLI::Range(0.0, 1000.0));
    add_value(*command, "--baseline", arguments->baseline, "FILE",
              "Fail only on differences that this JSON report lacks");
    add_value(*command, "--report", arguments->report, "FILE",
              "Write the report as JSON (.json), JUnit XML (.xml) or Markdown (.md)");
    add_value(*command, "--capture", arguments->capture, "FILE",
              "Save the engine's answers as a capture, for the window");
    add_value(*command, "-o,--output", arguments->output, "DIR",
              "Save a small failing case for each cause, with tiny dats");
    command->add_flag("--force", arguments->force, "Let -o replace an earlier export");
    add_world_options(*command, arguments->world);
    add_json_flag(*command, arguments->json);
    return {command, [arguments] { return run_conform(*arguments); }};
}

} // namespace sweepscope::cli
