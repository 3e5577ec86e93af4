#include "app/cli/replay_output.h"

#include "app/cli/command.h"
#include "core/tools/captures/capture_scenario.h"
#include "core/tools/diagnose/causes.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

using captures::Agreement;
using formats::Json;

constexpr std::size_t printed_batch = 4096;
constexpr std::size_t printed_places = 5;

void print_assumptions(const captures::Setting& setting, bool json) {
    const OpenedWorld& opened = *setting.opened();
    std::ranges::for_each(opened.warnings, print_warning);
    if (opened.assumptions.empty()) {
        return;
    }
    std::FILE* stream = json ? stderr : stdout;
    fmt::print(stream, "The results are approximate:\n");
    for (const std::string& assumption : opened.assumptions) {
        fmt::print(stream, "  {}\n", assumption);
    }
    fmt::print(stream, "\n");
}

Json explanation_json(const captures::SwitchExplanation& explanation) {
    return {{"switches", explanation.switches},
            {"subStep", explanation.sub_step},
            {"element", explanation.element ? Json(to_string(explanation.element)) : Json()},
            {"text", explanation.sentence.text()}};
}

// Prints the records in order, and keeps what the summary needs.
class ReplayPrinter {
public:
    ReplayPrinter(const captures::Listing& listing, const captures::Setting& setting, const ReplayOutput& output)
        : listing_(&listing), setting_(&setting), output_(output) {}

    void print_batch(std::size_t first, std::size_t last) {
        std::vector<std::string> details(last - first);
        std::vector<captures::Diagnosis> diagnoses;
        if (!progress_) {
            progress_.emplace("Replaying");
            progress_->start(listing_->entries.size());
            progress_->advance(first);
        }
        std::vector<captures::RecordCheck> verdicts =
            replay_records(*listing_, *setting_, first, last, *progress_,
                           [&](std::size_t index, const auto& verdict, const auto& trial, auto& referee) {
                               details[index - first] = detail(verdict, trial, referee);
                           });
        // It stays up from batch to batch only while nothing else needs the terminal.
        if (output_.diagnose || !output_.summary_only || last == listing_->entries.size()) {
            progress_.reset();
        }
        if (output_.diagnose) {
            const std::vector<std::size_t> differing = captures::differing_records(verdicts, first);
            TerminalProgress progress(fmt::format("Diagnosing records {} to {}", first + 1, last));
            progress.start(differing.size());
            diagnoses = diagnose(*listing_, *setting_, differing, progress);
        }

        auto next = diagnoses.cbegin();
        for (std::size_t index = first; index < last; ++index) {
            const captures::Diagnosis* diagnosis =
                next != diagnoses.cend() && next->record == index ? &*next++ : nullptr;
            if (output_.json) {
                print_line(index, verdicts[index - first], details[index - first], diagnosis);
            } else if (!output_.summary_only) {
                print_paragraph(index, verdicts[index - first], details[index - first], diagnosis);
            }
        }
        std::ranges::move(verdicts, std::back_inserter(verdicts_));
        if (!output_.json) {
            std::ranges::move(diagnoses, std::back_inserter(diagnoses_));
        }
    }

    captures::Tally finish() const {
        const captures::Tally tally = captures::tally(verdicts_);
        if (output_.json) {
            return tally;
        }
        for (const std::string& sentence : describe_failures(*listing_, verdicts_)) {
            fmt::print("{}\n", sentence);
        }
        fmt::print("{}.\n", describe(tally, setting_->options().rules));
        for (const std::string& sentence : describe_mover_switches(*listing_)) {
            fmt::print("{}\n", sentence);
        }
        if (output_.diagnose) {
            print_causes();
        } else if (tally.differing > 0) {
            fmt::print("Add --diagnose to look for the cause.\n");
        }
        return tally;
    }

private:
    // On any thread: the text that needs the engine. For JSON it is the members from "retail" on.
    std::string detail(const captures::RecordCheck& verdict, const captures::Trial& trial,
                       captures::Referee& referee) const {
        const bool differs = verdict.agreement == Agreement::Differs;
        if (output_.json) {
            Json members{{"retail", referee.answer(trial)}};
            if (trial.era) {
                members["era"] = name_of(*trial.era);
            }
            if (differs) {
                members["difference"] = find_difference(referee, trial).sentence.text();
            }
            return formats::to_line(members);
        }
        if (!differs || output_.summary_only) {
            return {};
        }
        const captures::SweepEnd own = captures::outcome_of(referee.run(trial));
        std::string text = fmt::format("  The capture {}.\n  With {}, it {}.\n", describe(trial.recorded, own),
                                       captures::rules_label(setting_->options().rules), describe(own, trial.recorded));
        if (trial.expect) {
            text += fmt::format("  {}\n", find_difference(referee, trial).sentence.text());
        }
        return text;
    }

    void print_line(std::size_t index, const captures::RecordCheck& verdict, std::string_view members,
                    const captures::Diagnosis* diagnosis) const {
        const captures::Entry& entry = listing_->entries[index];
        Json json{{"index", index}, {"line", entry.line.number}, {"tick", entry.tick}};
        if (!entry.name.empty()) {
            json["name"] = entry.name;
        }
        json["matches"] = verdict.agreement == Agreement::Matches;
        json["explainedBy"] = Json::array();
        for (const auto& explanation :
             diagnosis ? std::span(diagnosis->explanations) : std::span<const captures::SwitchExplanation>()) {
            json["explainedBy"].push_back(explanation.switches);
            json["explanations"].push_back(explanation_json(explanation));
        }
        if (entry.mover_switch) {
            json["inputShows"] = entry.mover_switch->name;
        }
        if (!setting_->opened()->assumptions.empty()) {
            json["approximate"] = true;
        }
        if (verdict.agreement == Agreement::NotReplayed) {
            json["error"] = verdict.error;
            members = R"({"retail":null})";
        }
        // Two objects become one.
        std::string line = formats::to_line(json);
        line.back() = ',';
        fmt::print("{}{}\n", line, members.substr(1));
    }

    void print_paragraph(std::size_t index, const captures::RecordCheck& verdict, const std::string& text,
                         const captures::Diagnosis* diagnosis) const {
        if (verdict.agreement != Agreement::Differs) {
            return;
        }
        const captures::Entry& entry = listing_->entries[index];
        fmt::print("Record {} ({}, line {}) differs.\n{}", index + 1,
                   entry.name.empty() ? record_label(entry) : excerpt(entry.name), entry.line.number, text);
        if (diagnosis) {
            for (const captures::SwitchExplanation& explanation : diagnosis->explanations) {
                fmt::print("  {}\n", describe(explanation).text());
            }
            if (diagnosis->explanations.empty()) {
                const std::string where = diagnosis->difference.sentence.text();
                fmt::print("  No known switch explains it.{}\n",
                           text.find(where) == std::string::npos ? " " + where : "");
            }
        }
        fmt::print("\n");
    }

    void print_causes() const {
        std::vector<captures::Cause> causes;
        {
            TerminalProgress progress("Ranking the causes");
            causes = rank_causes(*listing_, *setting_, verdicts_, diagnoses_, progress);
        }
        for (const captures::Cause& cause : causes) {
            fmt::print("\n{}\n", describe(cause, diagnoses_.size()).text());
            const std::size_t shown = cause.places.size() == 1 || cause.alternative ? 0 : printed_places;
            for (const captures::CausePlace& place :
                 std::span(cause.places).first(std::min(shown, cause.places.size()))) {
                fmt::print("  {:>6} {}\n", place.records.size(), describe(place).text());
            }
            if (cause.switches.empty()) {
                fmt::print("{}\n", captures::unexplained_advice);
            }
        }
    }

    const captures::Listing* listing_;
    const captures::Setting* setting_;
    ReplayOutput output_;
    std::optional<TerminalProgress> progress_;
    std::vector<captures::RecordCheck> verdicts_;
    std::vector<captures::Diagnosis> diagnoses_;
};

} // namespace

captures::Tally print_replay(const captures::Listing& listing, const captures::Setting& setting,
                             const ReplayOutput& output) {
    print_assumptions(setting, output.json);
    ReplayPrinter printer(listing, setting, output);
    for (std::size_t first = 0; first < listing.entries.size(); first += printed_batch) {
        printer.print_batch(first, std::min(first + printed_batch, listing.entries.size()));
    }
    return printer.finish();
}

captures::Tally print_log_checks(const captures::Log& log, const captures::Setting& setting,
                                 const ReplayOutput& output) {
    print_assumptions(setting, output.json);
    std::vector<captures::RecordCheck> verdicts;
    for (const captures::LogEntry& entry : log.entries) {
        const captures::LogCheck check = check_log_line(setting, entry.line);
        if (output.json) {
            print_json({{"index", verdicts.size()},
                        {"line", entry.number},
                        {"matches", check.agreement == Agreement::Matches},
                        {"explainedBy", check.explained_by},
                        {check.agreement == Agreement::NotReplayed ? "error" : "text", check.sentence.text()}});
        } else if (!output.summary_only && check.agreement != Agreement::Matches) {
            fmt::print("Line {}: {}\n", entry.number, check.sentence.text());
        }
        verdicts.push_back({check.agreement});
    }
    const captures::Tally tally = captures::tally(verdicts);
    if (!output.json) {
        fmt::print("{}.\n", describe(tally, setting.options().rules));
    }
    return tally;
}

} // namespace sweepscope::cli
