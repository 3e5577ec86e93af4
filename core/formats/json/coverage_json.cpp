#include "core/formats/json/coverage_json.h"

#include <nlohmann/json.hpp>

namespace sweepscope::formats {

void put_coverage(Json& object, const Coverage& coverage) {
    object["skipped"] = coverage.skipped();
    object["undecided"] = coverage.count(GapKind::Undecided);
    object["missing"] = coverage.count(GapKind::Missing);
    Json& list = object["notChecked"] = Json::array();
    for (const Gap& gap : coverage.gaps()) {
        list.push_back({{"kind", name_of(gap.kind)}, {"message", gap.message}});
    }
}

} // namespace sweepscope::formats
