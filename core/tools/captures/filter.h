// A Filter picks the records of a capture that somebody wants to see.
#pragma once

#include "core/tools/captures/record_check.h"

namespace sweepscope::captures {

struct Filter {
    /// Words, all of which must fit. A hex id is a mover, a cell or a landblock; "120" or "100-200" is ticks; anything
    /// else is a part of a query's name.
    std::string text;
    bool only_differing = false;
    bool only_stuck = false;
    bool with_still = false;
    /// Ascending. With none, any record.
    std::optional<std::vector<std::size_t>> among;

    bool operator==(const Filter&) const = default;
};

/// The indices of the records that pass, ascending.
std::vector<std::size_t> filter_records(const Listing& listing, std::span<const RecordCheck> checks,
                                        const Filter& filter);

} // namespace sweepscope::captures
