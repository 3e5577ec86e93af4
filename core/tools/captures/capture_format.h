// A CaptureFormat is one kind of file that holds another engine's records. Each is one file of this folder, and one row
// of the table in capture_format.cpp.
#pragma once

#include "core/tools/captures/listing.h"

namespace simdjson::dom {
class element; // NOLINT(readability-identifier-naming): the name is simdjson's
}

namespace sweepscope::captures {

/// A record as one line states it, before any world is open.
struct StatedRecord {
    Entry entry;
    /// The polygons that the mover stood on, which fill in what dumps lack.
    std::vector<formats::StandInFloor> floors;
    /// It may throw Error.
    std::function<Record(const RecordContext&)> make_record;
};

/// A format has `read_line` if its records are lines of JSON, and `list_file` otherwise.
struct CaptureFormat {
    /// For the Open dialog.
    std::string_view patterns;
    /// For a format that is text: is this line, in lower case, one of its own?
    bool (*recognises_line)(std::string_view line) = nullptr;
    /// For one that is not: does a file of it begin with these bytes?
    bool (*recognises_start)(std::string_view bytes) = nullptr;
    /// None if the object is another format's. Throws Error if it is this one's, and cannot be used.
    std::optional<StatedRecord> (*read_line)(const simdjson::dom::element& object) = nullptr;
    /// Goes through Listing::file, calls Listing::add or Listing::skip for each record, and sets Listing::read_held.
    void (*list_file)(Listing& listing, Progress& progress) = nullptr;
};

std::span<const CaptureFormat* const> capture_formats();

/// A log's first record can be far from its start, so this reads on until it finds one. Null if there is none.
const CaptureFormat* find_format(const CaptureFile& file, Progress& progress);

/// The same, judged by the first bytes of a file alone, in any encoding.
const CaptureFormat* format_of(std::string_view head);

} // namespace sweepscope::captures
