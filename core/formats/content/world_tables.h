// The tables as scripts leave them. A later row replaces an earlier one with the same key, and takes the later place.
#pragma once

#include "core/formats/content/sql_script.h"

#include <memory>
#include <set>
#include <unordered_map>

namespace sweepscope::formats {

class InstanceTable {
public:
    void apply(const InstanceChange& change);
    void apply(const SqlScript& script);

    std::vector<LandblockId> landblocks() const;
    InstanceRows rows_in(LandblockId landblock) const;
    InstanceRows rows() const;

private:
    void erase_row(ObjectId guid);
    void erase_links_from(ObjectId parent);
    /// As the database's foreign key does, this deletes the links of which it is the parent.
    void erase_with_links(ObjectId guid);

    std::uint64_t next_place_ = 0;
    std::map<LandblockId, std::map<std::uint64_t, Instance>> by_landblock_;
    std::unordered_map<ObjectId, std::pair<LandblockId, std::uint64_t>> places_;
    std::map<ObjectId, std::set<ObjectId>> children_;
    std::map<ObjectId, std::set<ObjectId>> parents_;
};

class WeenieTable {
public:
    void apply(const WeenieChange& change);

    /// Null unless the table `weenie` has its row.
    std::shared_ptr<const Weenie> find(Wcid wcid) const;
    /// In the order stated.
    std::vector<std::shared_ptr<const Weenie>> rows() const;

private:
    struct Entry {
        std::shared_ptr<Weenie> weenie = std::make_shared<Weenie>();
        std::optional<std::uint64_t> place;
    };

    std::uint64_t next_place_ = 0;
    std::map<Wcid, Entry> entries_;
};

} // namespace sweepscope::formats
