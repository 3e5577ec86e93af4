// Whole-file reading and atomic saving. Paths cross into text as UTF-8 on every platform.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope {

using Paths = std::vector<std::filesystem::path>;

inline constexpr std::uintmax_t default_file_limit = 256U << 20;

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);
/// In lower case, with its dot.
std::string extension_of(const std::filesystem::path& path);
/// Absolute, with links resolved as far as it exists.
std::filesystem::path real_path_of(const std::filesystem::path& path);

/// Up to `count` of a file's first bytes. Empty if it cannot be read.
std::string read_head(const std::filesystem::path& path, std::size_t count = 4096);

/// The file's bytes. Throws Error if it cannot be read, or is larger than `limit`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t limit = default_file_limit);

/// As read_file, through decode_text.
std::string read_text_file(const std::filesystem::path& path, std::uintmax_t limit = default_file_limit);

/// Replaces the file whole, or throws Error and leaves it as it was.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace sweepscope
