// A FileStamp sums up the names, sizes and times of some files, so that a change to any of them can be noticed.
#pragma once

#include "core/base/outputs.h"

#include <cstdint>

namespace sweepscope {

using FileStamp = std::uint64_t;

/// A folder stands for the dats, SQL and JSON in and below it. A path that is absent counts as such, and is no error.
FileStamp stamp_of(const Paths& paths);

} // namespace sweepscope
