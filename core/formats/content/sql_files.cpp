#include "core/formats/content/sql_files.h"

#include "core/base/encoding.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/packed_file.h"
#include "core/base/progress.h"
#include "core/base/text.h"
#include "core/formats/content/checkout.h"
#include "core/formats/content/content_json.h"

#include <tbb/parallel_pipeline.h>

#include <algorithm>

namespace sweepscope::formats {
namespace {

struct LoadedFile {
    const FoundFile* found = nullptr;
    std::vector<PackedMember> members;
    bool is_packed = false;
    /// Why it could not be read, if it could not.
    std::string error;
};

LoadedFile load_content_file(const FoundFile& found) {
    LoadedFile file{&found};
    try {
        std::string bytes = read_file(found.path, content_file_limit);
        file.is_packed = looks_packed(bytes);
        if (!file.is_packed) {
            file.members.push_back({"", std::move(bytes)});
            return file;
        }
        file.members = unpack(bytes, to_utf8(found.path), content_file_limit);
        if (file.members.size() > 1) {
            std::erase_if(file.members, [](const PackedMember& member) { return !has_content_extension(member.name); });
            std::ranges::sort(file.members, {},
                              [](const PackedMember& member) { return application_order(member.name); });
        }
    } catch (const Error& error) {
        file.error = error.what();
    }
    return file;
}

bool is_utf16(std::string_view bytes) {
    return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
}

/// A file of recipes or spells may be broken without any spawn being the worse for it.
bool may_hold_spawns(std::string_view text) {
    const std::string lower = to_lower(text);
    return text.find('\0') != std::string_view::npos || lower.find("landblock_inst") != std::string::npos ||
           lower.find("weenie_properties") != std::string::npos || lower.find("`weenie`") != std::string::npos ||
           lower.find(" weenie ") != std::string::npos;
}

void apply_text(std::string_view text, const std::string& name, bool is_json, WorldTables& tables) {
    if (is_json) {
        apply_json_content(text, name, tables);
    } else {
        // Such a file would read as statements that are not understood, and those are skipped.
        if (const auto cause = why_binary(text.substr(0, 256))) {
            fail("{}: {}", name, *cause);
        }
        tables.apply_sql(text);
    }
}

void apply_member(const LoadedFile& file, PackedMember& member, bool is_named, WorldTables& tables) {
    const std::string name = to_utf8(file.found->path) + (member.name.empty() ? "" : "/" + printable(member.name));
    const bool is_wide = is_utf16(member.bytes);
    const std::string text = is_wide ? decode_text(std::move(member.bytes)) : std::move(member.bytes);
    const std::string_view body = std::string_view(text).substr(text.starts_with("\xEF\xBB\xBF") ? 3 : 0);
    const bool is_json = trim(body).starts_with('{') || (to_lower(name).ends_with(".json") && !looks_like_sql(body));
    tables.begin_file({name, file.found->real_path, !file.is_packed && !is_wide && !is_json});
    try {
        apply_text(body, name, is_json, tables);
    } catch (const Error& error) {
        if (is_named) {
            throw;
        }
        if (is_json || may_hold_spawns(body)) {
            tables.add_gap(GapKind::UnreadFile, fmt::format("{}; the rest of the file is left out", error.what()));
        }
    }
}

void apply_loaded(LoadedFile& file, bool is_named, WorldTables& tables) {
    if (!file.error.empty() && is_named) {
        throw Error(file.error);
    }
    if (!file.error.empty()) {
        tables.begin_file({to_utf8(file.found->path), file.found->real_path});
        tables.add_gap(GapKind::UnreadFile, file.error);
    }
    for (PackedMember& member : file.members) {
        apply_member(file, member, is_named && file.members.size() == 1, tables);
    }
}

// Opening tens of thousands of small files takes as long as parsing them, so the two overlap.
void apply_root(const ContentRoot& root, WorldTables& tables, Progress& progress) {
    constexpr std::size_t files_in_flight = 8;
    std::size_t next = 0;
    const auto take = [&](tbb::flow_control& control) {
        if (next == root.files.size()) {
            control.stop();
        }
        return next++;
    };
    const auto load = [&root](std::size_t index) { return load_content_file(root.files[index]); };
    const auto apply = [&](LoadedFile file) {
        apply_loaded(file, !root.is_folder, tables);
        progress.advance();
    };
    tbb::parallel_pipeline(files_in_flight,
                           tbb::make_filter<void, std::size_t>(tbb::filter_mode::serial_in_order, take) &
                               tbb::make_filter<std::size_t, LoadedFile>(tbb::filter_mode::parallel, load) &
                               tbb::make_filter<LoadedFile, void>(tbb::filter_mode::serial_in_order, apply));
}

} // namespace

void apply_content_files(std::span<const std::filesystem::path> paths, WorldTables& tables, Progress* progress) {
    Progress unwatched;
    for (const ContentRoot& root : find_content(paths)) {
        const std::size_t applied = tables.applied();
        const std::size_t gaps = tables.coverage().gaps().size();
        (progress ? *progress : unwatched).start(root.files.size());
        apply_root(root, tables, progress ? *progress : unwatched);
        if (tables.applied() == applied) {
            const Coverage coverage = tables.coverage();
            fail("{}: it has no usable rows of landblock_instance or weenie{}", to_utf8(root.path),
                 coverage.gaps().size() > gaps ? ". " + coverage.gaps()[gaps].message : "");
        }
        if (root.is_complete) {
            tables.set_complete();
        }
    }
}

std::shared_ptr<const WorldDatabase> open_world_sql(std::span<const std::filesystem::path> paths,
                                                    const Variation& layer, Progress* progress) {
    auto tables = std::make_shared<WorldTables>(layer);
    apply_content_files(paths, *tables, progress);
    return tables;
}

} // namespace sweepscope::formats
