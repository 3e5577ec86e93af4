// Files that may be compressed: gzip, bzip2, xz or zstd, and zip or 7z archives. Each is told by its first bytes.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace sweepscope {

/// Whether a file that begins with these bytes is compressed. It needs 10.
bool looks_packed(std::string_view head);

struct PackedMember {
    /// Its path within an archive. Empty for a file that is merely compressed.
    std::string name;
    std::string bytes;
};

/// The files that packed `bytes` hold, in order. `origin` names them in messages. Throws Error if they are damaged or
/// cut short, or unpack to more than `limit` bytes.
std::vector<PackedMember> unpack(std::string_view bytes, std::string_view origin, std::uintmax_t limit);

/// The first bytes of a file; if it is packed, of the first file in it. Empty if they cannot be read.
std::string unpacked_head(const std::filesystem::path& path, std::size_t count);

/// The bytes of a file, unpacked if need be. Throws Error as `unpack` does, and for an archive of several files.
std::string read_unpacked(const std::filesystem::path& path, std::uintmax_t limit);

} // namespace sweepscope
