// Where the data that ships with the programs is: ../share/sweepscope from the executable.
#pragma once

#include <filesystem>

namespace sweepscope {

std::filesystem::path executable_path();

/// The demo world's dats and its scenes.json.
std::filesystem::path demo_world_directory();

/// The example scenarios.
std::filesystem::path examples_directory();

} // namespace sweepscope
