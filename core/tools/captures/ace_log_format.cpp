// An ACE server's log. Most of its lines have nothing to do with physics, and are passed over.
#include "core/base/error.h"
#include "core/tools/captures/ace_log_checks.h"
#include "core/tools/captures/capture_format.h"

#include <map>
#include <mutex>

namespace sweepscope::captures {
namespace {

std::string incident_name(const formats::AceIncident& incident) {
    using enum formats::AceEvent;
    switch (incident.event) {
    case SpawnFailed:
        return fmt::format("failed spawn of weenie {}", incident.wcid);
    case SpawnDiscarded:
        return "discarded spawn";
    case MoveFailed:
        return "failed move";
    case MoveLeftCells:
        return "move out of every cell";
    case TooFast:
    case TooFar:
        return "move that is too long";
    case BadCrossing:
        return "move between indoor landblocks";
    case TooHigh:
        return "player too high up";
    case Location:
        break;
    }
    return "location";
}

/// A generator tries the same spot all day, so each different incident is kept, and judged, once.
class LoggedIncidents {
public:
    void add(const formats::AceIncident& incident) {
        const Vec3& at = incident.from.frame.origin;
        std::size_t& latest = latest_at_.try_emplace({incident.wcid, at.x, at.y}, distinct_.size()).first->second;
        if (latest == distinct_.size() || distinct_[latest] != incident) {
            latest = distinct_.size();
            distinct_.push_back(incident);
            repeated_.push_back(false);
        } else {
            repeated_[latest] = true;
        }
        of_record_.push_back(latest);
    }

    Record read(std::size_t index, const RecordContext& context) {
        const std::size_t which = of_record_[index];
        if (!repeated_[which]) {
            return record_of(distinct_[which], context);
        }
        const std::pair key(which, context.verdict_only);
        std::unique_lock lock(mutex_);
        if (const auto known = judged_.find(key);
            known != judged_.end() && judged_in_.lock() == context.world.opened()) {
            return known->second;
        }
        lock.unlock();
        const Record record = record_of(distinct_[which], context);
        lock.lock();
        if (judged_in_.lock() != context.world.opened()) {
            judged_in_ = context.world.opened();
            judged_.clear();
        }
        return judged_[key] = record;
    }

private:
    std::vector<formats::AceIncident> distinct_;
    std::vector<bool> repeated_;
    std::vector<std::size_t> of_record_;
    std::map<std::tuple<formats::Wcid, float, float>, std::size_t> latest_at_;

    std::mutex mutex_;
    std::weak_ptr<const OpenedWorld> judged_in_; // each ReplayWorld has its own
    std::map<std::pair<std::size_t, bool>, Record> judged_;
};

void list_ace_log(Listing& listing, Progress& progress) {
    const auto incidents = std::make_shared<LoggedIncidents>();
    formats::AceLogReader reader;
    BadSpotCounter spots;
    std::uint32_t last_line = 0;
    list_lines(listing, progress, [&](const Line& line) -> std::optional<Entry> {
        last_line = line.place.number;
        const std::optional<formats::AceIncident> incident = reader.read(line.text);
        if (!incident) {
            return std::nullopt;
        }
        incidents->add(*incident);
        Entry entry{.name = incident_name(*incident), .cell = incident->from.cell};
        if (incident->event != formats::AceEvent::Location) {
            spots.add(entry.name, incident->from, listing.entries.size());
            entry.wanted = incident->is_spawn() ? std::nullopt : std::optional(distance(incident->from, incident->to));
        }
        return entry;
    });
    if (reader.awaits_position()) {
        listing.skip(last_line, "a generator's failure before it has no Obj LOC line");
    }
    listing.bad_spots = spots.commonest_first();
    listing.read_held = std::bind_front(&LoggedIncidents::read, incidents);
}

} // namespace

extern const CaptureFormat ace_log_format{
    .patterns = "*.log *.txt", .recognises_line = formats::is_ace_log_line, .list_file = list_ace_log};

} // namespace sweepscope::captures
