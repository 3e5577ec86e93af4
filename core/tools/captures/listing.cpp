#include "core/tools/captures/listing.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/tools/captures/json_lines.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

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

// Before the records are read, so that a change made meanwhile is noticed afterwards.
void stamp_listing(Listing& listing) {
    listing.stamp = stamp_of({listing.file.path});
    CaptureBytes bytes(listing.file);
    listing.size = bytes.size();
    if (!listing.file.contents && listing.format && listing.format->read_line) {
        listing.digest = bytes.digest(listing.size);
    }
}

bool has_only_grown(const Listing& listing) {
    if (listing.file.contents || !listing.format || !listing.format->read_line) {
        return false;
    }
    CaptureBytes now(listing.file);
    return now.size() >= listing.size && now.digest(listing.size) == listing.digest;
}

} // namespace

Entry entry_of(const Request& request, const formats::RecordedAnswer& answer) {
    const Position& start = start_of(request);
    Entry entry{.mover = mover_of(request).id, .cell = start.cell, .wanted = distance(start, target_of(request))};
    if (const auto end = formats::end_of(answer, target_of(request))) {
        entry.moved = distance(start, *end);
    }
    entry.still = std::holds_alternative<SweepRequest>(request) && entry.wanted == 0;
    entry.moves_body = std::holds_alternative<SweepRequest>(request) && !entry.still &&
                       !mover_of(request).flags.has(MoverFlag::IsViewer);
    entry.mover_switch = shown_mover_switch(mover_of(request));
    return entry;
}

std::string record_label(const Entry& entry) {
    return entry.name.empty() ? fmt::format("tick {}", entry.tick.value_or(0)) : entry.name;
}

void Listing::add(Entry entry) {
    if (entries.size() == record_limit) {
        fail("{}: has more than the limit of {} records", to_utf8(file.path), record_limit);
    }
    entry.tick = entry.tick.value_or(std::ssize(entries));
    entries.push_back(std::move(entry));
}

void Listing::skip(std::uint32_t line, std::string cause) {
    if (++skipped_count <= listed_line_limit) {
        skipped.push_back({line, std::move(cause)});
    } else if (!format) {
        fail("{}: is not a capture; line {}: {}", to_utf8(file.path), skipped[0].number, skipped[0].cause);
    } else if (skipped_count > skipped_line_limit) {
        fail("{}: has more than the limit of {} bad lines; line {}: {}", to_utf8(file.path), skipped_line_limit,
             skipped[0].number, skipped[0].cause);
    }
}

std::string capture_name(const Listing& listing) {
    if (!listing.file.name_in_folder.empty()) {
        return listing.file.name_in_folder;
    }
    return listing.packets ? "the packet capture" : to_utf8(listing.file.path.filename());
}

std::string_view numbered_unit(const Listing& listing) {
    return listing.packets ? "report" : "line";
}

void list_lines(Listing& listing, Progress& progress, const std::function<std::optional<Entry>(const Line&)>& read) {
    LineReader reader(listing.file);
    progress.start(reader.file_size());
    while (const std::optional<Line> line = reader.next()) {
        std::optional<Entry> entry;
        try {
            line->require_whole();
            entry = read(*line);
        } catch (const Error& error) {
            if (line->finished || listing.entries.empty()) {
                listing.skip(line->place.number, error.what());
            } else {
                listing.cut_short = line->place.number;
            }
        }
        if (entry) {
            entry->line = line->place;
            entry->tick = line->place.number;
            listing.add(std::move(*entry));
        }
        progress.advance(line->place.size);
    }
}

Listing list_capture(CaptureFile file, Progress& progress) {
    Listing listing{std::move(file)};
    listing.format = find_format(listing.file, progress);
    if (const auto cause =
            listing.format ? std::nullopt : why_binary(decode_text(CaptureBytes(listing.file).read(0, 4096)))) {
        fail("{}: {}", to_utf8(listing.file.path), *cause);
    }
    stamp_listing(listing);
    // A file that nothing recognises is read as JSON too, to say what is wrong with its lines.
    (listing.format && listing.format->list_file ? listing.format->list_file : list_json_lines)(listing, progress);
    return listing;
}

bool extend_listing(Listing& listing, Progress& progress) {
    if (!has_only_grown(listing)) {
        listing = list_capture(open_capture_file(listing.file.path), progress);
        return false;
    }
    stamp_listing(listing);
    list_json_lines(listing, progress);
    return true;
}

RecordReader::RecordReader(const Listing& listing, const ReplayWorld& world)
    : listing_(&listing), world_(&world), runner_(world.opened(), world.options().rules) {
    if (!listing.read_held) {
        lines_.emplace(listing.file);
    }
}

Record RecordReader::read(std::size_t index, bool verdict_only) {
    const Entry& entry = listing_->entries.at(index);
    const RecordContext context{*world_, runner_, verdict_only};
    return lines_ ? read_json_line(lines_->read(entry.line)).make_record(context) : listing_->read_held(index, context);
}

} // namespace sweepscope::captures
