#include "core/tools/audit/journal.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/audit/site.h"
#include "core/tools/audit/world_files.h"

#include <nlohmann/json.hpp>

namespace sweepscope::audit {
namespace {

constexpr std::string_view journal_format = "sweepscope-audit-journal";
constexpr int journal_version = 2;
constexpr std::uintmax_t journal_limit = std::uintmax_t{4} << 30U;

/// It tells one choice of landblocks from another without listing 65,000 of them.
std::string digest_of(std::span<const LandblockId> landblocks) {
    std::uint32_t digest = 0;
    for (const LandblockId id : landblocks) {
        digest = digest * 65599 + id.value;
    }
    return fmt::format("{} {}", landblocks.size(), to_hex(digest));
}

formats::Json header_of(const std::filesystem::path& path, const OpenedWorld& world,
                        std::span<const LandblockId> landblocks, const AuditSettings& settings) {
    return {{"format", journal_format},
            {"version", journal_version},
            {"landblocks", digest_of(landblocks)},
            {"jump", settings.jump},
            {"sweeps", settings.sweeps},
            {"setting", formats::parse_json(scenario_text(base_scenario(world, settings), path))},
            {"contents", digest_of_world(world)}};
}

/// None unless it is the header of a journal of the same world, landblocks and options as `own`.
std::optional<formats::Json> matching_header(std::string_view line, const formats::Json& own,
                                             const std::filesystem::path& path) {
    try {
        formats::Json stored = formats::parse_json(line);
        const formats::JsonField header(stored);
        check_format(header, journal_format, journal_version, "a journal");
        // Written afresh, since an older version may have spelled the same scenario otherwise.
        Scenario setting = parse_scenario(formats::to_line(header["setting"].json()), path);
        // A scenario of version 1 opens with constant-root-motion on, which its audit was never asked for.
        if (header["setting"]["version"].json() == 1 && !setting.movers.empty()) {
            setting.rules.constant_root_motion = false;
            setting.movers.front().motion_table = DatId{};
        }
        stored["setting"] = formats::parse_json(scenario_text(setting, path));
        const bool same = std::ranges::all_of(std::array{"landblocks", "jump", "sweeps", "setting"},
                                              [&](const char* key) { return stored[key] == own[key]; });
        return same ? std::optional(stored) : std::nullopt;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Version 1 has no digest, so the files' dates are all that there is to go by. The demo world's is only that of the
/// upgrade.
bool has_newer_files(const OpenedWorld& world, const std::filesystem::path& journal) {
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(journal, ignored) + std::chrono::seconds(2);
    return std::ranges::any_of(world_files(world), [&](const std::filesystem::path& file) {
        return file.parent_path() != demo_world_directory() &&
               std::filesystem::last_write_time(file, ignored) > written;
    });
}

void check_header(std::string_view line, const formats::Json& own, const OpenedWorld& world,
                  const std::filesystem::path& path) {
    constexpr std::string_view advice = "Delete it, or name another file, to start again";
    const std::optional<formats::Json> stored = matching_header(line, own, path);
    if (!stored) {
        fail("{}: is not the journal of this audit: the world, the landblocks and the options must all be the same. {}",
             to_utf8(path), advice);
    }
    if (stored->contains("contents") ? stored->at("contents") != own["contents"] : has_newer_files(world, path)) {
        fail("{}: the dats or the spawns have changed since this journal was begun, so its findings may be wrong. {}",
             to_utf8(path), advice);
    }
}

} // namespace

Journal::Journal(std::filesystem::path path, const OpenedWorld& world, std::span<const LandblockId> landblocks,
                 const AuditSettings& settings)
    : path_(std::move(path)) {
    if (world.source.login) {
        fail("--resume: there is no telling whether a live database has changed since a journal was begun");
    }
    const formats::Json header = header_of(path_, world, landblocks, settings);
    std::error_code error;
    const std::string text = std::filesystem::exists(path_, error) ? read_file(path_, journal_limit) : "";
    std::string kept = formats::to_line(header) + "\n";
    if (!text.empty()) {
        const std::string_view whole_lines = std::string_view(text).substr(0, text.rfind('\n') + 1);
        const std::size_t header_length = whole_lines.find('\n') + 1;
        check_header(whole_lines.substr(0, header_length), header, world, path_);
        read(whole_lines);
        kept += whole_lines.substr(header_length);
    }
    if (kept != text) {
        write_file_atomically(path_, kept);
    }
    file_.open(path_, std::ios::binary | std::ios::app);
}

void Journal::read(std::string_view text) {
    const std::vector<std::string_view> lines = split(text, '\n');
    for (std::size_t i = 1; i < lines.size(); ++i) {
        if (trim(lines[i]).empty()) {
            continue;
        }
        const std::string origin = fmt::format("{}:{}", to_utf8(path_), i + 1);
        const formats::Json json = formats::parse_json(lines[i], origin);
        const formats::JsonField line(json, origin);
        if (done_.insert(line["landblock"].as_id<CellId>().landblock()).second) {
            for (const formats::JsonField& field : line["findings"].items(findings_limit)) {
                findings_.push_back(read_finding(field, path_));
            }
        }
    }
}

void Journal::record(LandblockId landblock, const Findings& findings) {
    formats::Json json{{"landblock", to_string(landblock)}, {"findings", formats::Json::array()}};
    for (const Finding& finding : findings) {
        json["findings"].push_back(to_stored_json(finding));
    }
    if (!(file_ << formats::to_line(json) << '\n' << std::flush)) {
        fail("{}: cannot be written", to_utf8(path_));
    }
}

void Journal::remove() {
    file_.close();
    std::error_code error;
    if (std::filesystem::remove(path_, error); error) {
        fail("{}: cannot be removed: {}", to_utf8(path_), error.message());
    }
}

} // namespace sweepscope::audit
