#include "core/base/file_stamp.h"

#include <fmt/format.h>

namespace sweepscope {

FileStamp stamp_of(const Paths& paths) {
    FileStamp stamp = 0;
    for (const std::filesystem::path& file : input_files(paths)) {
        std::error_code ignored; // the values that stand for failure make a stamp too
        stamp += std::hash<std::string>{}(fmt::format("{} {} {}", to_utf8(file), file_size(file, ignored),
                                                      last_write_time(file, ignored).time_since_epoch().count()));
    }
    return stamp;
}

} // namespace sweepscope
