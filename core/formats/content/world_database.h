// A WorldDatabase is a source of the server's rows. Everything that uses them goes through this interface.
#pragma once

#include "core/formats/content/rows.h"

#include <memory>

namespace sweepscope {
class Progress;
} // namespace sweepscope

namespace sweepscope::formats {

struct SqlWarning {
    /// It names the file and the line.
    std::string message;
    /// A file that may hold instances could not be read.
    bool instances_lost = false;

    bool operator==(const SqlWarning&) const = default;
};

struct DatabaseListing {
    InstanceRows rows;
    /// In the order stated.
    std::vector<std::shared_ptr<const Weenie>> weenies;
};

/// Its members may be called from any thread, and their answers do not depend on the order of the calls.
class WorldDatabase {
public:
    virtual ~WorldDatabase() = default;

    /// Those that may have instances, ascending.
    virtual std::vector<LandblockId> landblocks() const = 0;
    virtual InstanceRows instances_in(LandblockId landblock) const = 0;
    /// Null if there is none.
    virtual std::shared_ptr<const Weenie> weenie(Wcid wcid) const = 0;
    /// The weenies whose label holds `text`, whatever its letter case. Ascending.
    virtual std::vector<Wcid> weenies_named(std::string_view text) const = 0;
    /// Every instance and link; and every weenie if `with_weenies`, which takes far longer.
    virtual DatabaseListing list_all(bool with_weenies, Progress& progress) const = 0;
    /// About what has been read so far.
    virtual std::vector<SqlWarning> warnings() const = 0;
};

} // namespace sweepscope::formats
