#include "core/tools/captures/listing.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/openac/resolve_sweep.h"
#include "core/tools/captures/outcome.h"

#include <tbb/parallel_for.h>

#include <algorithm>
#include <set>

namespace sweepscope::captures {
namespace {

constexpr std::size_t batch_lines = 4096;
constexpr std::size_t batch_bytes = 8U << 20;
constexpr std::size_t name_limit = 200;

struct ListedLine {
    Line line;
    std::optional<Entry> entry;
    bool has_tick = true;
    std::vector<formats::StandInFloor> floors;
    std::string fault;
};

const Deviation* shown_mover_switch(const Mover& mover) {
    const auto same = [&mover](const Sphere& own, const Sphere& other) {
        return nearly_equal(own.center * mover.scale, other.center) &&
               std::abs(own.radius * mover.scale - other.radius) <= epsilon;
    };
    for (const Deviation& deviation : deviations()) {
        if (deviation.seam != Seam::Mover) {
            continue;
        }
        Rules rules;
        rules.*deviation.field = true;
        const Mover made = apply_mover_rules(mover, rules);
        if (!mover.flags.has(MoverFlag::IsViewer) && made.step_up == mover.step_up &&
            made.step_down == mover.step_down && std::ranges::equal(mover.used_spheres(), made.used_spheres(), same)) {
            return &deviation;
        }
    }
    return nullptr;
}

Entry entry_of(const Request& request, const SweepEnd& recorded) {
    Entry entry;
    entry.mover = mover_of(request).id;
    entry.cell = start_of(request).cell;
    entry.wanted = distance(start_of(request), target_of(request));
    if (recorded.position) {
        entry.moved = distance(start_of(request), *recorded.position);
    }
    entry.still = std::holds_alternative<SweepRequest>(request) && entry.wanted == 0;
    entry.mover_switch = shown_mover_switch(mover_of(request));
    return entry;
}

// The remembered polygon outlasts the contact, so it is trusted to be in the contact's cell only while they agree.
std::optional<formats::StandInFloor> floor_of(const std::optional<formats::ResolveBody>& body) {
    constexpr float same_plane = 0.01f;
    if (!body || !body->walkable_plane.valid || !body->contact.valid || body->walkable_vertices.size() < 3) {
        return std::nullopt;
    }
    const Contact& contact = body->contact.value;
    const auto on_contact = [&](const Vec3& corner) {
        return std::abs(contact.plane.distance(corner)) <= same_plane && length(corner) < 1e6f;
    };
    if (!std::ranges::all_of(body->walkable_vertices, on_contact)) {
        return std::nullopt;
    }
    return formats::StandInFloor{contact.cell, body->walkable_vertices};
}

void list_record(const formats::ResolveRecord& record, ListedLine& listed) {
    listed.entry = entry_of(formats::to_sweep_request(record, formats::Era::Early, zero_vector),
                            recorded_outcome(record, zero_vector));
    listed.entry->tick = record.tick;
    for (const auto& floor : {floor_of(record.before), floor_of(record.after)}) {
        if (floor) {
            listed.floors.push_back(*floor);
        }
    }
}

void list_record(const QueryRecord& record, ListedLine& listed) {
    listed.entry = entry_of(record.request, recorded_outcome(record));
    listed.entry->name = record.name.substr(0, name_limit);
    listed.entry->tick = record.tick.value_or(0);
    listed.has_tick = record.tick.has_value();
}

void list_line(RecordParser& parser, ListedLine& listed) {
    try {
        if (listed.line.too_long) {
            fail("is longer than the limit of {} MB", line_size_limit >> 20);
        }
        std::visit([&listed](const auto& record) { list_record(record, listed); }, parser.parse(listed.line.text));
    } catch (const Error& error) {
        listed.fault = error.what();
    }
}

std::vector<ListedLine> list_batch(LineReader& reader) {
    std::vector<ListedLine> batch;
    for (std::size_t bytes = 0; batch.size() < batch_lines && bytes < batch_bytes;) {
        std::optional<Line> line = reader.next();
        if (!line) {
            break;
        }
        const bool last = !line->finished;
        bytes += line->text.size();
        if (line->too_long || !trim(line->text).empty()) {
            batch.push_back({std::move(*line)});
        }
        if (last) {
            break;
        }
    }
    tbb::parallel_for(tbb::blocked_range<std::size_t>(0, batch.size(), 64), [&batch](const auto& range) {
        RecordParser parser;
        for (std::size_t i = range.begin(); i != range.end(); ++i) {
            list_line(parser, batch[i]);
        }
    });
    return batch;
}

struct FloorOrder {
    bool operator()(const formats::StandInFloor& a, const formats::StandInFloor& b) const {
        const auto less = [](const Vec3& p, const Vec3& q) {
            return std::tie(p.x, p.y, p.z) < std::tie(q.x, q.y, q.z);
        };
        return a.cell != b.cell ? a.cell < b.cell : std::ranges::lexicographical_compare(a.corners, b.corners, less);
    }
};

using FloorSet = std::set<formats::StandInFloor, FloorOrder>;

void add_entry(Listing& listing, ListedLine& listed, FloorSet& known_floors) {
    if (listing.entries.size() == record_limit) {
        fail("{}: has more than the limit of {} records", to_utf8(listing.path), record_limit);
    }
    listed.entry->line = listed.line.place;
    listed.entry->tick = listed.has_tick ? listed.entry->tick : std::ssize(listing.entries);
    listing.entries.push_back(std::move(*listed.entry));
    for (const formats::StandInFloor& floor : listed.floors) {
        if (known_floors.size() < floor_limit && known_floors.insert(floor).second) {
            listing.floors.push_back(floor);
        }
    }
}

void add_bad_line(Listing& listing, BadLine line) {
    if (++listing.bad_line_count <= bad_line_limit) {
        listing.bad_lines.push_back(std::move(line));
    } else if (listing.entries.empty()) {
        fail("{}: is not a capture, which has one JSON record on each line; line {}: {}", to_utf8(listing.path),
             listing.bad_lines.front().number, listing.bad_lines.front().cause);
    } else if (listing.bad_line_count > skipped_line_limit) {
        fail("{}: has more than the limit of {} bad lines; line {}: {}", to_utf8(listing.path), skipped_line_limit,
             listing.bad_lines.front().number, listing.bad_lines.front().cause);
    }
}

} // namespace

Listing list_capture(const std::filesystem::path& path, Progress& progress) {
    Listing listing{path};
    extend_listing(listing, progress);
    return listing;
}

bool extend_listing(Listing& listing, Progress& progress) {
    LineReader reader(listing.path, listing.end);
    if (reader.file_size() < listing.file_size || !reader.head().starts_with(listing.head)) {
        listing = list_capture(listing.path, progress);
        return false;
    }
    listing.head = reader.head();
    listing.file_size = reader.file_size();
    listing.unfinished.reset();
    progress.start(listing.file_size - std::min(listing.end.offset, listing.file_size));

    FloorSet known_floors(listing.floors.begin(), listing.floors.end());
    for (auto batch = list_batch(reader); !batch.empty(); batch = list_batch(reader)) {
        for (ListedLine& listed : batch) {
            if (listed.entry) {
                add_entry(listing, listed, known_floors);
            } else if (listed.line.finished) {
                add_bad_line(listing, {listed.line.place.number, std::move(listed.fault)});
            } else {
                listing.unfinished = {listed.line.place.number, std::move(listed.fault)};
                listing.end = listed.line.place;
                return true;
            }
        }
        progress.advance(reader.position().offset - listing.end.offset);
        listing.end = reader.position();
    }
    return true;
}

} // namespace sweepscope::captures
