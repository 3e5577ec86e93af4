// A WorldDatabase is a source of the server's rows. Everything that uses them goes through this interface.
#pragma once

#include "core/base/coverage.h"
#include "core/formats/content/rows.h"

namespace sweepscope {
class Progress;
} // namespace sweepscope

namespace sweepscope::formats {

/// Its members may be called from any thread, and their answers do not depend on the order of the calls. Those of a
/// live database throw Error when it cannot be reached.
class WorldDatabase {
public:
    explicit WorldDatabase(const Variation& layer) : layer_(layer) {}
    virtual ~WorldDatabase() = default;

    /// The layer that is spawned.
    const Variation& layer() const { return layer_; }

    /// Those that have instances in any layer, ascending.
    virtual std::vector<LandblockId> landblocks() const = 0;
    /// Of every layer.
    virtual InstanceRows rows_in(LandblockId landblock) const = 0;
    /// Of the layer that is spawned.
    InstanceRows instances_in(LandblockId landblock) const;
    /// Every instance and link of every layer, in the order stated.
    virtual InstanceRows all_rows(Progress& progress) const = 0;
    /// That of the layer that is spawned, or else of any other.
    virtual std::optional<Instance> instance(ObjectId guid) const = 0;

    /// Null if there is none.
    virtual std::shared_ptr<const Weenie> weenie(Wcid wcid) const = 0;
    /// In the order stated.
    virtual std::vector<std::shared_ptr<const Weenie>> all_weenies(Progress& progress) const = 0;
    /// The weenies whose label holds `text`, whatever its letter case. Ascending.
    virtual std::vector<Wcid> weenies_named(std::string_view text) const = 0;
    /// The names of @telepoi in lower case, each with the weenie whose destination it is.
    virtual std::map<std::string, Wcid> points_of_interest() const = 0;

    /// It is a whole world rather than a part or a patch of one, so a weenie that it lacks does not exist.
    virtual bool is_complete() const = 0;
    virtual std::vector<std::shared_ptr<const ContentFile>> files() const = 0;
    /// The files and rows that could not be read.
    virtual Coverage coverage() const = 0;

private:
    Variation layer_;
};

} // namespace sweepscope::formats
