#include "core/tools/captures/replayed_capture.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

void replay_rest(ReplayedCapture& capture, Progress& progress) {
    const std::size_t count = capture.listing.entries.size();
    capture.kept = capture.verdicts.size();
    progress.start(count - capture.kept);
    std::ranges::move(replay_records(capture.listing, *capture.setting, capture.kept, count, progress),
                      std::back_inserter(capture.verdicts));
}

} // namespace

ReplayedCapture replay_capture(const std::filesystem::path& path, const ReplayOptions& options, Progress& progress,
                               const OpenedWorld* previous) {
    ReplayedCapture capture{list_capture(path, progress)};
    capture.setting = std::make_shared<Setting>(options, capture.listing.floors, previous);
    replay_rest(capture, progress);
    return capture;
}

ReplayedCapture follow_capture(ReplayedCapture capture, Progress& progress) {
    const std::size_t floors = capture.listing.floors.size();
    const bool appended = extend_listing(capture.listing, progress);
    if (!appended) {
        capture.verdicts.clear();
    }
    const Setting& old = *capture.setting;
    if (!old.options().world.dumps.empty() && (!appended || capture.listing.floors.size() != floors)) {
        auto setting = std::make_shared<Setting>(old.options(), capture.listing.floors, old.opened().get());
        if (setting->opened()->source != old.opened()->source) {
            capture.setting = std::move(setting);
            capture.verdicts.clear();
        }
    }
    replay_rest(capture, progress);
    return capture;
}

} // namespace sweepscope::captures
