// Whole-file reading and atomic saving. Paths cross into text as UTF-8 on every platform.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>

namespace sweepscope {

inline constexpr std::uintmax_t default_file_limit = 256U << 20;

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path path_from_utf8(std::string_view text);

/// The file's bytes. Throws Error if it cannot be read, or is larger than `limit`.
std::string read_file(const std::filesystem::path& path, std::uintmax_t limit = default_file_limit);

/// As read_file, through decode_text.
std::string read_text_file(const std::filesystem::path& path, std::uintmax_t limit = default_file_limit);

/// Replaces the file whole, or throws Error and leaves it as it was.
void write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

} // namespace sweepscope
