#include "widgets/model/serial_job.h"

namespace sweepscope::ui {

JobSpec SerialJob::spec() {
    return {.key = key_,
            .owner = this,
            .failed =
                [this](const QString& message) {
                    start_waiting();
                    emit jobs_.failed(message);
                },
            .cancelled = [this] { waiting_ = nullptr; }};
}

void SerialJob::start_waiting() {
    if (const std::function<void()> start = std::exchange(waiting_, nullptr)) {
        start();
    }
}

} // namespace sweepscope::ui
