// The self-test checks the published facts against a user's own dats, which Sweepscope's authors do not have.
#pragma once

#include "core/base/coverage.h"
#include "core/base/progress.h"
#include "core/tools/selftest/facts.h"

namespace sweepscope::selftest {

enum class Result : std::uint8_t {
    Holds,
    Fails,
    Differs, // from another engine's output, which may be the one at fault
    NotApplying,
};

std::span<const Named<Result>> names_of(Result);

struct CheckedFact {
    Fact fact;
    Result result = Result::NotApplying;
    /// With the keys of the fact's `expected`. Null if nothing was measured.
    Json actual;
    /// What is not as expected, or why the fact does not apply.
    std::string reason;
};

struct SelfTest {
    /// A line for each dat: "portal dat: iteration 2072, 926941184 bytes".
    std::vector<std::string> dats;
    std::vector<CheckedFact> outcomes;
    /// The facts that do not apply, but for those that are known to vary and those about a highres dat that is not
    /// there.
    Coverage coverage;

    std::size_t count(Result result) const;
};

/// Nothing in the result holds the folder's path. Throws Error if there are no dats there.
SelfTest run_selftest(const std::filesystem::path& dats, const FactTable& table, Progress& progress);

/// "70 facts hold, 1 fails, and 3 do not apply."
std::string headline(const SelfTest& test);

/// Plain text to paste into a bug report. It lists every fact that does not hold, and with `every_fact` the rest too.
std::string summary_text(const SelfTest& test, bool every_fact = false);

} // namespace sweepscope::selftest
