#include "core/model/scenario/world_files.h"

#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/base/text.h"

namespace sweepscope {
namespace {

/// Not the folder whole: it may be the game's, or a user's home.
Paths files_beside_dats(const WorldSource& source) {
    namespace fs = std::filesystem;
    std::error_code error;
    const fs::path given = source.dats.empty() ? demo_world_directory() : source.dats;
    const fs::path folder = fs::is_directory(given, error) ? given : fs::absolute(given, error).parent_path();
    Paths files{folder / "scenes.json"};
    if (!fs::is_directory(given, error)) {
        files.push_back(given);
    }
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (equals_ignoring_case(to_utf8(entry->path().extension()), ".dat")) {
            files.push_back(entry->path());
        }
    }
    return files;
}

} // namespace

WorldStamp stamp_of(const WorldSource& source) {
    Paths records = source.use_dats ? files_beside_dats(source) : Paths();
    records.insert(records.end(), {source.dumps, source.scenes});
    return {stamp_of(records), stamp_of(source.sql)};
}

std::shared_ptr<const OpenedWorld> reopen_world(const WorldSource& source, std::shared_ptr<const OpenedWorld> previous,
                                                const WorldStamp& stamp, Progress& progress) {
    const WorldStamp now = stamp_of(previous->source);
    if (now == stamp && previous->source == source) {
        return previous;
    }
    OpenedWorld lent = *previous;
    if (now.sql != stamp.sql) {
        lent.source.sql.clear();
    }
    return open_world(source, now.records == stamp.records ? &lent : nullptr, &progress);
}

} // namespace sweepscope
