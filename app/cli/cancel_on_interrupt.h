// While a CancelOnInterrupt lives, Ctrl+C cancels the work in place of ending the program, so that the work can clear
// up.
#pragma once

#include "core/base/progress.h"

#include <array>
#include <csignal>

namespace sweepscope::cli {

class CancelOnInterrupt {
public:
    explicit CancelOnInterrupt(Progress& progress) {
        work = &progress;
        for (const int signal : signals) {
            std::signal(signal, [](int received) {
                std::signal(received, SIG_DFL); // a second one is obeyed at once
                work.load()->cancel();
            });
        }
    }
    CancelOnInterrupt(const CancelOnInterrupt&) = delete;
    CancelOnInterrupt& operator=(const CancelOnInterrupt&) = delete;
    ~CancelOnInterrupt() {
        for (const int signal : signals) {
            std::signal(signal, SIG_DFL);
        }
    }

private:
    static constexpr std::array signals{SIGINT, SIGTERM};
    static inline std::atomic<Progress*> work = nullptr;
};

} // namespace sweepscope::cli
