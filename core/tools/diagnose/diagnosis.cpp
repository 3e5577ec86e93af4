#include "core/tools/diagnose/diagnosis.h"

#include "core/tools/explain/comparison.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <numeric>

namespace sweepscope::captures {
namespace {

// Each set of switches registers the level anew, so it is run over many records before the next is taken up.
constexpr std::size_t group_size = 1024;

struct Patient {
    std::vector<Trial> readings;
    Diagnosis* diagnosis = nullptr;
};

class Clinic {
public:
    Clinic(const Setting& setting, Progress& progress) : setting_(&setting), progress_(&progress) {}

    void treat(std::vector<Patient>& patients) const {
        std::vector<Patient*> open;
        std::ranges::transform(patients, std::back_inserter(open), [](Patient& patient) { return &patient; });
        explain(open, suspects_.small);

        std::vector<Patient*> by_preset;
        const auto presets = try_all(open, suspects_.presets);
        for (std::size_t i = 0; i < open.size(); ++i) {
            if (std::ranges::any_of(presets, [i](const auto& matched) { return matched[i].has_value(); })) {
                by_preset.push_back(open[i]);
            }
        }
        explain(by_preset, suspects_.within_presets);

        tbb::parallel_for(std::size_t{0}, patients.size(), [&](std::size_t i) {
            locate(patients[i]);
            progress_->advance();
        });
    }

private:
    using Matched = std::vector<std::optional<std::uint8_t>>; // by patient: the reading that is reproduced

    const Rules& base() const { return setting_->options().rules; }

    static std::optional<std::uint8_t> matching_reading(Referee& referee, const Patient& patient) {
        try {
            const auto found =
                std::ranges::find_if(patient.readings, [&](const Trial& trial) { return referee.reproduces(trial); });
            return found == patient.readings.end() ? std::nullopt
                                                   : std::optional<std::uint8_t>(found - patient.readings.begin());
        } catch (const Error&) {
            return std::nullopt; // rules under which the sweep has no answer explain nothing
        }
    }

    std::vector<Matched> try_all(std::span<Patient* const> patients, std::span<const SwitchSet> sets) const {
        std::vector<Matched> matched(patients.empty() ? 0 : sets.size());
        // Sets with the same shapes and shadows go together, while the world still has those in its cache.
        std::vector<std::pair<Rules, std::size_t>> runs;
        for (std::size_t set = 0; set < matched.size(); ++set) {
            runs.emplace_back(with_switches(base(), sets[set]), set);
        }
        std::ranges::stable_sort(runs, std::less{}, [](const auto& run) -> const ObjectRules& { return run.first; });
        tbb::parallel_for(std::size_t{0}, runs.size(), [&](std::size_t run) {
            const auto& [rules, set] = runs[run];
            Referee referee(*setting_, rules);
            for (const Patient* patient : patients) {
                progress_->advance(0);
                matched[set].push_back(matching_reading(referee, *patient));
            }
        });
        return matched;
    }

    // Leaves in `open` those that no tier explains.
    void explain(std::vector<Patient*>& open, std::span<const std::vector<SwitchSet>> tiers) const {
        for (const std::vector<SwitchSet>& tier : tiers) {
            const std::vector<Matched> matched = try_all(open, tier);
            for (std::size_t set = 0; set < matched.size(); ++set) {
                for (std::size_t i = 0; i < open.size(); ++i) {
                    if (matched[set][i]) {
                        open[i]->diagnosis->explanations.push_back({tier[set], *matched[set][i]});
                    }
                }
            }
            std::erase_if(open, [](const Patient* patient) { return !patient->diagnosis->explanations.empty(); });
        }
    }

    void locate(const Patient& patient) const {
        Referee right(*setting_, base());
        patient.diagnosis->difference = find_difference(right, patient.readings.front());
        for (SwitchExplanation& explanation : patient.diagnosis->explanations) {
            const Trial& trial = patient.readings[explanation.reading];
            const std::array traces{right.trace(trial),
                                    Referee(*setting_, with_switches(base(), explanation.switches)).trace(trial)};
            if (const auto parting = explain::first_parting(setting_->world(), traces[0], traces[1])) {
                explanation.sub_step = parting->sub_step;
                explanation.element = parting->element;
                explanation.element_name =
                    parting->element ? traces.at(parting->met_by).describe(parting->element) : "";
                explanation.missed = parting->met_by == 0;
                explanation.sentence = parting->sentence;
            }
        }
    }

    const Setting* setting_;
    Progress* progress_;
    Suspects suspects_{base()};
};

} // namespace

explain::Sentence describe(const SwitchExplanation& explanation) {
    return explain::say("Explained by {}.", to_string(explanation.switches)).then(explanation.sentence);
}

std::vector<Diagnosis> diagnose(const Listing& listing, const Setting& setting, std::span<const std::size_t> records,
                                Progress& progress) {
    // Records of one place go together, so that few landblocks are in use at a time.
    std::vector<std::size_t> order(records.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](std::size_t i) { return listing.entries[records[i]].cell.landblock(); });

    std::vector<Diagnosis> diagnoses(records.size());
    const Clinic clinic(setting, progress);
    RecordReader reader(listing);
    Referee referee(setting, setting.options().rules);
    for (std::size_t first = 0; first < order.size(); first += group_size) {
        std::vector<Patient> patients;
        for (const std::size_t i : std::span(order).subspan(first, std::min(group_size, order.size() - first))) {
            diagnoses[i].record = records[i];
            patients.push_back({referee.readings(reader.read(records[i])), &diagnoses[i]});
        }
        clinic.treat(patients);
    }
    return diagnoses;
}

} // namespace sweepscope::captures
