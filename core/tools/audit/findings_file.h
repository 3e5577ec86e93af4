// Findings as JSON: {"findings": [{"kind", "severity", "cell", "where", "message"}]}. A saved file also has a version,
// and each finding's outline and scenario. Either form can be read back, and so can serve as a baseline.
// These files are shared and committed, so they hold none of the user's folders. Version 1 had them in its scenarios.
#pragma once

#include "core/formats/json/json_field.h"
#include "core/tools/audit/finding.h"

#include <filesystem>

namespace sweepscope {
struct WorldSource;
}

namespace sweepscope::audit {

inline constexpr int findings_version = 2;
inline constexpr std::size_t findings_limit = 1'000'000;

/// Without its outline and scenario.
formats::Json to_json(const Finding& finding);

/// With them.
formats::Json to_stored_json(const Finding& finding);
/// Any paths in its scenario start from the folder of `file`.
Finding read_finding(const formats::JsonField& field, const std::filesystem::path& file);

/// `path` names the file in messages, and its folder is what the scenarios' paths start from. Throws an Error with the
/// JSON path of a wrong value.
Findings parse_findings(std::string_view bytes, const std::filesystem::path& path);
Findings load_findings(const std::filesystem::path& path);

/// The finding's scenario, with whatever it does not name taken from `world`. Throws Error if that lacks it too.
Scenario scenario_of(const Finding& finding, const WorldSource& world);

/// Atomic.
void save_findings(const Findings& findings, const std::filesystem::path& path);

/// Given the first few hundred bytes of a file, or more.
bool looks_like_findings(std::string_view bytes);

/// Saves each finding's scenario in `folder`, as KIND-CELL.sweep. Gives each finding's file, or an empty path. A file
/// that holds anything else may have been edited, so it is kept, and the new one gets a number after its name.
std::vector<std::filesystem::path> save_scenarios(const Findings& findings, const WorldSource& world,
                                                  const std::filesystem::path& folder);

} // namespace sweepscope::audit
