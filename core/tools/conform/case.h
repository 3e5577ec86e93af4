// A Case is one question that is put both to retail and to another engine.
#pragma once

#include "core/model/scenario/request_runner.h"

namespace sweepscope::conform {

struct Case {
    /// No two cases of a run share one.
    std::string name;
    Request request;
    Surroundings surroundings;

    bool operator==(const Case&) const = default;
};

} // namespace sweepscope::conform
