#include "core/formats/content/change_index.h"

#include "core/base/overloaded.h"
#include "core/formats/content/world_tables.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

template <class Key, class Value>
void append_listed(const std::map<Key, std::vector<Value>>& lists, const Key& key, std::vector<Value>& all) {
    if (const auto found = lists.find(key); found != lists.end()) {
        all.insert(all.end(), found->second.begin(), found->second.end());
    }
}

} // namespace

void ChangeIndex::add(std::size_t rank, std::shared_ptr<const SqlScript> script) {
    for (const InstanceChange& change : script->instance_changes) {
        const auto list_under = [&](ObjectId guid) { by_guid_[guid].emplace_back(rank, &change); };
        std::visit(Overloaded{[&](const Instance& row) {
                                  guids_in_[row.cell.landblock()].push_back(row.guid);
                                  list_under(row.guid);
                              },
                              [&](const InstanceLink& link) {
                                  parents_of_[link.child].push_back(link.parent);
                                  list_under(link.parent);
                              },
                              [&](const DeleteInstance& deletion) { list_under(deletion.guid); },
                              [&](const DeleteLinksFrom& deletion) { list_under(deletion.parent); },
                              [&](const DeleteLandblock&) { landblock_deletions_.emplace_back(rank, &change); }},
                   change);
    }
    for (const WeenieChange& change : script->weenie_changes) {
        by_wcid_[change.wcid].emplace_back(rank, &change);
    }
    scripts_.push_back(std::move(script));
}

// Those that were ever in the landblock, and those that were ever their parents, wherever they are.
std::set<ObjectId> ChangeIndex::deciding_guids(std::span<const ChangeIndex* const> indexes, LandblockId landblock) {
    std::vector<ObjectId> stated;
    for (const ChangeIndex* index : indexes) {
        append_listed(index->guids_in_, landblock, stated);
    }
    std::set<ObjectId> guids(stated.begin(), stated.end());
    std::vector<ObjectId> parents;
    for (const ChangeIndex* index : indexes) {
        for (const ObjectId guid : guids) {
            append_listed(index->parents_of_, guid, parents);
        }
    }
    guids.insert(parents.begin(), parents.end());
    return guids;
}

InstanceRows ChangeIndex::rows_in(std::span<const ChangeIndex* const> indexes, LandblockId landblock) {
    const std::set<ObjectId> guids = deciding_guids(indexes, landblock);
    Ranked<InstanceChange> changes;
    for (const ChangeIndex* index : indexes) {
        std::ranges::copy(index->landblock_deletions_, std::back_inserter(changes));
        for (const ObjectId guid : guids) {
            append_listed(index->by_guid_, guid, changes);
        }
    }
    std::ranges::sort(changes);
    InstanceTable table;
    for (const auto& [rank, change] : changes) {
        table.apply(*change);
    }
    return table.rows_in(landblock);
}

std::shared_ptr<const Weenie> ChangeIndex::weenie(std::span<const ChangeIndex* const> indexes, Wcid wcid) {
    Ranked<WeenieChange> changes;
    for (const ChangeIndex* index : indexes) {
        append_listed(index->by_wcid_, wcid, changes);
    }
    std::ranges::sort(changes);
    WeenieTable table;
    for (const auto& [rank, change] : changes) {
        table.apply(*change);
    }
    return table.find(wcid);
}

} // namespace sweepscope::formats
