#include "core/formats/content/changed_files.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"
#include "core/formats/content/checkout.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

void add_generators_of(const WorldDatabase& database, std::set<Wcid>& wcids, Progress& progress) {
    std::multimap<Wcid, Wcid> generators;
    for (const auto& weenie : database.all_weenies(progress)) {
        for (const GeneratorRow& row : weenie->generated) {
            generators.emplace(row.child, weenie->wcid);
        }
    }
    for (std::vector<Wcid> pending(wcids.begin(), wcids.end()); !pending.empty();) {
        auto [generator, end] = generators.equal_range(pending.back());
        for (pending.pop_back(); generator != end; ++generator) {
            if (wcids.insert(generator->second).second) {
                pending.push_back(generator->second);
            }
        }
    }
}

void add_landblocks_of_weenies(const WorldDatabase& database, AffectedContent& affected, Progress& progress) {
    add_generators_of(database, affected.weenies, progress);
    for (const Instance& row : database.all_rows(progress).instances) {
        if (affected.weenies.contains(row.wcid)) {
            affected.landblocks.insert(row.cell.landblock());
        }
    }
}

} // namespace

std::optional<AffectedContent> affected_by(const WorldDatabase& database,
                                           std::span<const std::filesystem::path> changed, Progress& progress) {
    std::multimap<std::filesystem::path::string_type, std::shared_ptr<const ContentFile>> files;
    for (auto& file : database.files()) {
        files.emplace(file->path.native(), file);
    }
    AffectedContent affected;
    for (const std::filesystem::path& path : changed) {
        std::error_code missing;
        const std::string name = to_utf8(path);
        auto [file, end] = files.equal_range(std::filesystem::canonical(path, missing).native());
        if (missing && has_content_extension(name)) {
            return std::nullopt;
        }
        if (std::filesystem::is_directory(path, missing) || (file == end && to_lower(name).ends_with(".sql"))) {
            fail("{}: it is said to have changed, but is not one of the files of content that were given", name);
        }
        for (; file != end; ++file) {
            affected.landblocks.insert(file->second->landblocks.begin(), file->second->landblocks.end());
            affected.weenies.insert(file->second->weenies.begin(), file->second->weenies.end());
        }
    }
    if (!affected.weenies.empty()) {
        add_landblocks_of_weenies(database, affected, progress);
    }
    return affected;
}

std::vector<std::filesystem::path> parse_file_list(std::string_view text) {
    std::vector<std::filesystem::path> paths;
    for (std::string_view line : split(text, text.find('\0') == std::string_view::npos ? '\n' : '\0')) {
        line = trim(line);
        // Git quotes an unusual name. With its escapes left in, it names no file, and so everything is checked.
        if (line.size() > 1 && line.starts_with('"') && line.ends_with('"')) {
            line = line.substr(1, line.size() - 2);
        }
        if (!line.empty()) {
            paths.push_back(path_from_utf8(line));
        }
    }
    return paths;
}

} // namespace sweepscope::formats
