#ifdef _WIN32

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/engine/dat/storage.h"

#include <windows.h>

#include <cstring>

namespace sweepscope::dat {
namespace {

// Windows refuses to shorten a file that is mapped, so a copy cannot fault as it can elsewhere.
class WindowsMappedFile final : public Storage {
public:
    WindowsMappedFile() = default;
    WindowsMappedFile(const WindowsMappedFile&) = delete;
    WindowsMappedFile& operator=(const WindowsMappedFile&) = delete;
    ~WindowsMappedFile() override {
        if (view_) {
            UnmapViewOfFile(view_);
        }
        if (mapping_) {
            CloseHandle(mapping_);
        }
        if (file_ != INVALID_HANDLE_VALUE) {
            CloseHandle(file_);
        }
    }

    /// On failure GetLastError has the cause.
    bool map(const std::filesystem::path& path) {
        file_ = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
        if (file_ == INVALID_HANDLE_VALUE || !GetFileInformationByHandle(file_, &opened_)) {
            return false;
        }
        if (size() > 0) {
            mapping_ = CreateFileMappingW(file_, nullptr, PAGE_READONLY, 0, 0, nullptr);
            view_ = mapping_ ? MapViewOfFile(mapping_, FILE_MAP_READ, 0, 0, 0) : nullptr;
        }
        return size() == 0 || view_;
    }

    std::uint64_t size() const override { return std::uint64_t{opened_.nFileSizeHigh} << 32 | opened_.nFileSizeLow; }
    bool copy(std::uint64_t offset, std::span<char> out) const override {
        if (!out.empty()) {
            std::memcpy(out.data(), static_cast<const char*>(view_) + offset, out.size());
        }
        return true;
    }
    bool has_changed() const override {
        BY_HANDLE_FILE_INFORMATION now{};
        return !GetFileInformationByHandle(file_, &now) || now.nFileSizeLow != opened_.nFileSizeLow ||
               now.nFileSizeHigh != opened_.nFileSizeHigh ||
               CompareFileTime(&now.ftLastWriteTime, &opened_.ftLastWriteTime) != 0;
    }

private:
    HANDLE file_ = INVALID_HANDLE_VALUE;
    HANDLE mapping_ = nullptr;
    void* view_ = nullptr;
    BY_HANDLE_FILE_INFORMATION opened_{};
};

} // namespace

std::unique_ptr<const Storage> map_file(const std::filesystem::path& path) {
    auto file = std::make_unique<WindowsMappedFile>();
    if (!file->map(path)) {
        const std::error_code cause(static_cast<int>(GetLastError()), std::system_category());
        fail("{}: cannot be opened: {}", to_utf8(path), cause.message());
    }
    return file;
}

} // namespace sweepscope::dat

#endif
