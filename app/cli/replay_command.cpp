#include "app/cli/command.h"
#include "app/cli/replay_output.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/formats/location/location.h"
#include "core/formats/report/report_file.h"
#include "core/tools/captures/capture_folder.h"
#include "core/tools/captures/capture_report.h"
#include "core/tools/captures/capture_summary.h"

#include <fmt/ranges.h>

namespace sweepscope::cli {
namespace {

struct ReplayArguments {
    std::string capture;
    WorldOptions world;
    std::string era;
    std::vector<std::string> shells;
    double tolerance = formats::answer_tolerance;
    std::string report;
    std::string baseline;
    std::optional<std::size_t> client;
    bool diagnose = false;
    bool summary_only = false;
    bool json = false;
};

// "none", "0x01000A2B", or "0x01000A2B@" and a location.
void add_shell(std::vector<formats::StandInShell>& shells, std::string_view text) {
    if (equals_ignoring_case(text, "none")) {
        return;
    }
    const std::size_t at = text.find('@');
    const auto model = parse_hex(text.substr(0, at));
    if (!model) {
        fail("--shell takes a GfxObj's id, that id followed by @ and a location, or none; not {}", excerpt(text));
    }
    shells.push_back({{*model}});
    if (at != std::string_view::npos) {
        shells.back().position = formats::parse_position(text.substr(at + 1));
    }
}

captures::ReplayOptions replay_options(const ReplayArguments& arguments) {
    if (!std::isfinite(arguments.tolerance) || arguments.tolerance < 0) {
        fail("--tolerance takes a number that is not negative, such as 0.01");
    }
    captures::ReplayOptions options{
        .world = captures::with_files_beside(path_from_utf8(arguments.capture), arguments.world.source()),
        .rules = arguments.world.rules(),
        .tolerance = arguments.tolerance};
    if (!arguments.era.empty()) {
        options.choices["era"] = arguments.era;
    }
    if (!arguments.shells.empty()) {
        auto& shells = options.world.stand_ins.shells.emplace();
        for (const std::string& shell : arguments.shells) {
            add_shell(shells, shell);
        }
    }
    return options;
}

void check_report_path(const ReplayArguments& arguments, const WorldSource& world) {
    if (arguments.report.empty()) {
        return;
    }
    formats::report_format_of(path_from_utf8(arguments.report));
    Paths inputs = source_paths(world);
    inputs.insert(inputs.end(), {path_from_utf8(arguments.capture), path_from_utf8(arguments.baseline)});
    check_outputs({path_from_utf8(arguments.report)}, inputs);
}

captures::ReplayedCapture replay_file(const ReplayArguments& arguments, const captures::ReplayOptions& options) {
    TerminalProgress progress("Replaying");
    captures::CaptureFile file = captures::open_capture_file(path_from_utf8(arguments.capture));
    file.client = arguments.client;
    captures::Listing listing = list_capture(std::move(file), progress);
    if (arguments.client && !listing.packets) {
        fail("{}: --client is only for a packet capture", arguments.capture);
    }
    if (listing.entries.empty() && listing.packets) {
        fail("{}: no client reports a position in it, so there is nothing to check. `spawns` lists its objects",
             arguments.capture);
    }
    if (listing.entries.empty() && !listing.skipped.empty()) {
        fail("{}: has no records that can be read; line {}: {}", arguments.capture, listing.skipped[0].number,
             listing.skipped[0].cause);
    }
    if (listing.entries.empty()) {
        fail("{}: has no records{}", arguments.capture, listing.cut_short ? ", only a line that is cut short" : "");
    }
    return replay_capture(std::move(listing), options, progress);
}

void print_replay_warnings(const ReplayArguments& arguments, const captures::ReplayedCapture& capture) {
    if (const auto line = capture.listing.cut_short) {
        print_warning(fmt::format("{}: line {}, the last, is cut short and is left out", arguments.capture, *line));
    }
    const OpenedWorld& opened = *capture.world->opened();
    std::ranges::for_each(opened.warnings, print_warning);
    print_late_warnings(opened);
    if (!opened.assumptions.empty()) {
        fmt::print(arguments.json ? stderr : stdout, "The results are approximate:\n  {}\n\n",
                   fmt::join(opened.assumptions, "\n  "));
    }
}

void print_for_people(const ReplayArguments& arguments, const ReplayFindings& findings, const formats::Report& report) {
    if (!arguments.summary_only) {
        print_differences(findings);
    }
    fmt::print("{}\n", summary_of(findings.capture));
    for (const std::string& note : notes_on(findings.capture)) {
        fmt::print("{}\n", note);
    }
    if (!arguments.baseline.empty()) {
        fmt::print("{}\n", report.summary.back());
    }
    print_causes(findings);
    if (!arguments.diagnose && arguments.report.empty() && formats::new_failures(report) > 0) {
        fmt::print("Add --diagnose to look for the cause.\n");
    }
}

Exit replay_whole_folder(const ReplayArguments& arguments, const captures::ReplayOptions& options,
                         const std::optional<formats::Baseline>& baseline) {
    if (arguments.client || arguments.diagnose) {
        fail("--client and --diagnose take one capture, and {} is a folder", arguments.capture);
    }
    const auto print_capture = [&arguments](const std::string& name, const captures::ReplayedCapture& capture,
                                            std::size_t first_index) {
        if (arguments.json) {
            print_json_lines({capture, {}, {}, first_index});
        } else if (!arguments.summary_only) {
            fmt::print("{}: {}\n", name, summary_of(capture));
        }
    };
    Progress unshown;
    formats::Report report =
        captures::replay_folder({path_from_utf8(arguments.capture), options, print_capture}, unshown);
    if (baseline) {
        apply_baseline(report, *baseline);
    }
    if (!arguments.report.empty()) {
        write_report(report, path_from_utf8(arguments.report));
    }
    if (!arguments.json) {
        fmt::print("{}\n", fmt::join(report.summary, "\n"));
        for (const formats::ReportCause& place : report.causes) {
            fmt::print("\n{}\n", place.text);
        }
    }
    return conclude(report.coverage, formats::new_failures(report) > 0);
}

Exit run_replay(const ReplayArguments& arguments) {
    const captures::ReplayOptions options = replay_options(arguments);
    check_report_path(arguments, options.world);
    const std::optional<formats::Baseline> baseline =
        arguments.baseline.empty() ? std::nullopt
                                   : std::optional(formats::read_baseline(path_from_utf8(arguments.baseline)));

    if (std::error_code ignored; is_directory(path_from_utf8(arguments.capture), ignored)) {
        return replay_whole_folder(arguments, options, baseline);
    }
    const captures::ReplayedCapture capture = replay_file(arguments, options);
    captures::CaptureDiagnosis diagnosis;
    formats::Report report;
    {
        TerminalProgress progress("Diagnosing");
        if (arguments.diagnose || !arguments.report.empty()) {
            diagnosis = diagnose_capture(capture, progress);
        }
        report = capture_report(capture, diagnosis, progress);
    }
    if (baseline) {
        apply_baseline(report, *baseline);
    }
    if (!arguments.report.empty()) {
        write_report(report, path_from_utf8(arguments.report));
    }

    ReplayFindings findings{capture, diagnosis};
    for (const formats::ReportDifference& difference : report.differences) {
        if (difference.known) {
            findings.known.insert(difference.index);
        }
    }
    print_replay_warnings(arguments, capture);
    arguments.json ? print_json_lines(findings) : print_for_people(arguments, findings, report);
    const Exit status = conclude(report.coverage, formats::new_failures(report) > 0);
    if (captures::tally(capture.checks).not_replayed == capture.checks.size()) {
        fail("{}: nothing in it could be replayed; give the world that it was made in, with --dats or --dumps, and "
             "its scenes with --scenes",
             arguments.capture);
    }
    return status;
}

} // namespace

Command add_replay_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("replay", "Run another engine's capture through retail's, and compare");
    const auto arguments = std::make_shared<ReplayArguments>();
    command
        ->add_option("capture", arguments->capture,
                     "Another engine's capture or log, a packet capture, or a folder of them")
        ->required();
    command->add_flag("--diagnose", arguments->diagnose, "Find the causes of the differences");
    add_value(*command, "--report", arguments->report, "FILE",
              "Diagnose, and write it all as .json, .xml (JUnit) or .md");
    add_value(*command, "--baseline", arguments->baseline, "FILE",
              "An earlier JSON report: fail only on differences that it lacks");
    command->add_option("--tolerance", arguments->tolerance, "How far a number may be from retail's")
        ->capture_default_str();
    command->add_option("--client", arguments->client, "Of a packet capture's clients, only this one, counted from 1")
        ->check(CLI::PositiveNumber);
    command->add_flag("--summary", arguments->summary_only, "Leave out the single records");
    command->add_option("--era", arguments->era, "Read OpenAC's records as early or as current, instead of trying both")
        ->check(CLI::IsMember({"early", "current"}, CLI::ignore_case));
    command
        ->add_option("--shell", arguments->shells,
                     "A dumped GfxObj that is a building: ID (in the dumped cells' frame), ID@LOCATION, or none")
        ->allow_extra_args(false);
    add_world_options(*command, arguments->world);
    add_json_flag(*command, arguments->json);
    command->get_option("--summary")->excludes("--json");
    return {command, [arguments] { return run_replay(*arguments); }};
}

} // namespace sweepscope::cli
