// An InstanceEdit moves, adds or deletes one instance. Edits can be laid over a database before they are saved.
#pragma once

#include "core/formats/content/world_database.h"

namespace sweepscope::formats {

struct InstanceEdit {
    /// None for a new instance.
    std::optional<Instance> before;
    /// None for one that is deleted.
    std::optional<Instance> after;

    const Instance& row() const { return after ? *after : *before; }

    bool operator==(const InstanceEdit&) const = default;
};

/// The row at another position. Whatever would be written as it already is stays exactly so.
Instance moved_instance(Instance row, const Position& position);

/// The database as it would be with these edits.
std::shared_ptr<const WorldDatabase> with_edits(std::shared_ptr<const WorldDatabase> database,
                                                std::vector<InstanceEdit> edits);

} // namespace sweepscope::formats
