#ifdef _WIN32

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/engine/dat/storage.h"

#include <windows.h>

#include <cstring>
#include <mutex>
#include <utility>

namespace sweepscope::dat {
namespace {

// Windows refuses to shorten a file that is mapped, so a copy cannot fault as it can elsewhere.
class WindowsMapping {
public:
    WindowsMapping() = default;
    WindowsMapping(const WindowsMapping&) = delete;
    WindowsMapping& operator=(const WindowsMapping&) = delete;
    ~WindowsMapping() {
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
    bool map(const std::filesystem::path& path, BY_HANDLE_FILE_INFORMATION& facts) {
        file_ = CreateFileW(path.c_str(), GENERIC_READ, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                            OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
        if (file_ == INVALID_HANDLE_VALUE || !GetFileInformationByHandle(file_, &facts)) {
            return false;
        }
        if (facts.nFileSizeHigh == 0 && facts.nFileSizeLow == 0) {
            return true;
        }
        mapping_ = CreateFileMappingW(file_, nullptr, PAGE_READONLY, facts.nFileSizeHigh, facts.nFileSizeLow, nullptr);
        view_ = mapping_ ? MapViewOfFile(mapping_, FILE_MAP_READ, 0, 0, 0) : nullptr;
        return view_ != nullptr;
    }

    const char* bytes() const { return static_cast<const char*>(view_); }
    bool matches(const BY_HANDLE_FILE_INFORMATION& then) const {
        BY_HANDLE_FILE_INFORMATION now{};
        return GetFileInformationByHandle(file_, &now) && now.nFileSizeLow == then.nFileSizeLow &&
               now.nFileSizeHigh == then.nFileSizeHigh &&
               CompareFileTime(&now.ftLastWriteTime, &then.ftLastWriteTime) == 0;
    }

private:
    HANDLE file_ = INVALID_HANDLE_VALUE;
    HANDLE mapping_ = nullptr;
    void* view_ = nullptr;
};

// However it is shared, an open file cannot be replaced, nor opened by a program that wants it for itself. So it is
// closed soon after each spell of reading, and opened again for the next.
class BrieflyMappedFile final : public Storage {
public:
    explicit BrieflyMappedFile(const std::filesystem::path& path) : path_(std::filesystem::absolute(path)) {
        WindowsMapping first;
        timer_ = first.map(path_, opened_) ? CreateThreadpoolTimer(close_when_due, this, nullptr) : nullptr;
        if (!timer_) {
            const std::error_code cause(static_cast<int>(GetLastError()), std::system_category());
            fail("{}: cannot be opened: {}", to_utf8(path), cause.message());
        }
    }
    BrieflyMappedFile(const BrieflyMappedFile&) = delete;
    BrieflyMappedFile& operator=(const BrieflyMappedFile&) = delete;
    ~BrieflyMappedFile() override {
        SetThreadpoolTimer(timer_, nullptr, 0, 0);
        WaitForThreadpoolTimerCallbacks(timer_, TRUE);
        CloseThreadpoolTimer(timer_);
    }

    std::uint64_t size() const override { return std::uint64_t{opened_.nFileSizeHigh} << 32 | opened_.nFileSizeLow; }
    bool copy(std::uint64_t offset, std::span<char> out) const override {
        const auto held = mapping();
        if (held && !out.empty()) {
            std::memcpy(out.data(), held->bytes() + offset, out.size());
        }
        return held != nullptr;
    }
    bool has_changed() const override {
        const auto held = mapping();
        return !held || !held->matches(opened_);
    }

private:
    static constexpr std::int64_t held_milliseconds = 250;

    /// Null if the file is no longer the one that was opened, or is locked.
    std::shared_ptr<const WindowsMapping> mapping() const {
        const std::scoped_lock lock(mutex_);
        if (!mapping_) {
            auto fresh = std::make_shared<WindowsMapping>();
            if (BY_HANDLE_FILE_INFORMATION facts{}; !fresh->map(path_, facts) || !fresh->matches(opened_)) {
                return nullptr;
            }
            mapping_ = std::move(fresh);
            // A time below zero counts from now, in tenths of a microsecond.
            const auto wait = static_cast<std::uint64_t>(-held_milliseconds * 10'000);
            FILETIME due{static_cast<DWORD>(wait), static_cast<DWORD>(wait >> 32)};
            SetThreadpoolTimer(timer_, &due, 0, 0);
        }
        return mapping_;
    }

    static void CALLBACK close_when_due(PTP_CALLBACK_INSTANCE /*instance*/, void* context, PTP_TIMER /*timer*/) {
        const auto& file = *static_cast<const BrieflyMappedFile*>(context);
        const std::scoped_lock lock(file.mutex_);
        file.mapping_.reset();
    }

    std::filesystem::path path_;
    BY_HANDLE_FILE_INFORMATION opened_{};
    PTP_TIMER timer_ = nullptr;
    mutable std::mutex mutex_;
    mutable std::shared_ptr<const WindowsMapping> mapping_;
};

} // namespace

std::unique_ptr<const Storage> map_file(const std::filesystem::path& path) {
    return std::make_unique<BrieflyMappedFile>(path);
}

} // namespace sweepscope::dat

#endif
