// Log lines checked against retail: a logged sweep is run again, a logged eye is tested, and logged shapes are counted.
#pragma once

#include "core/formats/openac/log_line.h"
#include "core/tools/captures/listing.h"
#include "core/tools/captures/replay.h"
#include "core/tools/explain/sentence.h"

namespace sweepscope::captures {

inline constexpr std::size_t log_entry_limit = 1'000'000;

struct LogEntry {
    std::uint32_t number = 0;
    formats::LogLine line;
};

struct Log {
    /// The lines about one object's shapes are merged into the first of them.
    std::vector<LogEntry> entries;
    std::vector<BadLine> bad_lines;
};

/// Lines with no known tag are passed over. Each throws Error past the limit on entries.
Log parse_log(std::string_view text);
Log read_log(const std::filesystem::path& path);

struct LogCheck {
    Agreement agreement = Agreement::NotReplayed;
    /// What the log says and what retail does, or why that cannot be told.
    explain::Sentence sentence;
    /// For shapes: the smallest sets of switches that give the logged ones.
    std::vector<std::vector<std::string>> explained_by;
    /// For a sweep or a camera: a scenario with it as the probe, and the logged end or eye.
    std::optional<Scenario> scenario;
    SweepEnd logged;
    /// For the rest: the model, the cell or the polygon that the line is about.
    Element subject;
};

LogCheck check_log_line(const Setting& setting, const formats::LogLine& line);

} // namespace sweepscope::captures
