// A bug report is one tick in Markdown, ready to paste into a tracker.
#pragma once

#include "core/formats/json/recorded_answer.h"
#include "core/model/scenario/run.h"

namespace sweepscope::repro {

/// Where the actor is, what happened to it and why, the rules, and the commands that replay it from `file`. For a
/// record of a capture, what the other engine `recorded` stands beside the result.
std::string bug_report(const Run& run, Tick tick, ObjectId actor, const std::filesystem::path& file,
                       const std::optional<formats::RecordedAnswer>& recorded = {});

} // namespace sweepscope::repro
