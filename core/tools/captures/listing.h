// A Listing is the index of a capture: a small entry for each record, which stays in the file until it is needed.
#pragma once

#include "core/base/progress.h"
#include "core/engine/rules/deviations.h"
#include "core/formats/openac/stand_ins.h"
#include "core/tools/captures/line_reader.h"
#include "core/tools/captures/record.h"

namespace sweepscope::captures {

inline constexpr std::size_t record_limit = 5'000'000;
inline constexpr std::size_t floor_limit = formats::stand_in_limit;
/// Later bad lines are only counted. So many in a row before any record mean that the file is no capture.
inline constexpr std::size_t bad_line_limit = 1000;
/// With more, a capture or a log is refused.
inline constexpr std::size_t skipped_line_limit = 500'000;

struct Entry {
    LinePlace line;
    /// OpenAC's count of calls, or a query's "tick" if it has one, or else the record's index.
    std::int64_t tick = 0;
    /// A query's name, cut short if it is long.
    std::string name;
    ObjectId mover;
    /// Where it starts.
    CellId cell;
    /// The distance asked for.
    float wanted = 0;
    /// The distance that the recorded engine went, if it says.
    std::optional<float> moved;
    /// A sweep whose target is its start. Retail would not make it.
    bool still = false;
    /// The switch that the recorded spheres and step heights show by themselves, or null.
    const Deviation* mover_switch = nullptr;

    /// It asked for at least a centimetre, and got less than a tenth of the way.
    bool stuck() const { return wanted >= 0.01f && moved && *moved < wanted / 10; }
};

struct BadLine {
    std::uint32_t number = 0;
    std::string cause;
};

struct Listing {
    std::filesystem::path path;
    std::vector<Entry> entries;
    std::vector<BadLine> bad_lines;
    std::size_t bad_line_count = 0;
    /// Each distinct polygon that a mover stood on, in order of first use.
    std::vector<formats::StandInFloor> floors;
    /// The last line has no newline and is no record, so it is taken to be still being written.
    std::optional<BadLine> unfinished;

    /// Where reading goes on, and what the file was like when it stopped.
    LinePlace end;
    std::uint64_t file_size = 0;
    std::string head;
};

/// Throws Error if the file cannot be read, or is clearly no capture. Progress is counted in bytes.
Listing list_capture(const std::filesystem::path& path, Progress& progress);

/// Lists what has been appended since. If the file has been cut or replaced instead, starts afresh and returns false.
bool extend_listing(Listing& listing, Progress& progress);

/// Reads listed records again, on one thread.
class RecordReader {
public:
    explicit RecordReader(const Listing& listing) : listing_(&listing), lines_(listing.path) {}

    /// Throws Error if the file no longer has a record there.
    Record read(std::size_t index) { return parser_.parse(lines_.read(listing_->entries.at(index).line)); }

private:
    const Listing* listing_;
    LineReader lines_;
    RecordParser parser_;
};

} // namespace sweepscope::captures
