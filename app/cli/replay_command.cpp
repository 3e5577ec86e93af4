#include "app/cli/command.h"
#include "app/cli/replay_output.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/formats/location/location.h"
#include "core/tools/captures/log_check.h"

namespace sweepscope::cli {
namespace {

struct ReplayArguments {
    std::string capture;
    WorldOptions world;
    std::string era;
    std::vector<std::string> shells;
    ReplayOutput output;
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
    captures::ReplayOptions options{
        captures::with_own_scenes(path_from_utf8(arguments.capture), arguments.world.source()), arguments.world.rules(),
        from_name<formats::Era>(arguments.era)};
    if (!arguments.shells.empty()) {
        auto& shells = options.world.stand_ins.shells.emplace();
        for (const std::string& shell : arguments.shells) {
            add_shell(shells, shell);
        }
    }
    return options;
}

void warn_of_bad_lines(const std::string& file, std::span<const captures::BadLine> lines, std::size_t count) {
    for (const captures::BadLine& line : lines) {
        print_warning(fmt::format("{}: line {} is skipped: {}", file, line.number, line.cause));
    }
    if (count > lines.size()) {
        print_warning(fmt::format("{}: {} skipped too", file, counted(count - lines.size(), "more bad line")));
    }
}

// Nothing is known of a record that was not replayed, so it cannot pass.
Exit exit_of(const captures::Tally& tally, const std::string& file) {
    if (tally.matching + tally.differing == 0) {
        fail("{}: nothing in it could be replayed; give the world that it was made in, with --dats or --dumps, and "
             "its scenes with --scenes",
             file);
    }
    return tally.differing + tally.not_replayed > 0 ? Exit::Finding : Exit::Fine;
}

Exit replay_log(const ReplayArguments& arguments, const captures::Log& log) {
    warn_of_bad_lines(arguments.capture, log.bad_lines, log.bad_lines.size());
    if (log.entries.empty()) {
        fail("{}: has no probe line that can be read", arguments.capture);
    }
    const captures::Setting setting(replay_options(arguments));
    const captures::Tally tally = print_log_checks(log, setting, arguments.output);
    print_late_warnings(*setting.opened());
    return exit_of(tally, arguments.capture);
}

captures::Listing list_with_progress(const std::filesystem::path& path) {
    TerminalProgress progress("Reading");
    return captures::list_capture(path, progress);
}

Exit run_replay(const ReplayArguments& arguments) {
    const std::filesystem::path path = path_from_utf8(arguments.capture);
    if (!captures::looks_like_capture(captures::LineReader(path).head())) {
        if (const captures::Log log = captures::read_log(path); !log.entries.empty() || !log.bad_lines.empty()) {
            return replay_log(arguments, log);
        }
    }

    const captures::Listing listing = list_with_progress(path);
    if (listing.entries.empty()) {
        const auto fault = listing.bad_lines.empty() ? listing.unfinished : listing.bad_lines.front();
        fail("{}: has no records; a capture has one JSON record on each line{}", arguments.capture,
             fault ? fmt::format(" (line {}: {})", fault->number, fault->cause) : "");
    }
    warn_of_bad_lines(arguments.capture, listing.bad_lines, listing.bad_line_count);
    if (listing.unfinished) {
        print_warning(fmt::format("{}: line {}, the last, seems cut short and is skipped: {}", arguments.capture,
                                  listing.unfinished->number, listing.unfinished->cause));
    }
    const captures::Setting setting(replay_options(arguments), listing.floors);
    const captures::Tally tally = print_replay(listing, setting, arguments.output);
    print_late_warnings(*setting.opened());
    return exit_of(tally, arguments.capture);
}

} // namespace

Command add_replay_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("replay", "Run another engine's capture through retail's, and compare");
    const auto arguments = std::make_shared<ReplayArguments>();
    command
        ->add_option("capture", arguments->capture,
                     "An OpenAC capture or log, or query lines with an engine's answers under \"expect\"")
        ->required();
    command->add_flag("--diagnose", arguments->output.diagnose, "Find the switches that explain each difference");
    command->add_flag("--summary", arguments->output.summary_only, "Leave out the single records");
    command->add_option("--era", arguments->era, "Read OpenAC's records as early or as current, instead of trying both")
        ->check(CLI::IsMember({"early", "current"}, CLI::ignore_case));
    command
        ->add_option("--shell", arguments->shells,
                     "A dumped GfxObj that is a building: ID (in the dumped cells' frame), ID@LOCATION, or none")
        ->allow_extra_args(false);
    add_world_options(*command, arguments->world);
    add_json_flag(*command, arguments->output.json);
    command->get_option("--summary")->excludes("--json");
    return {command, [arguments] { return run_replay(*arguments); }};
}

} // namespace sweepscope::cli
