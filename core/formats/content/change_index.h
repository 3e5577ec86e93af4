// A ChangeIndex finds, among the changes of many scripts, the few that decide one landblock's rows or one weenie.
#pragma once

#include "core/formats/content/sql_script.h"

#include <memory>
#include <set>
#include <span>

namespace sweepscope::formats {

class ChangeIndex {
public:
    /// Scripts take effect in the order of their ranks, whichever index holds them.
    void add(std::size_t rank, std::shared_ptr<const SqlScript> script);

    // What the tables would hold if every script of the indexes were applied.
    static InstanceRows rows_in(std::span<const ChangeIndex* const> indexes, LandblockId landblock);
    static std::shared_ptr<const Weenie> weenie(std::span<const ChangeIndex* const> indexes, Wcid wcid);

private:
    /// A script's changes lie in file order, so these sort into the order of their effect.
    template <class Change>
    using Ranked = std::vector<std::pair<std::size_t, const Change*>>;

    static std::set<ObjectId> deciding_guids(std::span<const ChangeIndex* const> indexes, LandblockId landblock);

    std::vector<std::shared_ptr<const SqlScript>> scripts_;
    std::map<LandblockId, std::vector<ObjectId>> guids_in_;
    std::map<ObjectId, std::vector<ObjectId>> parents_of_;
    /// A link is under its parent, which takes it along when it is deleted.
    std::map<ObjectId, Ranked<InstanceChange>> by_guid_;
    Ranked<InstanceChange> landblock_deletions_;
    std::map<Wcid, Ranked<WeenieChange>> by_wcid_;
};

} // namespace sweepscope::formats
