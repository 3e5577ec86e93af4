#include "core/formats/report/baseline.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/formats/json/json_array.h"

#include <nlohmann/json.hpp>

#include <charconv>

namespace sweepscope::formats {
namespace {

constexpr std::size_t fingerprint_digits = 16;

// Stored baselines depend on this spelling, so it is not the query's JSON, which may gain keys.
std::string identity_of(const Position& position) {
    const Vec3& origin = position.frame.origin;
    return fmt::format("{} {:.5f} {:.5f} {:.5f}", position.cell, origin.x, origin.y, origin.z);
}

std::string identity_of(const Mover& mover) {
    std::string text = fmt::format("{:X} {:X} {:.5f} {:.5f} {:.5f}", mover.flags.bits(), mover.state.bits(),
                                   mover.scale, mover.step_up, mover.step_down);
    for (const Sphere& sphere : mover.used_spheres()) {
        text += fmt::format(" {:.5f} {:.5f}", sphere.center.z, sphere.radius);
    }
    return text;
}

std::string starting_state_of(const Request& request) {
    const auto* sweep = std::get_if<SweepRequest>(&request);
    if (!sweep) {
        return fmt::format("place {}", std::get<PlacementRequest>(request).slide);
    }
    const Vec3 sliding = sweep->sliding.value_or(zero_vector);
    return fmt::format("sweep {} {} {:.5f} {:.5f} {}", sweep->contact.has_value(), sweep->last_contact.has_value(),
                       sliding.x, sliding.y, sweep->stationary_fall);
}

Fingerprint read_fingerprint(const JsonField& field) {
    const std::string& text = field.as_string();
    const char* end = text.data() + text.size();
    Fingerprint read;
    if (text.size() != fingerprint_digits || std::from_chars(text.data(), end, read.value, 16).ptr != end) {
        field.fail(fmt::format("expected {} hex digits, found {}", fingerprint_digits, excerpt(text)));
    }
    return read;
}

} // namespace

Fingerprint fingerprint(std::string_view identity) {
    std::uint64_t hash = 0xCBF29CE484222325; // FNV-1a
    for (const char c : identity) {
        hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3;
    }
    return {hash};
}

Fingerprint fingerprint(const Request& request, std::string_view context) {
    return fingerprint(fmt::format("{}|{}|{}|{}|{}", identity_of(mover_of(request)), identity_of(start_of(request)),
                                   identity_of(target_of(request)), starting_state_of(request), context));
}

Json to_json(const Baseline& baseline) {
    return json_array(baseline, [](Fingerprint known) { return fmt::format("{:016x}", known.value); });
}

Baseline parse_baseline(std::string_view text, std::string_view origin) {
    if (const std::string_view start = trim(text); start.starts_with('<') || start.starts_with('#')) {
        fail("{}: a baseline is a report in JSON; write one with --report FILE.json", origin);
    }
    const Json json = parse_json(text, origin);
    const JsonField root(json, origin);
    check_format(root, report_format, report_version, "a report");
    Baseline baseline;
    for (const JsonField& item : root["baseline"].items()) {
        baseline.insert(read_fingerprint(item));
    }
    return baseline;
}

Baseline read_baseline(const std::filesystem::path& path) {
    return parse_baseline(read_text_file(path), to_utf8(path));
}

} // namespace sweepscope::formats
