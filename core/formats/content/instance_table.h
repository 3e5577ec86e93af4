// The instances and their links as a database would hold them. A row's key is its guid and its layer.
#pragma once

#include "core/formats/content/sql_script.h"

namespace sweepscope::formats {

class InstanceTable {
public:
    /// Null if there is none. It lasts until the next change.
    const Instance* find(ObjectId guid, const Variation& layer) const;
    /// In whichever layer has one.
    const Instance* find_any(ObjectId guid) const;

    /// It replaces any row with its key, and comes last in the order.
    void put(Instance row);
    /// False, with nothing done, if the link is there and may not be replaced.
    bool put(InstanceLink link, bool replaces);
    void add_repeated(Instance row) { repeated_[row.cell.landblock()].push_back(std::move(row)); }

    /// The rows that the filter picks.
    std::vector<Instance> picked(const SqlFilter& filter) const;
    /// `after` takes the place of `before` in the order.
    void update(const Instance& before, Instance after);
    /// As the database's foreign key does, this deletes the links of which it is the parent.
    void erase(const Instance& row);
    /// Gives the links that were deleted.
    std::vector<InstanceLink> erase_links(const SqlFilter& filter);

    std::vector<LandblockId> landblocks() const;
    InstanceRows rows_in(LandblockId landblock) const;
    InstanceRows rows() const;

private:
    using Key = std::pair<ObjectId, Variation>;
    using LinkKey = std::tuple<ObjectId, ObjectId, Variation>;

    struct Place {
        LandblockId landblock;
        std::uint64_t order = 0;
    };

    const Instance& at(const Place& place) const { return by_landblock_.at(place.landblock).at(place.order); }
    void put(Instance row, std::uint64_t order);
    void erase_row(const Key& key);
    void erase_link(const InstanceLink& link);
    std::vector<InstanceLink> links_from(ObjectId parent) const;
    std::vector<InstanceLink> links_to(ObjectId child) const;

    std::uint64_t next_order_ = 0;
    std::map<LandblockId, std::map<std::uint64_t, Instance>> by_landblock_;
    std::map<Key, Place> places_;
    std::map<LinkKey, InstanceLink> links_;
    std::set<LinkKey> links_by_child_; // each with its child first
    std::map<LandblockId, std::vector<Instance>> repeated_;
};

} // namespace sweepscope::formats
