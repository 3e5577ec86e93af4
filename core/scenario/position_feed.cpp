#include "core/scenario/position_feed.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/location/location.h"

#include <set>

namespace sweepscope {
namespace {

/// A row is its time, its id and all the rest, so that a location may be one field or a field for each number.
struct FeedFields {
    std::string time;
    std::string id;
    std::string location;
};

/// Spreadsheets separate with semicolons where the comma is the decimal mark.
char feed_separator(std::string_view line) {
    const std::size_t found = line.find_first_of(";\t");
    return found == std::string_view::npos || std::ranges::count(line.substr(0, found), ',') > 1 ? ',' : line[found];
}

FeedFields split_feed_line(std::string_view line) {
    const char separator = feed_separator(line);
    std::array<std::string, 3> fields;
    std::size_t field = 0;
    for (const char letter : line) {
        if (letter == separator && field < 2) {
            ++field;
        } else if (letter == separator) {
            fields[field] += ' ';
        } else if (letter != '"') {
            fields[field] += letter == ',' ? '.' : letter;
        }
    }
    return {fields[0], fields[1], fields[2]};
}

bool is_feed_header(const FeedFields& fields) {
    return !parse_double(fields.time) && !parse_integer(fields.id) && !formats::find_position(fields.location) &&
           !trim(fields.location).empty();
}

ObjectId parse_feed_id(std::string_view text) {
    const std::optional<std::int64_t> id = parse_integer(text);
    if (!id || *id <= 0 || *id > UINT32_MAX) {
        fail("expected an id such as 0x80000001, found {}", excerpt(trim(text)));
    }
    return {static_cast<std::uint32_t>(*id)};
}

FeedRow parse_feed_row(const FeedFields& fields) {
    const std::optional<double> time = parse_double(fields.time);
    if (!time) {
        fail("expected a time in seconds, found {}", excerpt(trim(fields.time)));
    }
    return {*time, parse_feed_id(fields.id), formats::parse_position(fields.location)};
}

} // namespace

std::vector<FeedRow> parse_position_feed(std::string_view bytes, std::string_view origin) {
    std::string text = decode_text(std::string(bytes));
    if (text.find('\n') == std::string::npos) {
        std::ranges::replace(text, '\r', '\n');
    }
    std::vector<FeedRow> rows;
    bool may_be_header = true;
    std::size_t number = 0;
    for (std::size_t begin = 0; begin < text.size();) {
        const std::size_t end = std::min(text.find('\n', begin), text.size());
        const std::string_view line = trim(std::string_view(text).substr(begin, end - begin));
        begin = end + 1;
        ++number;
        if (line.find_first_not_of(",;\t \"") == std::string_view::npos || line.starts_with('#') ||
            line.starts_with("sep=")) {
            continue;
        }
        if (rows.size() == feed_row_limit) {
            fail("{}: line {}: a feed has at most {} rows", origin, number, feed_row_limit);
        }
        try {
            const FeedFields fields = split_feed_line(line);
            if (!std::exchange(may_be_header, false) || !is_feed_header(fields)) {
                rows.push_back(parse_feed_row(fields));
            }
        } catch (const Error& error) {
            fail("{}: line {}: {}", origin, number, error.what());
        }
    }
    if (rows.empty()) {
        fail("{}: it has no rows of time, id and location", origin);
    }
    return rows;
}

std::vector<FeedRow> read_position_feed(const std::filesystem::path& path) {
    return parse_position_feed(read_file(path), to_utf8(path));
}

void add_position_feed(Scenario& scenario, std::span<const FeedRow> rows) {
    if (rows.empty()) {
        return;
    }
    std::vector<FeedRow> ordered(rows.begin(), rows.end());
    std::ranges::stable_sort(ordered, {}, &FeedRow::time);
    const auto tick_of = [&](double time) {
        return scenario.first_tick() + 1 + std::round((time - ordered.front().time) * scenario.tick_rate);
    };
    // A second more, for the last position to be reached.
    const double last = tick_of(ordered.back().time + 1);
    if (!(last <= tick_limit)) {
        fail("the feed lasts {} s, which is more than the limit of {} ticks",
             format_number(ordered.back().time - ordered.front().time), tick_limit);
    }

    std::set<ObjectId> known;
    std::ranges::transform(scenario.movers, std::inserter(known, known.end()), &ScenarioMover::id);
    for (const FeedRow& row : ordered) {
        if (known.insert(row.id).second) {
            ScenarioMover creature{row.id};
            creature.position = row.position;
            creature.weenie = creature_weenie;
            creature.remote = true;
            scenario.movers.push_back(creature);
        }
        scenario.inputs.push_back({static_cast<Tick>(tick_of(row.time)), row.id, input::ServerPosition{row.position}});
    }
    std::ranges::stable_sort(scenario.inputs, {}, &Input::tick);
    scenario.ticks = std::max(scenario.ticks, static_cast<Tick>(last));
}

} // namespace sweepscope
