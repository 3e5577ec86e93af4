// A saved state as JSON. Every number reads back as the same bits.
#pragma once

#include "core/formats/json/json_schema.h"
#include "core/model/scenario/state.h"

namespace sweepscope::schema {

template <>
struct Codec<Snapshot> {
    static Snapshot read(const JsonField& field);
    static Json write(const Snapshot& snapshot);
};

} // namespace sweepscope::schema
