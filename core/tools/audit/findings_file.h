// Findings as JSON: {"findings": [{"kind", "severity", "cell", "where", "message"}]}. A saved file also has a version,
// and each finding's outline and scenario. Either form can be read back, and so can serve as a baseline.
#pragma once

#include "core/formats/json/json_field.h"
#include "core/tools/audit/finding.h"

#include <filesystem>

namespace sweepscope::audit {

inline constexpr int findings_version = 1;
inline constexpr std::size_t findings_limit = 1'000'000;

/// Without its outline and scenario.
formats::Json to_json(const Finding& finding);

/// With them. The scenario's paths start from the folder of `file`.
formats::Json to_stored_json(const Finding& finding, const std::filesystem::path& file);
Finding read_finding(const formats::JsonField& field, const std::filesystem::path& file);

/// `path` names the file in messages, and its folder is what the scenarios' paths start from. Throws an Error with the
/// JSON path of a wrong value.
Findings parse_findings(std::string_view bytes, const std::filesystem::path& path);
Findings load_findings(const std::filesystem::path& path);

/// Atomic.
void save_findings(const Findings& findings, const std::filesystem::path& path);

/// Given the first few hundred bytes of a file, or more.
bool looks_like_findings(std::string_view bytes);

/// Saves each finding's scenario in `folder`, as KIND-CELL.sweep. Gives each finding's file, or an empty path.
std::vector<std::filesystem::path> save_scenarios(const Findings& findings, const std::filesystem::path& folder);

} // namespace sweepscope::audit
