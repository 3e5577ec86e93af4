// Content as JSON, in the layout that GDLE and ACE's Content/json folder share: a weenie, a landblock or a whole world.
#pragma once

#include "core/formats/content/world_tables.h"

namespace sweepscope::formats {

/// Whether the text, or the start of it, is JSON that speaks of weenies or landblocks.
bool looks_like_json_content(std::string_view text);

/// JSON of any other layout is passed over. Throws an Error with the place if the text or the layout is broken.
void apply_json_content(std::string_view text, std::string_view origin, WorldTables& tables);

} // namespace sweepscope::formats
