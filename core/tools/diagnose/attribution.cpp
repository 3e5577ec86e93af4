#include "core/tools/diagnose/attribution.h"

#include <atomic>

namespace sweepscope::diagnose {
namespace {

bool gives_answer(SampleRunner& runner, const SweepSample& sample, WhatIfs what_ifs) {
    const bool differs_in_calls_alone = sample.answer.calls && runner.compare(sample, {}).none();
    return runner.compare(sample, what_ifs, differs_in_calls_alone).none();
}

const WhatIf* what_if_of(const CheckedLead& checked) {
    return std::get_if<WhatIf>(&checked.lead.suspect);
}

} // namespace

Samples CheckedLead::samples() const {
    Samples all = alone;
    all.insert(all.end(), together.begin(), together.end());
    all.insert(all.end(), related.begin(), related.end());
    return all;
}

std::vector<WhatIf> clean_what_ifs(std::span<const CheckedLead> leads) {
    std::vector<WhatIf> what_ifs;
    for (const CheckedLead& checked : leads) {
        if (checked.lead.reproduces && checked.lead.is_clean) {
            what_ifs.push_back(*what_if_of(checked));
        }
    }
    return what_ifs;
}

void attribute_reproduced(std::span<CheckedLead> leads, const WorldPtr& world, const Rules& rules, Samples& open,
                          Progress& progress) {
    const std::vector<WhatIf> clean = clean_what_ifs(leads);
    hand_out(world, rules, open, progress, [&](SampleRunner& runner, const SweepSample& sample) -> Samples* {
        for (CheckedLead& checked : leads) {
            if (gives_answer(runner, sample, {what_if_of(checked), 1})) {
                return &checked.alone;
            }
        }
        // It goes to the last that it needs, since the later leads were found on top of the earlier.
        for (auto last = leads.rbegin(); clean.size() > 1 && last != leads.rend(); ++last) {
            std::vector<WhatIf> others = clean;
            std::erase(others, *what_if_of(*last));
            std::vector<WhatIf> all = others;
            all.push_back(*what_if_of(*last));
            const bool is_among_clean = others.size() < clean.size();
            if (gives_answer(runner, sample, is_among_clean ? clean : all) && !gives_answer(runner, sample, others)) {
                return &last->together;
            }
        }
        return nullptr;
    });
}

void attribute_related(std::span<CheckedLead> leads, const WorldPtr& world, const Rules& rules, Samples& open,
                       Progress& progress) {
    hand_out(world, rules, open, progress, [&](SampleRunner& runner, const SweepSample& sample) -> Samples* {
        const Mismatch before = runner.compare(sample, {});
        for (CheckedLead& checked : leads) {
            const WhatIf* what_if = what_if_of(checked);
            if (what_if && gives_answer(runner, sample, {what_if, 1})) {
                return &checked.alone;
            }
            if (what_if ? !runner.compare(sample, {what_if, 1}).is_like(before)
                        : marks_of(runner, sample).contains(std::get<TraceMark>(checked.lead.suspect))) {
                return &checked.related;
            }
        }
        return nullptr;
    });
}

void check_on_matching(std::span<CheckedLead> leads, const WorldPtr& world, const Rules& rules, const Samples& matching,
                       Progress& progress) {
    std::vector<std::atomic<std::size_t>> counts(leads.size());
    for_each_sample(world, rules, matching, progress, [&](SampleRunner& runner, std::size_t i) {
        const SweepSample& sample = *matching[i];
        // One survey spares most of the runs, since a what-if that never fires changes nothing.
        const std::vector<Passage> passages = leads.size() > 3 ? runner.survey(sample, {}) : std::vector<Passage>();
        const auto may_fire = [&](const WhatIf& what_if) {
            return passages.empty() || what_if::extends_reach(what_if) ||
                   std::ranges::any_of(passages, [&](const Passage& passage) {
                       return passage.lever == what_if.lever && passage.triggers(what_if);
                   });
        };
        for (std::size_t lead = 0; lead < leads.size(); ++lead) {
            const WhatIf* what_if = what_if_of(leads[lead]);
            const bool counts_against =
                what_if ? may_fire(*what_if) && !runner.compare(sample, {what_if, 1}).none() &&
                              runner.compare(sample, {}).none()
                        : marks_of(runner, sample).contains(std::get<TraceMark>(leads[lead].lead.suspect));
            counts[lead] += counts_against ? 1 : 0;
        }
    });
    for (std::size_t lead = 0; lead < leads.size(); ++lead) {
        leads[lead].matching = counts[lead];
    }
}

} // namespace sweepscope::diagnose
