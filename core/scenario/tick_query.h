// The answer to a line of `query tick`: one body, with no locomotion, over many ticks.
#pragma once

#include "core/formats/json_field.h"
#include "core/sweep/sweeper.h"

namespace sweepscope {

/// Reads "from", "mover" and "ticks", and gives {"ticks"}.
formats::Json answer_tick(Sweeper& sweeper, const formats::JsonField& query, const DynamicObjects& scene);

} // namespace sweepscope
