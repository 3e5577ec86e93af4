// Storage is the bytes of one dat: a file mapped read-only into memory, or a string.
#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>

namespace sweepscope::dat {

/// Its members may be called from any thread.
class Storage {
public:
    virtual ~Storage() = default;

    virtual std::uint64_t size() const = 0;
    /// Fills `out` from `offset`; the range must lie within size(). False if the file no longer holds those bytes.
    virtual bool copy(std::uint64_t offset, std::span<char> out) const = 0;
    /// Another program has written to the file since it was opened, so what was copied is not to be trusted.
    virtual bool has_changed() const = 0;
};

/// Throws Error if the file cannot be opened. Other programs stay free to write, rename or delete it.
std::unique_ptr<const Storage> map_file(const std::filesystem::path& path);

} // namespace sweepscope::dat
