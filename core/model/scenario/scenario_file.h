// The .sweep file: a scenario as versioned JSON, with paths relative to the file. Saving and loading changes nothing.
#pragma once

#include "core/model/scenario/scenario.h"

namespace sweepscope {

inline constexpr int scenario_version = 2;

/// `path` names the file in messages, and its folder is what relative paths start from. Throws an Error with the JSON
/// path of an unknown key or a wrong value.
Scenario parse_scenario(std::string_view bytes, const std::filesystem::path& path);
Scenario load_scenario(const std::filesystem::path& path);

/// The text of a file at `path`. With an empty `path`, paths are absolute.
std::string scenario_text(const Scenario& scenario, const std::filesystem::path& path);
/// Atomic.
void save_scenario(const Scenario& scenario, const std::filesystem::path& path);

/// Given the first few hundred bytes of a file, or more.
bool looks_like_scenario(std::string_view bytes);

/// The files of the built-in examples, by name.
std::vector<std::filesystem::path> example_paths();
/// One of them, such as "cellar-ramp".
std::filesystem::path example_path(std::string_view name);

} // namespace sweepscope
