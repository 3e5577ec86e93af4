#include "core/model/scenario/world_files.h"

#include "core/base/error.h"
#include "core/base/folders.h"

namespace sweepscope {

Paths dat_files(const WorldSource& source) {
    if (!source.use_dats) {
        return {};
    }
    const std::filesystem::path given = dats_path(source);
    try {
        Paths files = files_in(dats_folder(source), ".dat");
        // A dat that is named by itself may have any name.
        if (is_dat(given) && extension_of(given) != ".dat") {
            files.push_back(given);
        }
        return files;
    } catch (const Error&) {
        return {}; // the folder is gone, and whoever opens the world again says so
    }
}

WorldStamp stamp_of(const WorldSource& source) {
    Paths records = dat_files(source);
    records.insert(records.end(), {source.dumps, scenes_path(source)});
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
