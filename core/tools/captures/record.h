// A Record is one line of a capture: a call that OpenAC logged, or a query with any engine's answer under "expect".
#pragma once

#include "core/engine/sweep/sweep_request.h"
#include "core/formats/json/json_field.h"
#include "core/formats/openac/resolve_record.h"

#include <memory>
#include <variant>

namespace sweepscope::captures {

struct QueryRecord {
    std::string name;
    /// None: the scene that the capture is replayed in.
    std::optional<std::string> scene;
    std::optional<std::int64_t> tick;
    Request request;
    /// Only the keys that an answer has, spelled as an answer spells them. Never null.
    std::shared_ptr<const formats::Json> expect;
};

using Record = std::variant<formats::ResolveRecord, QueryRecord>;

/// Throws an Error with the JSON path of whatever cannot be used.
QueryRecord read_query_record(const formats::JsonField& line);

/// Keeps its buffers from line to line, so each thread needs its own.
class RecordParser {
public:
    RecordParser();
    ~RecordParser();
    RecordParser(const RecordParser&) = delete;
    RecordParser& operator=(const RecordParser&) = delete;

    /// Whatever a logger has put before or after the JSON object is ignored. Throws Error if there is no record.
    Record parse(std::string_view line);

private:
    struct Buffers;

    std::unique_ptr<Buffers> buffers_;
};

/// Judges by the start of a file, in any encoding.
bool looks_like_capture(std::string_view head);

} // namespace sweepscope::captures
