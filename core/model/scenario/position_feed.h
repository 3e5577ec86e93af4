// A feed is a CSV file of the positions that a server sent: time, object id, location.
#pragma once

#include "core/model/scenario/scenario.h"

namespace sweepscope {

/// Few enough that a scenario which holds them all is within the limits of JSON.
inline constexpr std::size_t feed_row_limit = 500'000;

/// Throws an Error that gives `origin` (a file's name), the line and the cause.
std::vector<FeedRow> parse_position_feed(std::string_view bytes, std::string_view origin);
std::vector<FeedRow> read_position_feed(const std::filesystem::path& path);

/// Adds the rows as inputs, the earliest in the first tick after the start. An id that is no mover becomes a remote
/// human creature at its first position.
void add_position_feed(Scenario& scenario, std::span<const FeedRow> rows);

} // namespace sweepscope
