#include "core/tools/audit/journal.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/audit/site.h"

#include <nlohmann/json.hpp>

namespace sweepscope::audit {
namespace {

constexpr std::uintmax_t journal_limit = std::uintmax_t{4} << 30U;

/// It tells one choice of landblocks from another without listing 65,000 of them.
std::string digest_of(std::span<const LandblockId> landblocks) {
    std::uint32_t digest = 0;
    for (const LandblockId id : landblocks) {
        digest = digest * 65599 + id.value;
    }
    return fmt::format("{} {}", landblocks.size(), to_hex(digest));
}

std::string header_line(const std::filesystem::path& path, const OpenedWorld& world,
                        std::span<const LandblockId> landblocks, const AuditSettings& settings) {
    return formats::to_line({{"format", "sweepscope-audit-journal"},
                             {"version", findings_version},
                             {"landblocks", digest_of(landblocks)},
                             {"jump", settings.jump},
                             {"sweeps", settings.sweeps},
                             {"setting", formats::parse_json(scenario_text(base_scenario(world, settings), path))}});
}

} // namespace

Journal::Journal(std::filesystem::path path, const OpenedWorld& world, std::span<const LandblockId> landblocks,
                 const AuditSettings& settings)
    : path_(std::move(path)) {
    const std::string header = header_line(path_, world, landblocks, settings);
    std::error_code error;
    const std::string text = std::filesystem::exists(path_, error) ? read_file(path_, journal_limit) : "";
    if (text.empty()) {
        write_file_atomically(path_, header + "\n");
    } else if (const std::size_t whole = read(text, header); whole < text.size()) {
        write_file_atomically(path_, std::string_view(text).substr(0, whole));
    }
    file_.open(path_, std::ios::binary | std::ios::app);
}

std::size_t Journal::read(std::string_view text, std::string_view header) {
    const std::size_t whole = text.rfind('\n') + 1;
    const std::vector<std::string_view> lines = split(text.substr(0, whole), '\n');
    if (lines.empty() || trim(lines.front()) != header) {
        fail("{}: is not the journal of this audit: the world, the landblocks and the options must all be the same. "
             "Delete it, or name another file, to start again",
             to_utf8(path_));
    }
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
    return whole;
}

void Journal::record(LandblockId landblock, const Findings& findings) {
    formats::Json json{{"landblock", to_string(landblock)}, {"findings", formats::Json::array()}};
    for (const Finding& finding : findings) {
        json["findings"].push_back(to_stored_json(finding, path_));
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
