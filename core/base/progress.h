// Long work reports to a Progress, through which another thread watches it and can cancel it.
#pragma once

#include <atomic>
#include <cstdint>
#include <exception>

namespace sweepscope {

/// Thrown out of work that was cancelled. It is no Error: nothing went wrong, and nobody needs telling.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// Every member may be called from any thread.
class Progress {
public:
    /// Begins a stage of `total` units; 0 when that is not known.
    void start(std::uint64_t total) {
        done_ = 0;
        total_ = total;
    }
    /// Counts work done, and throws Cancelled if the work should stop.
    void advance(std::uint64_t units = 1) {
        done_ += units;
        if (cancelled_) {
            throw Cancelled();
        }
    }
    void cancel() { cancelled_ = true; }

    bool cancelled() const { return cancelled_; }
    std::uint64_t done() const { return done_; }
    std::uint64_t total() const { return total_; }

private:
    std::atomic<std::uint64_t> done_ = 0;
    std::atomic<std::uint64_t> total_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace sweepscope
