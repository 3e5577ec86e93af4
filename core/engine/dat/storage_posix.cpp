#ifndef _WIN32

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/engine/dat/storage.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <atomic>
#include <csetjmp>
#include <csignal>
#include <cstring>
#include <mutex>

namespace sweepscope::dat {
namespace {

// Touching a mapped page that another program has cut off the file raises SIGBUS, and no check beforehand can rule
// that out. The handler turns it into a failed copy, and leaves every other SIGBUS to whoever had the signal before.
thread_local sigjmp_buf* copy_in_progress = nullptr;
struct sigaction previous_bus_action;

void on_bus_error(int signal, siginfo_t* info, void* context) {
    if (copy_in_progress) {
        siglongjmp(*copy_in_progress, 1);
    }
    if ((previous_bus_action.sa_flags & SA_SIGINFO) != 0) {
        previous_bus_action.sa_sigaction(signal, info, context);
    } else {
        sigaction(SIGBUS, &previous_bus_action, nullptr);
        raise(SIGBUS);
    }
}

void catch_bus_errors() {
    struct sigaction action{};
    action.sa_sigaction = on_bus_error;
    action.sa_flags = SA_SIGINFO | SA_NODEFER; // the jump does not restore the signal mask
    sigaction(SIGBUS, &action, &previous_bus_action);
}

bool copy_unless_cut_off(const char* from, std::span<char> out) {
    sigjmp_buf escape;
    if (sigsetjmp(escape, 0) != 0) {
        copy_in_progress = nullptr;
        return false;
    }
    copy_in_progress = &escape;
    std::atomic_signal_fence(std::memory_order_seq_cst);
    std::memcpy(out.data(), from, out.size());
    std::atomic_signal_fence(std::memory_order_seq_cst);
    copy_in_progress = nullptr;
    return true;
}

timespec modified_at(const struct stat& status) {
#ifdef __APPLE__
    return status.st_mtimespec;
#else
    return status.st_mtim;
#endif
}

class MappedFile final : public Storage {
public:
    MappedFile() = default;
    MappedFile(const MappedFile&) = delete;
    MappedFile& operator=(const MappedFile&) = delete;
    ~MappedFile() override {
        if (view_ != MAP_FAILED) {
            munmap(view_, size());
        }
        if (descriptor_ >= 0) {
            close(descriptor_);
        }
    }

    /// On failure errno has the cause.
    bool map(const std::filesystem::path& path) {
        descriptor_ = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
        if (descriptor_ < 0 || fstat(descriptor_, &opened_) != 0) {
            return false;
        }
        if (size() > 0) {
            view_ = mmap(nullptr, size(), PROT_READ, MAP_SHARED, descriptor_, 0);
        }
        return size() == 0 || view_ != MAP_FAILED;
    }

    std::uint64_t size() const override { return static_cast<std::uint64_t>(opened_.st_size); }
    bool copy(std::uint64_t offset, std::span<char> out) const override {
        return out.empty() || copy_unless_cut_off(static_cast<const char*>(view_) + offset, out);
    }
    bool has_changed() const override {
        struct stat now{};
        return fstat(descriptor_, &now) != 0 || now.st_size != opened_.st_size ||
               modified_at(now).tv_sec != modified_at(opened_).tv_sec ||
               modified_at(now).tv_nsec != modified_at(opened_).tv_nsec;
    }

private:
    int descriptor_ = -1;
    struct stat opened_{};
    void* view_ = MAP_FAILED;
};

} // namespace

std::unique_ptr<const Storage> map_file(const std::filesystem::path& path) {
    static std::once_flag handler_installed;
    std::call_once(handler_installed, catch_bus_errors);
    auto file = std::make_unique<MappedFile>();
    if (!file->map(path)) {
        const std::error_code cause(errno, std::generic_category());
        fail("{}: cannot be opened: {}", to_utf8(path), cause.message());
    }
    return file;
}

} // namespace sweepscope::dat

#endif
