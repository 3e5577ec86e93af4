#include "core/formats/content/checkout.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <ranges>
#include <set>

namespace sweepscope::formats {
namespace {

namespace fs = std::filesystem;

bool has_folder(const fs::path& parent, const fs::path& child) {
    std::error_code error;
    return fs::is_directory(parent / child, error);
}

bool is_base_repository(const fs::path& path) {
    return has_folder(path, "Database/3-Core");
}

bool has_known_layout(const fs::path& path) {
    return is_base_repository(path) || has_folder(path, "Database/Patches") || has_folder(path, "json/weenies") ||
           has_folder(path, "json/landblocks");
}

ContentRoot content_root(const fs::path& path) {
    std::error_code error;
    ContentRoot root{path, fs::is_directory(path, error), path.filename() == "3-Core"};
    if (!root.is_folder) {
        root.files = {{path, real_path_of(path)}};
        return root;
    }
    FolderContents contents = files_below(path);
    if (!contents.fault.empty()) {
        fail("{}", contents.fault);
    }
    const std::size_t root_length = to_utf8(path).size();
    std::map<std::pair<bool, std::string>, FoundFile> in_order;
    for (FoundFile& file : contents.files) {
        const std::string name = to_utf8(file.path).substr(root_length);
        // A link that leads nowhere may have led to a folder of content, so it is kept, to be reported.
        if (has_content_extension(name) || (!file.path.has_extension() && !fs::exists(file.path, error))) {
            root.is_complete = root.is_complete || std::ranges::count(path_from_utf8(name), "3-Core") > 0;
            in_order[application_order(name)] = std::move(file);
        }
    }
    std::ranges::move(std::views::values(in_order), std::back_inserter(root.files));
    if (root.files.empty()) {
        fail("{}: there is no .sql or .json file in this folder", to_utf8(path));
    }
    return root;
}

} // namespace

bool has_content_extension(std::string_view name) {
    const std::string lower = to_lower(name);
    std::string_view bare = lower;
    for (const std::string_view packing : {".gz", ".zip", ".7z", ".bz2", ".xz", ".zst"}) {
        bare.remove_suffix(bare.ends_with(packing) ? packing.size() : 0);
    }
    return bare.ends_with(".sql") || bare.ends_with(".json");
}

std::pair<bool, std::string> application_order(std::string_view name) {
    const std::size_t slash = name.find_last_of("/\\");
    const std::string folders = to_lower(name.substr(0, slash == std::string_view::npos ? 0 : slash));
    return {folders.find("patch") != std::string::npos, std::string(name)};
}

std::vector<ContentRoot> find_content(std::span<const fs::path> paths) {
    std::vector<fs::path> ordered(paths.begin(), paths.end());
    std::ranges::stable_partition(ordered, is_base_repository);
    std::vector<ContentRoot> roots;
    std::ranges::transform(ordered, std::back_inserter(roots), content_root);
    // A file that is named again later is meant to override what lies between.
    std::set<fs::path::string_type> seen;
    for (ContentRoot& root : std::views::reverse(roots)) {
        std::erase_if(root.files,
                      [&seen](const FoundFile& file) { return !seen.insert(file.real_path.native()).second; });
    }
    std::erase_if(roots, [](const ContentRoot& root) { return root.files.empty(); });
    return roots;
}

bool is_sql_folder(const fs::path& folder) {
    // Deep enough for the weenies of a repository beside another, and bounded so that any folder answers at once.
    constexpr int deepest = 7;
    constexpr std::size_t most_entries = 5000;
    std::error_code error;
    std::size_t entries = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::follow_directory_symlink, error), end;
         !error && entry != end && ++entries < most_entries; entry.increment(error)) {
        const std::string name = to_lower(to_utf8(entry->path().filename()));
        if ((has_content_extension(name) && name.find(".sql") != std::string::npos) ||
            (entry.depth() == 0 && has_known_layout(entry->path()))) {
            return true;
        }
        if (entry.depth() == deepest || is_version_control(entry->path())) {
            entry.disable_recursion_pending();
        }
    }
    return has_known_layout(folder);
}

} // namespace sweepscope::formats
