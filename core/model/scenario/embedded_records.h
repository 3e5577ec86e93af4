// Dat records as JSON: [{"dat", "id", "size", "zlib"}], with each record's bytes deflated and in base64.
#pragma once

#include "core/engine/dat/source.h"
#include "core/formats/json/json_field.h"

namespace sweepscope {

/// Of all the records together, once they are inflated.
inline constexpr std::size_t embedded_size_limit = 512U << 20;

/// `name` is what messages call the source.
std::shared_ptr<const dat::MemorySource> read_embedded_records(const formats::JsonField& field,
                                                               const std::string& name);
formats::Json write_embedded_records(const dat::MemorySource& source);

} // namespace sweepscope
