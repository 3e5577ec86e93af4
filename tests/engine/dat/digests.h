// Summaries of records in the form of tests/reference/world/records.jsonl, which ACE's reader made.
#pragma once

#include "core/engine/dat/source.h"

#include <nlohmann/json.hpp>

namespace sweepscope::dat {

nlohmann::json digest_of(const Source& source, RecordKey key);

std::string crc_text(std::string_view bytes);

} // namespace sweepscope::dat
