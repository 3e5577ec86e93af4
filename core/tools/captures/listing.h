// A Listing is the index of a capture: a small entry for each record. It needs no world.
#pragma once

#include "core/base/coverage.h"
#include "core/base/file_stamp.h"
#include "core/base/progress.h"
#include "core/engine/rules/deviations.h"
#include "core/tools/captures/bad_spots.h"
#include "core/tools/captures/line_reader.h"
#include "core/tools/captures/record.h"
#include "core/tools/captures/replay_world.h"

namespace sweepscope::captures {

struct CaptureFormat;
struct PacketListing;

inline constexpr std::size_t record_limit = 5'000'000;
/// Later skipped lines are only counted.
inline constexpr std::size_t listed_line_limit = 1000;
/// With more, a capture is refused.
inline constexpr std::size_t skipped_line_limit = 500'000;

struct Entry {
    /// In a file that is not text, only the number counts. It is that of the packet, say.
    LinePlace line;
    /// The capture's own count of time. Listing::add gives a record that has none its index.
    std::optional<std::int64_t> tick;
    std::string name;
    ObjectId mover;
    /// Where it starts.
    CellId cell;
    /// The distance asked for, and the distance that the other engine went, if the record says.
    std::optional<float> wanted;
    std::optional<float> moved;
    /// A sweep whose target is its start. Retail would not make it.
    bool still = false;
    /// Any other sweep but a camera's: its mover's next one goes on from where it ends.
    bool moves_body = false;
    /// The switch that the recorded spheres and step heights show by themselves, or null.
    const Deviation* mover_switch = nullptr;

    /// It asked for at least a centimetre, and got less than a tenth of the way.
    bool stuck() const { return wanted >= 0.01f && moved && *moved < *wanted / 10; }
};

/// The entry of a record that is a request with an answer, without its line, tick and name.
Entry entry_of(const Request& request, const formats::RecordedAnswer& answer);

/// "tick 1183", or the record's name.
std::string record_label(const Entry& entry);

struct SkippedLine {
    std::uint32_t number = 0;
    std::string cause;
};

/// What a format needs in order to make a Record of what the file states.
struct RecordContext {
    const ReplayWorld& world;
    RequestRunner& runner;
    /// Only the verdict is wanted, so a format may leave out what is slow to explain.
    bool verdict_only = false;
};

struct Listing {
    CaptureFile file;
    /// Null for as long as the file holds nothing that any format recognises.
    const CaptureFormat* format = nullptr;
    std::vector<Entry> entries;
    /// For a format that keeps its records in memory. It is called from many threads at once, and may throw Error.
    std::function<Record(std::size_t index, const RecordContext&)> read_held;

    /// Null unless it is a packet capture.
    std::shared_ptr<const PacketListing> packets;

    /// What could not be read, other than lines.
    Coverage gaps;
    std::vector<SkippedLine> skipped;
    std::size_t skipped_count = 0;
    /// The number of a last line that is cut short. That is harmless: its writer has crashed, or is still at work.
    std::optional<std::uint32_t> cut_short;
    /// Each distinct polygon that a mover stood on, in order of first use.
    std::vector<formats::StandInFloor> floors;
    /// For a log of things that went wrong: where, the commonest first.
    std::vector<BadSpot> bad_spots;

    /// Where reading goes on, and what the file was like when it was read.
    LinePlace end;
    FileStamp stamp = 0;
    std::uint64_t size = 0;
    std::size_t digest = 0;

    // Each throws Error past its limit.
    void add(Entry entry);
    void skip(std::uint32_t line, std::string cause);
};

/// For what is saved or shared. A packet capture's own name often holds the time of day, so it is not used.
std::string capture_name(const Listing& listing);
/// What an entry's number counts: "line", or "report" in a packet capture.
std::string_view numbered_unit(const Listing& listing);

/// For a log. It adds each entry that `read` gives, with its line, whose number is also its tick. A line for which
/// `read` throws Error is skipped, or noted as cut short if it is the last and unfinished.
void list_lines(Listing& listing, Progress& progress, const std::function<std::optional<Entry>(const Line&)>& read);

/// Throws Error if the file cannot be read, or is clearly no capture. Progress is counted in bytes.
Listing list_capture(CaptureFile file, Progress& progress);

/// Lists what has been appended since. If the file has been written anew, or its format cannot be read bit by bit,
/// this starts afresh and returns false.
bool extend_listing(Listing& listing, Progress& progress);

/// Reads listed records, on one thread.
class RecordReader {
public:
    /// Its arguments must outlive it.
    RecordReader(const Listing& listing, const ReplayWorld& world);

    /// Throws Error if the record cannot be put into this world, or the file no longer has it.
    Record read(std::size_t index, bool verdict_only = false);

    const ReplayWorld& world() const { return *world_; }
    /// Under the world's rules.
    RequestRunner& runner() { return runner_; }

private:
    const Listing* listing_;
    const ReplayWorld* world_;
    RequestRunner runner_;
    std::optional<LineReader> lines_;
};

} // namespace sweepscope::captures
