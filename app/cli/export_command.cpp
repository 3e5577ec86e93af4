#include "app/cli/cancel_on_interrupt.h"
#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/engine/world/land_defs.h"
#include "core/formats/json/coverage_json.h"
#include "core/model/scenario/lack_coverage.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/captures/capture_format.h"
#include "core/tools/captures/capture_scenario.h"
#include "core/tools/repro/bug_report.h"
#include "core/tools/repro/export.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct ExportArguments {
    std::string input;
    std::string landblock;
    std::string output;
    std::string format;
    std::string ticks;
    std::string mover;
    WorldOptions world;
    bool minimise = false;
    bool force = false;
    bool report = false;
    bool json = false;
};

struct TickSpan {
    std::optional<std::int64_t> first;
    std::optional<std::int64_t> last;
};

TickSpan parse_tick_span(std::string_view text) {
    const auto end = [text](std::string_view part) {
        const auto tick = parse_integer(part);
        if (!trim(part).empty() && (!tick || *tick < 0 || *tick > INT32_MAX)) {
            fail("--ticks takes A:B, A:, :B or one tick, not {}", excerpt(text));
        }
        return tick;
    };
    const std::size_t colon = text.find(':');
    return {end(text.substr(0, colon)), end(colon == std::string_view::npos ? text : text.substr(colon + 1))};
}

struct ExportInput {
    Scenario scenario;
    /// For one record of a capture: what the other engine answered.
    std::optional<formats::RecordedAnswer> recorded;
};

/// A bug report or a minimised export is about one record: the first that differs, or else the last.
ExportInput reported_record(const captures::ReplayedCapture& capture, std::span<const std::size_t> records) {
    const auto differing = std::ranges::find(records, captures::Agreement::Differs,
                                             [&](std::size_t index) { return capture.checks[index].agreement; });
    const std::size_t index = differing == records.end() ? records.back() : *differing;
    Scenario scenario = captures::capture_scenario(capture, std::array{index});
    captures::RecordReader reader(capture.listing, *capture.world);
    return {std::move(scenario), reader.read(index).readings.at(capture.checks[index].reading).answer};
}

/// Of a capture, only the records in `ticks`, which then stand for the whole of the scenario.
ExportInput input_to_export(const ExportArguments& arguments, TickSpan& ticks, Coverage& skipped, Progress& progress) {
    const std::filesystem::path path = path_from_utf8(arguments.input);
    if (!captures::find_format(captures::open_capture_file(path), progress)) {
        Scenario scenario = load_scenario(path);
        scenario.world = arguments.world.source(scenario.world);
        scenario.rules = arguments.world.rules(scenario.rules);
        return {scenario};
    }
    if (arguments.report && from_name<repro::Format>(arguments.format) != repro::Format::Fixture) {
        fail("--bug-report names a scenario to run, so for a capture it needs --format fixture");
    }
    const captures::ReplayedCapture capture = captures::replay_capture(
        path, {captures::with_files_beside(path, arguments.world.source()), arguments.world.rules()}, progress);
    const std::string name = capture_name(capture.listing);
    skipped.merge(capture.listing.gaps);
    const std::size_t bad_lines = capture.listing.skipped_count;
    skipped.add(GapKind::SkippedRecord,
                fmt::format("{}: {} skipped; `replay` says why", name, counted(bad_lines, "bad line")), bad_lines);
    const auto records =
        captures::records_in_ticks(capture.listing, ticks.first.value_or(INT64_MIN), ticks.last.value_or(INT64_MAX));
    for (const std::size_t index : records) {
        if (const captures::RecordCheck& check = capture.checks[index]; !check.is_decided()) {
            skipped.add(GapKind::Undecided, fmt::format("{}: record {}: {}", name, index, check.reason));
        }
    }
    ticks = {};
    const bool takes_one = arguments.report || (arguments.minimise && arguments.mover.empty());
    return takes_one && !records.empty() ? reported_record(capture, records)
                                         : ExportInput{captures::capture_scenario(capture, records)};
}

ObjectId named_actor(const Run& run, std::string_view text) {
    for (const Track& track : run.tracks()) {
        if (parse_hex(text) == track.id.value || equals_ignoring_case(track.name, text)) {
            return track.id;
        }
    }
    fail("--mover: the run has no mover or probe {}", excerpt(text));
}

/// Adds the files of the world that the input names to `inputs`.
repro::Export prepare_run(const ExportArguments& arguments, repro::Format format, Paths& inputs, std::string& report) {
    TerminalProgress progress("Exporting");
    TickSpan ticks = parse_tick_span(arguments.ticks);
    Coverage skipped;
    const ExportInput input = input_to_export(arguments, ticks, skipped, progress);
    const Run run = run_scenario(input.scenario, &progress);
    std::ranges::copy(source_paths(run.opened_world()->source), std::back_inserter(inputs));
    print_world_warnings(*run.opened_world());
    print_late_warnings(*run.opened_world());
    std::ranges::for_each(run.warnings(), print_warning);
    const repro::Cut cut{static_cast<Tick>(ticks.first.value_or(run.first_tick())),
                         static_cast<Tick>(ticks.last.value_or(run.scenario().ticks)), arguments.minimise,
                         arguments.mover.empty() ? ObjectId{} : named_actor(run, arguments.mover), input.recorded};
    const std::filesystem::path output = path_from_utf8(arguments.output);
    const CancelOnInterrupt interruptible(progress);
    repro::Export prepared = repro::prepare_export(run, cut, format, output, progress);
    prepared.coverage.merge(skipped);
    if (arguments.report) {
        report = repro::bug_report(run, cut.last, cut.subject ? cut.subject : run.tracks().front().id,
                                   format == repro::Format::Fixture ? output : path_from_utf8(arguments.input),
                                   input.recorded);
    }
    return prepared;
}

repro::Export prepare_landblock(const ExportArguments& arguments, repro::Format format) {
    const auto id = parse_landblock(arguments.landblock);
    if (!id || !repro::is_mesh(format)) {
        fail("--landblock takes an id such as 0x4040, and the format glb, gltf or obj");
    }
    const LandblockId landblock = *id;
    const auto world = arguments.world.open({.sql_landblocks = {landblock}});
    const Scenario scenario{.world = world->source, .rules = arguments.world.rules()};
    WorldView view(*world->world, scenario.rules);
    const auto cast = make_cast(*world, scenario);
    print_late_warnings(*world);
    TerminalProgress progress("Exporting");
    const CancelOnInterrupt interruptible(progress);
    repro::Export prepared =
        repro::prepare_geometry_export(view, cast->objects, std::array{Element::of(landblock)}, landblock, format,
                                       path_from_utf8(arguments.output), progress);
    for (const std::vector<Lack>& lacks : {cast->lacks, damage_in(view.landblock(landblock))}) {
        for (const Lack& lack : lacks) {
            if (!lack.position || lack.position->cell.landblock() == landblock) {
                add_lack(prepared.coverage, lack);
            }
        }
    }
    return prepared;
}

void print_export(const ExportArguments& arguments, const repro::Export& done) {
    if (arguments.json) {
        formats::Json json{{"output", arguments.output},     {"bytes", done.staging->bytes()},
                           {"files", done.staging->files()}, {"contents", done.contents},
                           {"checks", done.checks},          {"warnings", done.warnings}};
        formats::put_coverage(json, done.coverage);
        print_json(json);
        return;
    }
    fmt::print("Wrote {} ({})\n  {}\n", arguments.output, repro::describe_size(*done.staging), done.contents);
    for (const std::string& check : done.checks) {
        fmt::print("  {}\n", check);
    }
    if (!done.coverage.complete()) {
        fmt::print("  It is incomplete: {}.\n", done.coverage.summary());
    }
}

void require_force_for(const Paths& replaced, const ExportArguments& arguments) {
    if (!replaced.empty() && !arguments.force) {
        fail("{}: already exists; --force replaces it", to_utf8(replaced.front()));
    }
}

Exit run_export(const ExportArguments& arguments) {
    if (arguments.input.empty() == arguments.landblock.empty()) {
        fail("export takes a scenario or a capture, or else --landblock");
    }
    const repro::Format format = *from_name<repro::Format>(arguments.format);
    Paths inputs = source_paths(arguments.world.source());
    inputs.push_back(path_from_utf8(arguments.input));
    require_force_for(repro::check_target(format, path_from_utf8(arguments.output), inputs), arguments);
    std::string report;
    const repro::Export prepared =
        arguments.input.empty() ? prepare_landblock(arguments, format) : prepare_run(arguments, format, inputs, report);
    if (prepared.coverage.exit_status(false) == Exit::BadInput) {
        return conclude(prepared.coverage, false);
    }
    require_force_for(prepared.staging->conflicts(inputs), arguments);
    prepared.staging->publish(arguments.force);
    std::ranges::for_each(prepared.warnings, print_warning);
    arguments.report ? fmt::print("{}", report) : print_export(arguments, prepared);
    return conclude(prepared.coverage, false);
}

} // namespace

Command add_export_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("export", "Write ticks of a scenario or a capture as a repro that needs no dats");
    const auto arguments = std::make_shared<ExportArguments>();
    std::vector<std::string> formats;
    for (const auto& format : names_of(repro::Format{})) {
        formats.emplace_back(format.name);
    }
    command->add_option("input", arguments->input, "A scenario, or a capture");
    command->add_option("-o,--output", arguments->output, "A file; for dats, openac and gtest, a folder")->required();
    command->add_option("--format", arguments->format)->required()->check(CLI::IsMember(formats, CLI::ignore_case));
    add_value(*command, "--ticks", arguments->ticks, "A:B", "The first and last tick (default: all)");
    command->add_flag("--minimise,--minimize", arguments->minimise,
                      "Drop ticks, movers, objects and cells for as long as the outcome stays the same");
    command->add_option("--mover", arguments->mover, "The id or name of the mover whose outcome counts");
    add_value(*command, "--landblock", arguments->landblock, "ID", "Instead of an input: this landblock, as a mesh");
    command->add_flag("--force", arguments->force,
                      "Replace files that exist; never a dat that Sweepscope did not write");
    CLI::Option* report =
        command->add_flag("--bug-report", arguments->report, "Print a report of the last tick in Markdown");
    add_world_options(*command, arguments->world);
    add_json_flag(*command, arguments->json);
    report->excludes("--json")->excludes("--landblock");
    command->footer(std::string(repro::game_data_notice));
    return {command, [arguments] { return run_export(*arguments); }};
}

} // namespace sweepscope::cli
