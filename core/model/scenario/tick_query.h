// The answer to a line of `query tick`: one body, with no locomotion, over many ticks.
#pragma once

#include "core/engine/sweep/sweeper.h"
#include "core/formats/json/json_field.h"

namespace sweepscope {

/// Reads "from", "mover" and "ticks", and gives {"ticks"}.
formats::Json answer_tick(Sweeper& sweeper, const formats::JsonField& query, const DynamicObjects& scene);

} // namespace sweepscope
