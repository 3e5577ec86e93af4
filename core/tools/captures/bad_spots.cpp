#include "core/tools/captures/bad_spots.h"

#include "core/tools/captures/record_detail.h"
#include "core/tools/captures/replayed_capture.h"

#include <algorithm>

namespace sweepscope::captures {

void BadSpotCounter::add(const std::string& what, const Position& where, std::size_t record) {
    constexpr float reach = 3;
    // More than fit into a land cell, so that positions which are all nonsense cannot take quadratic time.
    constexpr std::size_t most_searched = 256;
    std::vector<BadSpot>& in_cell = spots_[{where.cell, what}];
    const auto searched = std::span(in_cell).last(std::min(in_cell.size(), most_searched));
    const auto found =
        std::ranges::find_if(searched, [&](const BadSpot& spot) { return distance(spot.position, where) <= reach; });
    if (found == searched.end()) {
        in_cell.push_back({where, record, 1});
    } else {
        ++found->count;
    }
}

std::vector<BadSpot> BadSpotCounter::commonest_first() const {
    std::vector<BadSpot> all;
    for (const auto& [key, in_cell] : spots_) {
        all.insert(all.end(), in_cell.begin(), in_cell.end());
    }
    std::ranges::sort(all, [](const BadSpot& a, const BadSpot& b) {
        return a.count != b.count ? a.count > b.count : a.first_record < b.first_record;
    });
    return all;
}

std::vector<std::string> describe_bad_spots(const ReplayedCapture& capture) {
    constexpr std::size_t most_told = 30;
    const std::span<const BadSpot> spots = capture.listing.bad_spots;
    if (spots.empty()) {
        return {};
    }
    std::vector<std::string> lines{fmt::format("{}, the commonest {}first:", counted(spots.size(), "bad spot"),
                                               spots.size() > most_told ? fmt::format("{} of them ", most_told) : "")};
    RecordReader reader(capture.listing, *capture.world);
    for (const BadSpot& spot : spots.first(std::min(spots.size(), most_told))) {
        const Entry& entry = capture.listing.entries[spot.first_record];
        const RecordCheck& check = capture.checks[spot.first_record];
        std::string story = check.reason;
        try {
            const RecordDetail detail = examine_record(reader, spot.first_record, check);
            const std::string told = detail.verdict ? detail.verdict->sentence.text() : "";
            story = told.starts_with(story) ? told : std::string(trim(fmt::format("{} Cannot tell: {}.", told, story)));
        } catch (const Error& error) {
            story = error.what();
        }
        lines.push_back(fmt::format("{} at {}, first on line {}: {}. {}", counted(spot.count, "time"),
                                    to_string(spot.position), entry.line.number, entry.name, capitalised(story)));
    }
    return lines;
}

} // namespace sweepscope::captures
