// The files that a world is read from, and whether they have changed since.
#pragma once

#include "core/base/file_stamp.h"
#include "core/model/scenario/world_source.h"

namespace sweepscope {

/// Not their folder whole: it may be the game's, or a user's home.
Paths dat_files(const WorldSource& source);

/// In two parts, so that saving SQL does not cost the reopening of the dats.
struct WorldStamp {
    /// The dats, the dumps and the scenes file.
    FileStamp records = 0;
    FileStamp sql = 0;

    bool operator==(const WorldStamp&) const = default;
};

WorldStamp stamp_of(const WorldSource& source);

/// As open_world, but `previous` lends only what is still on disk as it was when `stamp` was taken of its source.
/// Returns `previous` itself if that is all of it, and its source is `source`.
std::shared_ptr<const OpenedWorld> reopen_world(const WorldSource& source, std::shared_ptr<const OpenedWorld> previous,
                                                const WorldStamp& stamp, Progress& progress);

} // namespace sweepscope
