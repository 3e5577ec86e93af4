// The demo world's records, as seeds and as the sound surroundings of a fuzzed one.
#pragma once

#include "core/engine/dat/source.h"

namespace sweepscope::test {

inline constexpr LandblockId fuzzed_hamlet{0x4040};
/// Larger records slow the fuzzer, and show it nothing new.
inline constexpr std::size_t largest_seed = 16'000;

const dat::Source& demo_records();

/// The portal dat and one landblock, with one record replaced. Without its neighbours, the landblock is quick to load.
std::shared_ptr<const dat::Source> demo_with(LandblockId landblock, dat::RecordKey key, std::string_view bytes);

} // namespace sweepscope::test
