#include "tests/fuzz/targets/target.h"

#include "core/base/error.h"

namespace sweepscope::test {

std::vector<FuzzTarget> fuzz_targets() {
    std::vector<FuzzTarget> all;
    for (const auto& group :
         {dat_targets(), damaged_world_targets(), own_format_targets(), foreign_format_targets(), packet_targets()}) {
        all.insert(all.end(), group.begin(), group.end());
    }
    return all;
}

void must_accept(const std::function<void()>& step) {
    try {
        step();
    } catch (const Error& error) {
        throw std::logic_error(error.what());
    }
}

} // namespace sweepscope::test
