#include "core/tools/captures/replayed_capture.h"

namespace sweepscope::captures {
namespace {

void replay_rest(ReplayedCapture& capture, Progress& progress) {
    capture.kept = capture.checks.size();
    capture.checks.resize(capture.listing.entries.size());
    const std::size_t count = capture.checks.size() - capture.kept;
    progress.start(count);
    for_each_on_all_cores(capture.listing, *capture.world, count, progress, [&](RecordReader& reader, std::size_t i) {
        capture.checks[capture.kept + i] = check_record(reader, capture.kept + i);
    });
    capture.inheritances.erase(capture.inheritances.lower_bound(capture.kept), capture.inheritances.end());
    capture.inheritances.merge(
        find_inheritances(capture.listing, *capture.world, capture.checks, capture.kept, progress));
    capture.bad_spots = describe_bad_spots(capture);
}

} // namespace

ReplayedCapture replay_capture(Listing listing, const ReplayOptions& options, Progress& progress,
                               const OpenedWorld* previous) {
    ReplayedCapture capture{std::move(listing)};
    capture.world = std::make_shared<ReplayWorld>(options, capture.listing.floors, previous);
    replay_rest(capture, progress);
    return capture;
}

ReplayedCapture replay_capture(const std::filesystem::path& path, const ReplayOptions& options, Progress& progress,
                               const OpenedWorld* previous) {
    return replay_capture(list_capture(open_capture_file(path), progress), options, progress, previous);
}

ReplayedCapture follow_capture(ReplayedCapture capture, Progress& progress) {
    const std::size_t floors = capture.listing.floors.size();
    const bool appended = extend_listing(capture.listing, progress);
    if (!appended) {
        capture.checks.clear();
    }
    const ReplayWorld& old = *capture.world;
    if (!old.options().world.dumps.empty() && (!appended || capture.listing.floors.size() != floors)) {
        auto world = std::make_shared<ReplayWorld>(old.options(), capture.listing.floors, old.opened().get());
        if (world->opened()->source != old.opened()->source) {
            capture.world = std::move(world);
            capture.checks.clear();
        }
    }
    replay_rest(capture, progress);
    return capture;
}

} // namespace sweepscope::captures
