// A bad spot is a place where the same thing went wrong, with a count of how often. A day's log has a short list of
// them.
#pragma once

#include "core/engine/world/position.h"

#include <map>
#include <vector>

namespace sweepscope::captures {

struct BadSpot {
    /// Of its first record, which stands for the rest.
    Position position;
    std::size_t first_record = 0;
    std::size_t count = 0;
};

class BadSpotCounter {
public:
    /// It joins a spot in the same cell and within 3 m at which the same thing happened.
    void add(const std::string& what, const Position& where, std::size_t record);
    std::vector<BadSpot> commonest_first() const;

private:
    std::map<std::pair<CellId, std::string>, std::vector<BadSpot>> spots_;
};

struct ReplayedCapture;

/// A line for the whole list, and one for each of the commonest spots, with what its first record comes to. Empty if
/// the capture's format has none.
std::vector<std::string> describe_bad_spots(const ReplayedCapture& capture);

} // namespace sweepscope::captures
