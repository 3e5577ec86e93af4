#include "core/tools/conform/failures.h"

namespace sweepscope::conform {
namespace {

std::string_view what_it_did(Fate fate) {
    switch (fate) {
    case Fate::Crashed:
        return "crashed on";
    case Fate::Hung:
        return "hung on";
    case Fate::Garbled:
        return "wrote something that is no answer for";
    case Fate::Ignored:
        return "gave no answer for";
    default:
        return "answered with an error for";
    }
}

// The rarest rule that all of the cases reach, if that says something about them.
std::string shared_rule_sentence(const Conformance& run, std::span<const std::size_t> cases) {
    ReasonSet shared = ReasonSet().set();
    std::ranges::for_each(cases, [&](std::size_t i) { shared &= run.verdicts[i].reasons; });
    std::string sentence;
    std::size_t fewest = run.verdicts.size() / 4;
    for (const auto& [reason, name] : names_of(Reason{})) {
        const auto bit = static_cast<std::size_t>(reason);
        const auto reaches = [bit](const CaseVerdict& verdict) { return verdict.reasons[bit]; };
        const auto all =
            shared[bit] ? static_cast<std::size_t>(std::ranges::count_if(run.verdicts, reaches)) : SIZE_MAX;
        if (all < fewest && cases.size() >= 3) {
            fewest = all;
            sentence = fmt::format("\nIn retail all of them reach the rule \"{}\", as {} do.", name,
                                   counted(all - cases.size(), "other case"));
        }
    }
    return sentence;
}

} // namespace

std::vector<EngineFault> failure_faults(const Conformance& run, Engine& engine, RequestRunner& runner,
                                        Progress& progress) {
    std::map<Fate, std::vector<std::size_t>> by_fate;
    for (std::size_t i = 0; i < run.cases.size(); ++i) {
        if (run.verdicts[i].outcome == CaseStatus::Failed) {
            by_fate[run.replies[i].fate].push_back(i);
        }
    }
    std::vector<EngineFault> faults;
    for (const auto& group : by_fate) {
        const Fate fate = group.first;
        const std::vector<std::size_t>& cases = group.second;
        const std::size_t shortest =
            std::ranges::min(cases, {}, [&](std::size_t i) { return run.verdicts[i].sub_steps; });
        FailingCase example{run.cases[shortest], run.replies[shortest]};
        // The other failures show only after a wait, which each try would cost again.
        if (fate == Fate::Crashed || fate == Fate::Refused) {
            const auto fails_alike = [fate](const Case&, const Reply& reply) { return reply.fate == fate; };
            example = shrink(std::move(example), fails_alike, engine, runner, progress);
        }
        std::string text = fmt::format("The engine {} {}.{}\nOn {}, {}", what_it_did(fate),
                                       counted(cases.size(), "case"), shared_rule_sentence(run, cases),
                                       example.example.name, example.reply.answer.error.value_or(""));
        faults.push_back({fmt::format("(engine {})", name_of(fate)), {}, cases, std::move(text), std::move(example)});
    }
    return faults;
}

} // namespace sweepscope::conform
