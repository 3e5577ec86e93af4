#include "core/model/scenario/position_feed.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/location/location.h"
#include "core/formats/location/place.h"
#include "core/model/scenario/csv.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace sweepscope {
namespace {

using Fields = std::vector<std::string>;

constexpr std::size_t title_row_limit = 20;

/// Without a header a row is its time, its id and then its location, in one field or in several.
struct FeedColumns {
    std::size_t time = 0;
    std::size_t id = 1;
    /// Empty for all the fields after the id.
    std::vector<std::size_t> location;
    /// In seconds; none if no heading says.
    std::optional<double> time_unit;
};

/// "Time (s)" is "time", and "object_id" is "objectid".
std::string column_name(std::string_view heading) {
    std::string name = to_lower(heading.substr(0, heading.find_first_of("([")));
    std::erase_if(name, [](char letter) { return letter < 'a' || letter > 'z'; });
    return name;
}

/// The unit that a heading such as "Time (ms)", "time_ms" or "Seconds" ends in. Throws Error for one in brackets that
/// is not known.
std::optional<double> time_unit_of(std::string_view heading) {
    static constexpr auto units = std::to_array<std::pair<std::string_view, double>>({{"s", 1},
                                                                                      {"sec", 1},
                                                                                      {"second", 1},
                                                                                      {"ms", 1e-3},
                                                                                      {"msec", 1e-3},
                                                                                      {"milli", 1e-3},
                                                                                      {"millisecond", 1e-3},
                                                                                      {"us", 1e-6},
                                                                                      {"usec", 1e-6},
                                                                                      {"micro", 1e-6},
                                                                                      {"microsecond", 1e-6},
                                                                                      {"ns", 1e-9},
                                                                                      {"nanosecond", 1e-9},
                                                                                      {"min", 60},
                                                                                      {"minute", 60}});
    const std::size_t bracket = heading.find_first_of("([");
    const std::string_view stated = bracket == std::string_view::npos ? heading : heading.substr(bracket + 1);
    // A micro sign, or a Greek mu.
    if (stated.find("\xC2\xB5") != std::string_view::npos || stated.find("\xCE\xBC") != std::string_view::npos) {
        return 1e-6;
    }
    std::string word = column_name(stated);
    for (const std::string_view lead : {"elapsed", "unix", "epoch", "timestamp", "time", "t", "in"}) {
        word.erase(0, word.starts_with(lead) ? lead.size() : 0);
    }
    for (const auto& [name, seconds] : units) {
        if (word == name || word == std::string(name) + 's') {
            return seconds;
        }
    }
    if (bracket != std::string_view::npos && !word.empty() && word != "utc") {
        fail("the time is in a unit that is not known, in {}; give it in s, ms, us, ns or min", excerpt(heading));
    }
    return std::nullopt;
}

std::optional<std::size_t> find_column(const Fields& header, std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) {
        if (const auto found = std::ranges::find(header, name, column_name); found != header.end()) {
            return found - header.begin();
        }
    }
    return std::nullopt;
}

std::optional<std::size_t> find_time_column(const Fields& header) {
    if (const auto plain = find_column(header, {"time", "seconds", "timestamp", "t", "elapsed"})) {
        return plain;
    }
    const auto timed = std::ranges::find_if(
        header, [](const std::string& heading) { return time_unit_of(column_name(heading)).has_value(); });
    return timed == header.end() ? std::nullopt : std::optional<std::size_t>(timed - header.begin());
}

/// None unless the row names the time and the id.
std::optional<FeedColumns> read_header(const Fields& header) {
    const auto id = find_column(header, {"id", "guid", "objectid"});
    const auto time = id ? find_time_column(header) : std::nullopt;
    if (!time) {
        return std::nullopt;
    }
    const std::optional<double> unit = time_unit_of(header[*time]);
    if (const auto location = find_column(header, {"location", "position", "loc"})) {
        return FeedColumns{*time, *id, {*location}, unit};
    }
    FeedColumns columns{*time, *id, {}, unit};
    for (const std::string_view name : {"cell", "x", "y", "z", "qw", "qx", "qy", "qz"}) {
        if (const auto column = find_column(header, {name})) {
            columns.location.push_back(*column);
        }
    }
    if (columns.location.size() != 4 && columns.location.size() != 8) {
        fail("the header needs a column named location, or the columns cell, x, y and z, with or without qw, qx, qy "
             "and qz");
    }
    return columns;
}

/// Eight digits are hex, as the game prints ids. In decimal a guid has ten.
ObjectId parse_feed_id(std::string_view text) {
    const std::optional<std::int64_t> id =
        text.size() == 8 ? std::optional<std::int64_t>(parse_hex(text)) : parse_integer(text);
    if (!id || *id <= 0 || *id > UINT32_MAX) {
        fail("expected an id such as 0x80000001, found {}", excerpt(text));
    }
    return {static_cast<std::uint32_t>(*id)};
}

/// "1.000", as a spreadsheet with decimal commas may write a thousand.
bool may_group_thousands(std::string_view number) {
    const std::size_t point = number.find('.');
    return point <= 3 && number.size() == point + 4 && number.front() != '0';
}

FeedRow parse_feed_row(const Fields& fields, const FeedColumns& columns, char separator) {
    const auto field = [&](std::size_t column) {
        std::string text = column < fields.size() ? fields[column] : "";
        // Spreadsheets that write a decimal comma separate their fields with something else.
        if (separator != ',' && text.find('.') == std::string::npos && text.find(", ") == std::string::npos) {
            std::ranges::replace(text, ',', '.');
        }
        return text;
    };
    const std::optional<double> time = parse_double(field(columns.time));
    if (!time) {
        fail("expected a time, as a number, found {}", excerpt(field(columns.time)));
    }
    if (separator == ';' && columns.time_unit.value_or(1) < 1 && may_group_thousands(fields[columns.time])) {
        fail("the time {} may have a decimal point or a thousands separator; save the column without separators",
             excerpt(fields[columns.time]));
    }
    std::string location;
    for (const std::size_t column : columns.location) {
        location += field(column) + ' ';
    }
    for (std::size_t column = columns.id + 1; columns.location.empty() && column < fields.size(); ++column) {
        location += field(column) + ' ';
    }
    // No clock counts this many seconds, but one that counts milliseconds since 1970 does.
    constexpr double least_epoch_milliseconds = 1e11;
    const double unit = columns.time_unit.value_or(*time < least_epoch_milliseconds ? 1 : 1e-3);
    return {*time * unit, parse_feed_id(field(columns.id)), formats::parse_place(location)};
}

/// A title, or a header in other words: neither begins with a number, or holds a position or a mover's id.
bool is_caption(const Fields& fields) {
    const std::string whole = fmt::format("{}", fmt::join(fields, " "));
    const bool has_id = fields.size() > 2 && fields[1].size() >= 8 && parse_hex(fields[1]);
    return !parse_double(fields.front()) && !has_id && !formats::find_position(whole);
}

std::vector<FeedRow> read_feed_rows(CsvReader& reader) {
    std::vector<FeedRow> rows;
    std::optional<FeedColumns> named;
    FeedColumns unnamed;
    std::size_t captions = 0;
    for (Fields fields = reader.next(); !fields.empty(); fields = reader.next()) {
        if (fields.front().starts_with("```")) { // it was copied out of Markdown
            continue;
        }
        // Joined files repeat their header, but looking for one is slow.
        const std::size_t time = named ? named->time : 0;
        const bool goes_on = !rows.empty() && time < fields.size() && parse_double(fields[time]);
        if (auto header = goes_on ? std::nullopt : read_header(fields)) {
            named = std::move(header);
        } else if (named || !rows.empty() || !is_caption(fields) || ++captions > title_row_limit) {
            rows.push_back(parse_feed_row(fields, named ? *named : unnamed, reader.separator()));
        } else if (fields.size() > 2 && !fields[2].empty()) {
            unnamed.time_unit = time_unit_of(fields.front());
        }
        if (rows.size() > feed_row_limit) {
            fail("a feed has at most {} rows", feed_row_limit);
        }
    }
    return rows;
}

} // namespace

std::vector<FeedRow> parse_position_feed(std::string_view bytes, std::string_view origin) {
    const std::string text = decode_text(std::string(bytes));
    CsvReader reader(text);
    std::vector<FeedRow> rows;
    try {
        rows = read_feed_rows(reader);
    } catch (const Error& error) {
        fail("{}: line {}: {}", origin, reader.line(), error.what());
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
