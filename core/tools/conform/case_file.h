// Cases as lines of JSON: what an engine is sent, a saved set with retail's answers, and a capture with the engine's.
#pragma once

#include "core/base/coverage.h"
#include "core/tools/conform/engine.h"

#include <filesystem>

namespace sweepscope::conform {

/// The spawns within reach and those that restrict a cell there, in order of entry. They alone give the same answer.
std::vector<Spawn> nearby_spawns(const Case& one, RequestRunner& runner);

/// A line for `query`. It also lists the "nearby" spawns, so that an engine needs neither the scenes file nor the SQL.
formats::Json query_of(const Case& one, RequestRunner& runner);

/// Each query with retail's answer as its "expect".
std::string cases_text(std::span<const Case> cases, RequestRunner& runner);

/// Each query that was asked, with the engine's answer as its "expect".
std::string capture_text(std::span<const Case> cases, std::span<const Reply> replies, RequestRunner& runner);

/// The queries of a saved set or of a capture; their answers are not read. A line that cannot be used goes into
/// `coverage`. Throws Error if there is none that can.
std::vector<Case> read_cases(const std::filesystem::path& path, RequestRunner& runner, Coverage& coverage);

} // namespace sweepscope::conform
