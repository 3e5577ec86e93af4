#include "core/base/folders.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>
#include <map>
#include <set>

namespace sweepscope {
namespace {

namespace fs = std::filesystem;

std::string listing_fault(const fs::path& folder, const std::error_code& error) {
    return fmt::format("{}: cannot be opened: {}", to_utf8(folder), error.message());
}

} // namespace

bool is_version_control(const fs::path& folder) {
    return folder.filename() == ".git" || folder.filename() == ".svn" || folder.filename() == ".hg";
}

FolderContents files_below(const fs::path& folder) {
    FolderContents contents;
    std::set<fs::path> entered;
    std::size_t entries = 0;
    // Taken in order, so that of several ways to one folder the same is always used.
    for (std::map<fs::path, fs::path> pending{{folder, real_path_of(folder)}}; !pending.empty();) {
        const auto next = pending.extract(pending.begin());
        if (!entered.insert(next.mapped()).second) {
            continue;
        }
        std::error_code error;
        std::error_code unknown;
        for (fs::directory_iterator entry(next.key(), error), end; !error && entry != end; entry.increment(error)) {
            if (++entries > folder_entry_limit) {
                return {{}, fmt::format("{}: it has more than {} files and folders", to_utf8(folder), entries - 1)};
            }
            const fs::path& path = entry->path();
            fs::path real = entry->is_symlink(unknown) ? real_path_of(path) : next.mapped() / path.filename();
            if (!entry->is_directory(unknown)) {
                contents.files.push_back({path, std::move(real)});
            } else if (!is_version_control(path)) {
                pending.emplace(path, std::move(real));
            }
        }
        contents.fault = error ? listing_fault(next.key(), error) : contents.fault;
    }
    std::ranges::sort(contents.files, {}, &FoundFile::path);
    return contents;
}

Paths files_in(const fs::path& folder, std::string_view extension) {
    Paths files;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end; entry.increment(error)) {
        if (std::error_code unknown; extension_of(entry->path()) == extension && entry->is_regular_file(unknown)) {
            files.push_back(entry->path());
        }
    }
    if (error) {
        fail("{}", listing_fault(folder, error));
    }
    std::ranges::sort(files);
    return files;
}

} // namespace sweepscope
