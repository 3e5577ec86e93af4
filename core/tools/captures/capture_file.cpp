#include "core/tools/captures/capture_file.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/packed_file.h"

#include <algorithm>

namespace sweepscope::captures {

CaptureFile open_capture_file(const std::filesystem::path& path) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (error) {
        fail("{}: {}", to_utf8(path), error.message());
    }
    if (!is_regular_file(status)) {
        fail("{}: is a {}, not a file", to_utf8(path), is_directory(status) ? "folder" : "pipe or a device");
    }
    if (looks_packed(CaptureBytes({path}).read(0, 16))) {
        return {path, std::make_shared<std::string>(read_unpacked(path, unpacked_capture_limit))};
    }
    return {path};
}

CaptureFile pasted_capture(std::string text) {
    return {"pasted lines", std::make_shared<std::string>(std::move(text))};
}

CaptureBytes::CaptureBytes(CaptureFile file) : file_(std::move(file)) {
    if (file_.contents) {
        size_ = file_.contents->size();
        return;
    }
    std::error_code error;
    size_ = file_size(file_.path, error);
    stream_.open(file_.path, std::ios::binary);
    if (error || !stream_) {
        fail("{}: {}", to_utf8(file_.path), error ? error.message() : "cannot be opened");
    }
}

void CaptureBytes::append(std::uint64_t offset, std::size_t count, std::string& bytes) {
    if (file_.contents) {
        bytes.append(*file_.contents, std::min(offset, size_), count);
        return;
    }
    const std::size_t before = bytes.size();
    bytes.resize(before + count);
    stream_.clear();
    stream_.seekg(static_cast<std::streamoff>(offset));
    bytes.resize(before + stream_.read(&bytes[before], static_cast<std::streamsize>(count)).gcount());
}

std::string CaptureBytes::read(std::uint64_t offset, std::size_t count) {
    std::string bytes;
    append(offset, count, bytes);
    return bytes;
}

std::size_t CaptureBytes::digest(std::uint64_t count) {
    constexpr std::uint64_t block = 256U << 10;
    std::size_t hash = 0;
    for (std::uint64_t offset = 0; offset < count; offset += block) {
        hash = hash * 31 + std::hash<std::string>()(read(offset, std::min(block, count - offset)));
    }
    return hash;
}

} // namespace sweepscope::captures
