// How every command's JSON says what was not read or checked.
#pragma once

#include "core/base/coverage.h"
#include "core/formats/json/json_field.h"

namespace sweepscope::formats {

/// Sets "skipped", "undecided" and "missing", which are counts, and "notChecked": [{"kind", "message"}].
void put_coverage(Json& object, const Coverage& coverage);

} // namespace sweepscope::formats
