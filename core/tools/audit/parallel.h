// Work that is spread over the threads, with answers that do not depend on how.
#pragma once

#include "core/tools/audit/meter.h"
#include "core/tools/audit/walker.h"

#include <tbb/parallel_for.h>

namespace sweepscope::audit {

/// work(walker, i) for each i below `count`, in that order. Throws Cancelled.
template <class Work>
auto map_with_walkers(const Site& site, const Meter& meter, std::size_t count, const Work& work) {
    std::vector<std::invoke_result_t<Work, Walker&, std::size_t>> answers(count);
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, count), [&](const tbb::blocked_range<std::size_t>& range) {
        Walker walker(site);
        for (std::size_t i = range.begin(); i != range.end(); ++i) {
            meter.check();
            answers[i] = work(walker, i);
        }
    });
    return answers;
}

} // namespace sweepscope::audit
