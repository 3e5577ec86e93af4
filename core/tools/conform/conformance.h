// A Conformance is how near another engine is to retail: a verdict on each case, and the faults behind those that fail.
#pragma once

#include "core/formats/report/report.h"
#include "core/tools/conform/shrink.h"
#include "core/tools/conform/verdict.h"

namespace sweepscope::conform {

struct EngineFault {
    /// The retail function to look in. For a crash and the like it is what happened, in brackets.
    std::string function;
    /// Empty unless known switches are the cause.
    std::vector<std::string> switches;
    /// Indices of the cases put down to it, ascending.
    std::vector<std::size_t> cases;
    /// A paragraph on each line.
    std::string text;
    /// One of them, shrunk.
    FailingCase example;
};

struct Conformance {
    /// These three run in step.
    std::vector<Case> cases;
    std::vector<Reply> replies;
    std::vector<CaseVerdict> verdicts;
    /// The likeliest first, and then the engine's failures.
    std::vector<EngineFault> faults;
    /// Each explains the cases of the first fault nearly as well, and further cases did not tell the two apart.
    std::vector<formats::ReportCause> alternatives;
    /// A sentence on the known engine that it is, or is a fork of. It may be empty.
    std::string resemblance;
    Coverage coverage;
    /// Further cases that were aimed at suspected rules. They count in the diagnosis alone.
    std::size_t aimed = 0;
    /// Lines of the engine's output that were passed over.
    std::size_t chatter = 0;

    std::size_t count(CaseStatus outcome) const;
};

/// Is told what begins now, such as "Asking the engine". It is given only literals, so it may keep them.
using StageListener = std::function<void(const char*)>;

/// Asks, compares, diagnoses and shrinks. Throws Error if the engine never answers, and Cancelled.
Conformance test_engine(
    const EngineOptions& options, std::vector<Case> cases, const std::shared_ptr<const OpenedWorld>& world,
    const Rules& rules, Progress& progress, const StageListener& begins = [](const char*) {});

} // namespace sweepscope::conform
