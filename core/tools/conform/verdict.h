// A CaseVerdict says whether an engine's reply to a case is retail's, and which of retail's rules the case tested.
#pragma once

#include "core/base/coverage.h"
#include "core/tools/conform/engine.h"
#include "core/tools/conform/route.h"

namespace sweepscope::conform {

enum class CaseStatus : std::uint8_t {
    Passed,
    Differs,
    Failed,    // the engine gave no usable answer
    Undecided, // it was not asked, its answer has no position, or it differs where the world lacks something
};

struct CaseVerdict {
    CaseStatus outcome = CaseStatus::Undecided;
    ReasonSet reasons;
    CallSet calls;
    std::uint32_t sub_steps = 0;
};

/// Steps and calls are compared too, if the answer has them. Throws Error if retail has no answer.
formats::AnswerKeys differing_keys(const Case& one, const formats::RecordedAnswer& answer, RequestRunner& runner);

/// Whatever is undecided goes into `coverage`, with its cause.
std::vector<CaseVerdict> judge(std::span<const Case> cases, std::span<const Reply> replies, RequestRunner& runner,
                               Coverage& coverage, Progress& progress);

} // namespace sweepscope::conform
