#include "core/base/file_stamp.h"

#include "core/base/files.h"

#include <fmt/format.h>

#include <set>

namespace sweepscope {
namespace {

namespace fs = std::filesystem;

FileStamp stamp_of_file(const fs::path& path) {
    std::error_code ignored; // the values that stand for failure make a stamp too
    return std::hash<std::string>{}(fmt::format("{} {} {}", to_utf8(path), fs::file_size(path, ignored),
                                                fs::last_write_time(path, ignored).time_since_epoch().count()));
}

/// A sum, since a folder is listed in no fixed order. `seen` keeps a link from leading round in a circle.
FileStamp stamp_of_folder(const fs::path& folder, std::set<fs::path>& seen) {
    std::error_code error;
    FileStamp stamp = 0;
    if (!seen.insert(fs::canonical(folder, error)).second) {
        return stamp;
    }
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        std::error_code ignored;
        if (entry->is_directory(ignored)) {
            stamp += entry->path().filename() == ".git" ? 0 : stamp_of_folder(entry->path(), seen);
        } else if (has_input_extension(entry->path())) {
            stamp += stamp_of_file(entry->path());
        }
    }
    return stamp;
}

} // namespace

FileStamp stamp_of(const Paths& paths) {
    FileStamp stamp = 0;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        std::set<fs::path> seen;
        stamp += fs::is_directory(path, ignored) ? stamp_of_folder(path, seen) : stamp_of_file(path);
    }
    return stamp;
}

} // namespace sweepscope
