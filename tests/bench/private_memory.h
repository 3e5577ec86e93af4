// How much memory a benchmark's process holds, mapped dats aside.
#pragma once

#include <fstream>
#include <string>

namespace sweepscope::test {

/// 0 where there is no /proc.
inline double private_megabytes() {
    std::ifstream status("/proc/self/status");
    double kilobytes = 0;
    for (std::string word; status >> word;) {
        if (word == "RssAnon:") {
            status >> kilobytes;
        }
    }
    return kilobytes / 1024;
}

} // namespace sweepscope::test
