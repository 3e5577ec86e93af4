#include "core/tools/captures/capture_summary.h"

#include "core/tools/captures/packet_format.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>
#include <map>

namespace sweepscope::captures {
namespace {

// Records with the same reason are told of once, the commonest reason first.
void add_undecided(Coverage& coverage, const ReplayedCapture& capture, const std::string& file) {
    struct Alike {
        std::size_t first = 0;
        std::size_t count = 0;
    };
    std::map<std::string_view, Alike> by_reason;
    for (std::size_t index = 0; index < capture.checks.size(); ++index) {
        if (!capture.checks[index].is_decided()) {
            ++by_reason.try_emplace(capture.checks[index].reason, Alike{index}).first->second.count;
        }
    }
    std::vector<std::pair<std::string_view, Alike>> reasons(by_reason.begin(), by_reason.end());
    std::ranges::stable_sort(reasons, std::greater{}, [](const auto& reason) { return reason.second.count; });

    constexpr std::size_t most_reasons = 10;
    for (std::size_t told = 0; const auto& [reason, alike] : reasons) {
        if (told++ >= most_reasons) {
            coverage.add_unlisted(GapKind::Undecided, alike.count);
            continue;
        }
        const bool ran = capture.checks[alike.first].agreement == Agreement::CannotTell;
        coverage.add(GapKind::Undecided,
                     fmt::format("{}: {} {}{}: {}: {}", file, numbered_unit(capture.listing),
                                 capture.listing.entries[alike.first].line.number,
                                 alike.count > 1 ? fmt::format(" and {} like it", alike.count - 1) : "",
                                 ran ? "cannot tell" : "not replayed", reason),
                     alike.count);
    }
}

std::string compared_keys_note(std::span<const RecordCheck> checks) {
    formats::AnswerKeys compared;
    for (const RecordCheck& check : checks) {
        compared = compared | check.compared;
    }
    std::vector<explain::Sentence> names;
    for (const auto& key : names_of(formats::AnswerKey{})) {
        if (compared.has(key.value) && key.value != formats::AnswerKey::Error) {
            names.emplace_back(std::string(key.name));
        }
    }
    return names.empty() ? "" : explain::say("The keys compared are {}.", explain::listed(names)).text();
}

void add_inheritance_notes(std::vector<std::string>& notes, const ReplayedCapture& capture) {
    constexpr std::size_t most_origins = 5;
    const auto by_origin = heirs_by_origin(capture.inheritances);
    std::vector<std::pair<std::size_t, std::vector<std::size_t>>> origins(by_origin.begin(), by_origin.end());
    std::ranges::stable_sort(origins, std::greater(), [](const auto& origin) { return origin.second.size(); });
    for (const auto& [origin, heirs] : std::span(origins).first(std::min(most_origins, origins.size()))) {
        notes.push_back(fmt::format(
            "From {} on, {} match{} only because of the wrong {} that {} left. With its own state, retail moves on.",
            record_reference(capture.listing, heirs.front()), counted(heirs.size(), "stuck record"),
            heirs.size() == 1 ? "es" : "",
            capture.inheritances.at(heirs.front()).sliding ? "sliding normal" : "position",
            record_reference(capture.listing, origin)));
    }
    if (origins.size() > most_origins) {
        notes.push_back(fmt::format("In all, {} stuck records match only because of what {} earlier ones left.",
                                    capture.inheritances.size(), origins.size()));
    }
}

} // namespace

Tally tally(std::span<const RecordCheck> checks) {
    const auto count = [checks](Agreement agreement) {
        return static_cast<std::size_t>(std::ranges::count(checks, agreement, &RecordCheck::agreement));
    };
    return {count(Agreement::Matches), count(Agreement::Differs), count(Agreement::CannotTell),
            count(Agreement::NotReplayed)};
}

std::string summary_of(const ReplayedCapture& capture) {
    const Tally counts = tally(capture.checks);
    std::string text =
        fmt::format("{}: {} match{} {}, {} differ{}", counted(capture.checks.size(), "record"), counts.matching,
                    counts.matching == 1 ? "es" : "", explain::rules_name(capture.world->options().rules),
                    counts.differing, counts.differing == 1 ? "s" : "");
    if (capture.listing.packets) {
        text = fmt::format("{} checked against the engine: {} agreeing, {} differing",
                           counted(capture.checks.size(), "report"), counts.matching, counts.differing);
    }
    if (counts.cannot_tell > 0) {
        text += fmt::format(", cannot tell for {}", counts.cannot_tell);
    }
    if (counts.not_replayed > 0) {
        text += fmt::format(", {} could not be replayed", counts.not_replayed);
    }
    if (capture.listing.skipped_count > 0) {
        text += fmt::format("; {} skipped", counted(capture.listing.skipped_count, "bad line"));
    }
    return text + ".";
}

Coverage coverage_of(const ReplayedCapture& capture) {
    const Listing& listing = capture.listing;
    const std::string file = capture_name(listing);
    Coverage coverage = listing.gaps;
    for (const SkippedLine& line : listing.skipped) {
        coverage.add(GapKind::SkippedRecord, fmt::format("{}: line {} is skipped: {}", file, line.number, line.cause));
    }
    coverage.add_unlisted(GapKind::SkippedRecord, listing.skipped_count - listing.skipped.size());
    add_undecided(coverage, capture, file);
    return coverage;
}

std::vector<std::string> notes_on(const ReplayedCapture& capture) {
    if (capture.listing.packets) {
        return packet_notes(*capture.listing.packets);
    }
    std::vector<std::string> notes = capture.bad_spots;
    add_inheritance_notes(notes, capture);
    if (std::string keys = compared_keys_note(capture.checks); !keys.empty()) {
        notes.push_back(std::move(keys));
    }
    for (const Deviation& deviation : deviations()) {
        if (const auto count = std::ranges::count(capture.listing.entries, &deviation, &Entry::mover_switch)) {
            notes.push_back(fmt::format("The input alone shows {} in {}: {} The replay uses the recorded mover.",
                                        deviation.name, counted(count, "record"), deviation.summary));
        }
    }
    return notes;
}

} // namespace sweepscope::captures
