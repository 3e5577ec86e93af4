// An Account is an explanation in pieces, so that a sweep can retell one of its sub-steps with its own totals.
#pragma once

#include "core/tools/explain/encounters.h"
#include "core/tools/explain/why.h"

namespace sweepscope::explain {

struct Account {
    Happening outcome = Happening::Nothing;
    /// "Stopped", "Stepped up 0.3 m".
    Sentence headline;
    /// A clause that follows the headline; it may be empty.
    Sentence because;
    /// Whole sentences: what was tried, and how it ended.
    Sentence attempts;
    Sentence ending;
    Element cause;
    EventIndex event = no_event;
    /// It was turned by the sliding normal of an earlier hit, and met nothing itself.
    bool is_inherited = false;
    /// A whole sentence on a slide that did not decide the outcome.
    Sentence aside;

    Explanation told() const;
};

/// What came of one encounter. Its outcome is Nothing when it made no difference worth telling.
Account account_of(const Trace& trace, const Encounter& encounter);

/// A sub-step, or a whole sweep that has none.
Account account_of(const Trace& trace, EventRange sub_step);

/// A move between two events in which nothing was in the way.
Account unhindered(const Trace& trace, EventRange range);

/// `slide` is the most newsworthy of `accounts`. It gives way to a climb, a drop or a landing that mattered more.
Account deciding_account(const Trace& trace, EventRange range, const Account& slide, std::span<const Account> accounts);

Explanation explain_placement(const Trace& trace, const TracedSweep& sweep);
Explanation explain_placement_try(const Trace& trace, EventIndex entry);

} // namespace sweepscope::explain
