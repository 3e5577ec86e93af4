#include "core/formats/content/checkout.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <algorithm>
#include <array>

namespace sweepscope::formats {
namespace {

namespace fs = std::filesystem;

bool has_sql_extension(const fs::path& path) {
    return equals_ignoring_case(to_utf8(path.extension()), ".sql");
}

/// ACE's other tables have files named like landblocks and weenies, and thousands more that are not.
bool is_skipped_folder(const fs::path& folder) {
    constexpr std::array<std::string_view, 8> other_tables{"1 regiondescextendeddata", "2 spelltableextendeddata",
                                                           "3 treasuretable",          "4 crafttable",
                                                           "5 housingportals",         "8 questdefdb",
                                                           "a mutationfilters",        "b gameeventdefdb"};
    const std::string name = to_lower(to_utf8(folder.filename()));
    return name.starts_with('.') || std::ranges::find(other_tables, name) != other_tables.end();
}

SqlFile describe_file(fs::path path) {
    const std::string stem = to_utf8(path.stem());
    const std::size_t digits = std::min(stem.find_first_not_of("0123456789"), stem.size());
    SqlFile file{.path = std::move(path)};
    if (const auto landblock = stem.size() == 4 ? parse_hex(stem) : std::nullopt) {
        file.landblock = LandblockId{static_cast<std::uint16_t>(*landblock)};
    } else if (const auto wcid = digits >= 5 ? parse_integer(stem.substr(0, digits)) : std::nullopt;
               wcid && *wcid <= UINT32_MAX) {
        file.wcid = static_cast<Wcid>(*wcid);
    }
    return file;
}

/// Sorts the base before the patches, and each by path.
std::pair<bool, std::string> application_order(const fs::path& file, const fs::path& root) {
    const std::string below_root = to_utf8(file).substr(to_utf8(root).size());
    const std::string folders = to_lower(below_root.substr(0, below_root.size() - to_utf8(file.filename()).size()));
    return {folders.find("patch") != std::string::npos, below_root};
}

std::vector<SqlFile> files_under(const fs::path& folder) {
    std::map<std::pair<bool, std::string>, fs::path> found;
    std::error_code error;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (++entries > checkout_entry_limit) {
            fail("{}: it has more than {} files and folders", to_utf8(folder), checkout_entry_limit);
        }
        std::error_code unknown_kind;
        if (entry->is_directory(unknown_kind)) {
            if (is_skipped_folder(entry->path())) {
                entry.disable_recursion_pending();
            }
        } else if (has_sql_extension(entry->path())) {
            found[application_order(entry->path(), folder)] = entry->path();
        }
    }
    if (error) {
        fail("{}: cannot list its files: {}", to_utf8(folder), error.message());
    }
    if (found.empty()) {
        fail("{}: there is no .sql file in this folder", to_utf8(folder));
    }
    std::vector<SqlFile> files;
    for (auto& [order, path] : found) {
        SqlFile& file = files.emplace_back(describe_file(std::move(path)));
        file.deferred = found.size() > small_folder_limit && (file.landblock || file.wcid);
    }
    return files;
}

bool has_folder(const fs::path& parent, const fs::path& child) {
    std::error_code error;
    return fs::is_directory(parent / child, error);
}

bool is_base_repository(const fs::path& path) {
    return has_folder(path, "Database/3-Core");
}

bool is_repository(const fs::path& path) {
    return is_base_repository(path) || has_folder(path, "Database/Patches");
}

} // namespace

std::vector<SqlFile> find_sql_files(std::span<const fs::path> paths) {
    std::vector<fs::path> ordered(paths.begin(), paths.end());
    std::ranges::stable_partition(ordered, is_base_repository);
    std::vector<SqlFile> files;
    for (const fs::path& path : ordered) {
        std::error_code error;
        if (fs::is_directory(path, error)) {
            std::ranges::move(files_under(path), std::back_inserter(files));
        } else {
            files.push_back({.path = path, .named = true});
        }
    }
    return files;
}

bool is_sql_folder(const fs::path& folder) {
    // Deep enough for the weenies of a repository beside another, and bounded so that any folder answers at once.
    constexpr int deepest = 7;
    constexpr std::size_t most_entries = 5000;
    std::error_code error;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder, error), end; !error && entry != end && ++entries < most_entries;
         entry.increment(error)) {
        if (has_sql_extension(entry->path()) || (entry.depth() == 0 && is_repository(entry->path()))) {
            return true;
        }
        if (entry.depth() == deepest || is_skipped_folder(entry->path())) {
            entry.disable_recursion_pending();
        }
    }
    return is_repository(folder);
}

} // namespace sweepscope::formats
