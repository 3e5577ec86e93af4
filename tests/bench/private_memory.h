// How much memory a benchmark's process holds. Each figure is 0 where there is no /proc.
#pragma once

#include <fstream>
#include <string>
#include <string_view>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace sweepscope::test {

inline double status_megabytes(std::string_view key) {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == key) {
            status >> kilobytes;
        }
    }
    return kilobytes / 1024;
}

/// Mapped dats are left out.
inline double private_megabytes() {
    return status_megabytes("RssAnon:");
}

/// The most that the process has held beyond what it held when this was made.
class PeakMemory {
public:
    PeakMemory() {
#ifdef __GLIBC__
        malloc_trim(0);
#endif
        std::ofstream("/proc/self/clear_refs") << 5; // resets the high-water mark
        before_ = status_megabytes("VmHWM:");
    }

    double megabytes() const { return status_megabytes("VmHWM:") - before_; }

private:
    double before_ = 0;
};

} // namespace sweepscope::test
