#include "core/tools/diagnose/causes.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <list>
#include <map>
#include <set>

namespace sweepscope::captures {
namespace {

using explain::say;
using explain::Sentence;

std::vector<Cause> group_by_cause(const Listing& listing, std::span<const Diagnosis> diagnoses) {
    std::map<SwitchSet, std::map<std::tuple<CellId, Element, std::string>, CausePlace>> groups;
    for (const Diagnosis& diagnosis : diagnoses) {
        const auto add = [&](const SwitchSet& switches, CellId cell, const Element& element, const Sentence& what) {
            const auto place = groups[switches].try_emplace({cell, element, what.text()}, CausePlace{cell, what}).first;
            place->second.records.push_back(diagnosis.record);
        };
        const CellId cell = listing.entries[diagnosis.record].cell;
        for (const SwitchExplanation& found : diagnosis.explanations) {
            const Sentence met(found.element_name, found.element);
            const Sentence what = say(found.missed ? "through {}" : "against {}", met);
            add(found.switches, cell, found.element, found.element ? what : Sentence());
        }
        if (const std::string& kind = diagnosis.difference.kind; diagnosis.explanations.empty()) {
            add({}, kind.empty() ? cell : CellId{}, {}, kind.empty() ? Sentence() : say("first differing in {}", kind));
        }
    }

    std::vector<Cause> causes;
    for (auto& [switches, places] : groups) {
        Cause& cause = causes.emplace_back(Cause{switches});
        for (auto& [key, place] : places) {
            cause.records.insert(cause.records.end(), place.records.begin(), place.records.end());
            cause.places.push_back(std::move(place));
        }
        std::ranges::sort(cause.records);
        std::ranges::stable_sort(cause.places, std::greater{}, [](const CausePlace& at) { return at.records.size(); });
    }
    return causes;
}

std::vector<std::size_t> spread_of_matching(const Listing& listing, std::span<const RecordCheck> verdicts) {
    std::vector<std::size_t> all;
    for (std::size_t index = 0; index < verdicts.size(); ++index) {
        if (verdicts[index].agreement == Agreement::Matches && !listing.entries[index].still) {
            all.push_back(index);
        }
    }
    std::vector<std::size_t> spread(std::min(all.size(), checked_record_limit));
    for (std::size_t i = 0; i < spread.size(); ++i) {
        spread[i] = all[i * all.size() / spread.size()];
    }
    return spread;
}

bool is_contradicted(Referee& referee, const Record& record) {
    try {
        return judge(referee, referee.readings(record)).agreement != Agreement::Matches;
    } catch (const Error&) {
        return true;
    }
}

void count_contradictions(const Listing& listing, const Setting& setting, std::span<const std::size_t> matching,
                          std::span<Cause> causes, Progress& progress) {
    std::vector<std::atomic<std::size_t>> counts(causes.size());
    progress.start(matching.size());
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, matching.size(), 256), [&](const auto& range) {
        RecordReader reader(listing);
        std::list<Referee> referees;
        for (const Cause& cause : causes) {
            referees.emplace_back(setting, with_switches(setting.options().rules, cause.switches));
        }
        for (std::size_t i = range.begin(); i != range.end(); ++i) {
            const Record record = reader.read(matching[i]);
            auto count = counts.begin();
            for (Referee& referee : referees) {
                *count++ += is_contradicted(referee, record) ? 1 : 0;
            }
            progress.advance();
        }
    });
    for (std::size_t i = 0; i < causes.size(); ++i) {
        causes[i].contradicted = counts[i];
    }
}

void mark_alternatives(std::span<Cause> causes) {
    std::set<std::size_t> explained;
    for (Cause& cause : causes) {
        const std::size_t before = explained.size();
        explained.insert(cause.records.begin(), cause.records.end());
        cause.alternative = explained.size() == before;
    }
}

Sentence describe_places(const Cause& cause) {
    const CausePlace& busiest = cause.places.front();
    if (cause.places.size() == 1) {
        return say(cause.records.size() == 1 ? ", {}" : ", all {}", describe(busiest));
    }
    return say(", {} of them {} and the rest in {}", std::to_string(busiest.records.size()), describe(busiest),
               counted(cause.places.size() - 1, "other place"));
}

} // namespace

std::vector<Cause> rank_causes(const Listing& listing, const Setting& setting, std::span<const RecordCheck> verdicts,
                               std::span<const Diagnosis> diagnoses, Progress& progress) {
    std::vector<Cause> causes = group_by_cause(listing, diagnoses);
    const auto unexplained = std::ranges::stable_partition(causes, [](const Cause& c) { return !c.switches.empty(); });
    const std::span<Cause> known(causes.begin(), unexplained.begin());
    const auto outranks = [](const Cause& a, const Cause& b) {
        return std::pair(b.records.size(), a.contradicted) < std::pair(a.records.size(), b.contradicted);
    };

    std::ranges::stable_sort(known, outranks);
    const std::span<Cause> checked = known.first(std::min(known.size(), checked_cause_limit));
    if (!checked.empty()) {
        count_contradictions(listing, setting, spread_of_matching(listing, verdicts), checked, progress);
        std::ranges::stable_sort(checked, outranks);
    }
    mark_alternatives(known);
    std::ranges::stable_partition(known, [](const Cause& cause) { return !cause.alternative; });
    return causes;
}

Sentence describe(const CausePlace& place) {
    if (!place.cell) {
        return place.what;
    }
    return say("in {}", Sentence(to_string(place.cell), Element::of(place.cell))).then(place.what);
}

Sentence describe(const Cause& cause, std::size_t differing) {
    const std::string share = fmt::format("{} of {} {}", cause.records.size(), counted(differing, "differing sweep"),
                                          cause.records.size() == 1 ? "is" : "are");
    if (cause.switches.empty()) {
        return say("{} not explained by any known switch{}.", share, describe_places(cause));
    }
    Sentence sentence = say("{} {}explained by {}{}.", share, cause.alternative ? "also " : "",
                            to_string(cause.switches), describe_places(cause));
    if (cause.contradicted > 0) {
        sentence.then(fmt::format("But it would change {} that {} now.", counted(cause.contradicted, "record"),
                                  cause.contradicted == 1 ? "matches" : "match"));
    }
    return sentence;
}

} // namespace sweepscope::captures
