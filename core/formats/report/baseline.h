// A Baseline is the differences that a project already knows of, so that its CI fails only on new ones. Any JSON report
// serves as one.
#pragma once

#include "core/engine/sweep/sweep_request.h"
#include "core/formats/json/json_field.h"

#include <filesystem>
#include <set>

namespace sweepscope::formats {

/// Says which difference it is, wherever it stands in its file. The same text gives the same value in every release.
struct Fingerprint {
    std::uint64_t value = 0;

    auto operator<=>(const Fingerprint&) const = default;
};

/// `identity` should hold no line number, index or folder.
Fingerprint fingerprint(std::string_view identity);

/// A record is known by what it asks. `context` is whatever else tells two differences apart, such as the scene.
Fingerprint fingerprint(const Request& request, std::string_view context);

using Baseline = std::set<Fingerprint>;

inline constexpr std::string_view report_format = "sweepscope-report";
inline constexpr int report_version = 1;

/// The value of a report's "baseline" key: sorted, so that two files compare well.
Json to_json(const Baseline& baseline);

/// Each throws an Error that names the file and the cause.
Baseline parse_baseline(std::string_view text, std::string_view origin);
Baseline read_baseline(const std::filesystem::path& path);

} // namespace sweepscope::formats
