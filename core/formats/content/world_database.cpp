#include "core/formats/content/world_database.h"

namespace sweepscope::formats {

InstanceRows WorldDatabase::instances_in(LandblockId landblock) const {
    InstanceRows rows = rows_in(landblock);
    const auto is_of_another_layer = [this](const Instance& row) { return row.variation != layer_; };
    std::erase_if(rows.instances, is_of_another_layer);
    std::erase_if(rows.repeated, is_of_another_layer);
    std::erase_if(rows.links, [this](const InstanceLink& link) { return !link.holds_in(layer_); });
    return rows;
}

} // namespace sweepscope::formats
