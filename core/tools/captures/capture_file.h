// A CaptureFile is where a capture's bytes are: in a file that may be huge and may still be growing, or in memory.
#pragma once

#include <cstdint>
#include <filesystem>
#include <fstream>
#include <memory>
#include <optional>
#include <string>

namespace sweepscope::captures {

struct CaptureFile {
    /// For pasted text it is only a name.
    std::filesystem::path path;
    /// Null if the bytes are read from `path` as they are needed.
    std::shared_ptr<const std::string> contents;
    /// Of a packet capture's clients, the only one to list, counted from 1.
    std::optional<std::size_t> client;
    /// Its path below the folder that is being replayed, if one is.
    std::string name_in_folder;
};

inline constexpr std::uintmax_t unpacked_capture_limit = 1U << 30;

/// A compressed file is unpacked into memory. Throws Error unless `path` is a file that can be read.
CaptureFile open_capture_file(const std::filesystem::path& path);
CaptureFile pasted_capture(std::string text);

/// Reads any part of a capture, on one thread.
class CaptureBytes {
public:
    /// Throws Error if the file cannot be opened.
    explicit CaptureBytes(CaptureFile file);

    /// As it was when it was opened.
    std::uint64_t size() const { return size_; }
    /// Adds up to `count` bytes to `bytes`.
    void append(std::uint64_t offset, std::size_t count, std::string& bytes);
    std::string read(std::uint64_t offset, std::size_t count);
    /// A hash of the first `count` bytes, which tells a file that has grown from one that has been written anew.
    std::size_t digest(std::uint64_t count);

private:
    CaptureFile file_;
    std::ifstream stream_;
    std::uint64_t size_ = 0;
};

} // namespace sweepscope::captures
