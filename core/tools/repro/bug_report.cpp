#include "core/tools/repro/bug_report.h"

#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/model/trace/run_trace.h"
#include "core/tools/captures/side_by_side.h"
#include "core/tools/explain/phrases.h"
#include "core/tools/explain/why.h"

#include <fmt/ranges.h>

#include <algorithm>

namespace sweepscope::repro {
namespace {

/// On one line, with nothing that Markdown or a tracker would act on.
std::string markdown_text(std::string_view text) {
    std::string escaped;
    for (const char c : text) {
        if (std::string_view("\\`*_[]<>|&~#@!$").find(c) != std::string_view::npos) {
            escaped += '\\';
        }
        escaped += c >= 0 && c < ' ' ? ' ' : c;
    }
    return escaped;
}

/// As one argument, in a POSIX shell and in PowerShell alike. A character that cannot be quoted for both becomes a
/// wildcard.
std::string shell_word(std::string text) {
    if (text.starts_with('-')) {
        text.insert(0, "./");
    }
    const auto is_plain = [](char c) {
        return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') ||
               std::string_view("._-/").find(c) != std::string_view::npos;
    };
    if (std::ranges::all_of(text, is_plain)) {
        return text;
    }
    std::string word = "'";
    for (const char c : text) {
        word += c == '\'' || (c >= 0 && c < ' ') ? "'?'" : std::string(1, c);
    }
    return word + '\'';
}

std::string world_line(const Run& run) {
    const WorldSource& source = run.opened_world()->source;
    if (!source.dumps.empty()) {
        return "OpenAC's dumps, so the result is approximate";
    }
    if (!source.use_dats) {
        return "embedded in the file";
    }
    return source.dats.empty() ? "Sweepscope's demo world" : "the reporter's dats";
}

// Every key, and of the calls and sub-steps the first that differs.
std::string comparison_table(const formats::RecordedAnswer& recorded, const Run& run, const Trace& trace) {
    std::string text =
        fmt::format("\n{}\n\n| | Recorded | With {} | |\n|---|---|---|---|\n",
                    markdown_text(run.scenario().description), markdown_text(explain::rules_name(trace.rules)));
    bool has_parted = false;
    for (const captures::ComparedRow& row : captures::side_by_side(recorded, trace)) {
        if (from_name<formats::AnswerKey>(row.label) || (row.differs && !std::exchange(has_parted, true))) {
            text += fmt::format("| {} | {} | {} | {} |\n", row.label, markdown_text(row.recorded),
                                markdown_text(row.own), row.differs ? "**differs**" : "");
        }
    }
    return text;
}

} // namespace

std::string bug_report(const Run& run, Tick tick, ObjectId actor, const std::filesystem::path& file,
                       const std::optional<formats::RecordedAnswer>& recorded) {
    const auto track = run.find_track(actor);
    if (!track) {
        fail("there is nothing to report: place a mover or a probe first");
    }
    const Trace trace = trace_tick(run, tick, actor);
    const std::vector<std::string> switches = brief_names(run.scenario().rules);
    const std::string& name = run.scenario().name;
    std::string text = fmt::format("### {}{} at tick {}\n\n{}\n\n", name.empty() ? "" : markdown_text(name) + ": ",
                                   markdown_text(run.tracks()[*track].name), tick,
                                   markdown_text(explain::explain_trace(trace).sentence.text()));
    if (!trace.sweeps.empty()) {
        text += fmt::format("- From: `@teleloc {}`\n- Towards: `@teleloc {}`\n", to_string(trace.sweeps.front().from()),
                            to_string(trace.sweeps.front().to()));
    }
    if (const Sample& sample = run.sample(*track, tick); sample.has(SampleFlag::Present)) {
        text += fmt::format("- Location: `@teleloc {}`\n", to_string(sample.position()));
    }
    text += fmt::format("- Rules: {}\n- World: {}\n",
                        switches.empty() ? "retail" : fmt::format("retail with `{}`", fmt::join(switches, "`, `")),
                        world_line(run));
    for (const Failure& failure : run.failures()) {
        text += fmt::format("- Fails at tick {}: expected {}, but {}\n", failure.tick, markdown_text(failure.expected),
                            markdown_text(failure.actual));
    }
    if (recorded) {
        text += comparison_table(*recorded, run, trace);
    }
    // An indented block, since no file name can close one as it could a fence.
    return text +
           fmt::format("\nTo replay it:\n\n    sweepscope-cli run {0} --explain\n    sweepscope {0} --tick {1}\n",
                       shell_word(to_utf8(file.filename())), tick);
}

} // namespace sweepscope::repro
