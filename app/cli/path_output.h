// What `run` prints about a scenario's recorded paths.
#pragma once

#include "core/formats/json/json_field.h"
#include "core/tools/history/path_diagnosis.h"

namespace sweepscope::cli {

struct PathFindings {
    history::PathComparison comparison;
    /// Empty unless a diagnosis was asked for.
    std::vector<history::PathCause> causes;
};

formats::Json paths_json(const Run& run, const PathFindings& findings);
void print_paths(const Run& run, const PathFindings& findings);

} // namespace sweepscope::cli
