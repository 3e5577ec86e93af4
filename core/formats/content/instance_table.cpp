#include "core/formats/content/instance_table.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

bool admits_layer(const SqlFilter& filter, const Variation& layer) {
    return filter.admits(Column::Layer, layer ? std::optional(static_cast<std::uint32_t>(*layer)) : std::nullopt);
}

} // namespace

const Instance* InstanceTable::find(ObjectId guid, const Variation& layer) const {
    const auto found = places_.find({guid, layer});
    return found == places_.end() ? nullptr : &at(found->second);
}

const Instance* InstanceTable::find_any(ObjectId guid) const {
    const auto found = places_.lower_bound({guid, std::nullopt});
    return found == places_.end() || found->first.first != guid ? nullptr : &at(found->second);
}

void InstanceTable::put(Instance row) {
    put(std::move(row), next_order_++);
}

void InstanceTable::put(Instance row, std::uint64_t order) {
    const Key key{row.guid, row.variation};
    const LandblockId landblock = row.cell.landblock();
    erase_row(key);
    places_[key] = {landblock, order};
    by_landblock_[landblock][order] = std::move(row);
}

bool InstanceTable::put(InstanceLink link, bool replaces) {
    const LinkKey key = link.key();
    if (!links_by_child_.emplace(link.child, link.parent, link.variation).second && !replaces) {
        return false;
    }
    links_[key] = std::move(link);
    return true;
}

std::vector<Instance> InstanceTable::picked(const SqlFilter& filter) const {
    std::vector<Instance> rows;
    const auto consider = [&](const Instance& row) {
        if (filter.admits(Column::Landblock, row.cell.landblock().value) && admits_layer(filter, row.variation) &&
            filter.admits(Column::Named, row.wcid)) {
            rows.push_back(row);
        }
    };
    for (const std::uint32_t guid : filter.keys(Column::Guid)) {
        for (auto place = places_.lower_bound({{guid}, std::nullopt});
             place != places_.end() && place->first.first.value == guid; ++place) {
            consider(at(place->second));
        }
    }
    if (!filter.values.contains(Column::Guid)) {
        for (const std::uint32_t landblock : filter.keys(Column::Landblock)) {
            if (const auto found = by_landblock_.find({static_cast<std::uint16_t>(landblock)});
                found != by_landblock_.end()) {
                std::ranges::for_each(found->second, consider, [](const auto& entry) -> auto& { return entry.second; });
            }
        }
    }
    return rows;
}

void InstanceTable::update(const Instance& before, Instance after) {
    if (const auto found = places_.find({before.guid, before.variation}); found != places_.end()) {
        const std::uint64_t order = found->second.order;
        erase_row({before.guid, before.variation});
        put(std::move(after), order);
    }
}

void InstanceTable::erase(const Instance& row) {
    erase_row({row.guid, row.variation});
    const bool lives_on = find_any(row.guid) != nullptr;
    for (const InstanceLink& link : links_from(row.guid)) {
        if (!lives_on || link.variation == row.variation) {
            erase_link(link);
        }
    }
}

std::vector<InstanceLink> InstanceTable::erase_links(const SqlFilter& filter) {
    const bool by_parent = filter.values.contains(Column::Guid);
    std::vector<InstanceLink> erased;
    for (const std::uint32_t guid : filter.keys(by_parent ? Column::Guid : Column::Child)) {
        for (InstanceLink& link : by_parent ? links_from({guid}) : links_to({guid})) {
            if (filter.admits(Column::Child, link.child.value) && admits_layer(filter, link.variation)) {
                erase_link(link);
                erased.push_back(std::move(link));
            }
        }
    }
    return erased;
}

void InstanceTable::erase_row(const Key& key) {
    if (const auto erased = places_.extract(key)) {
        const auto landblock = by_landblock_.find(erased.mapped().landblock);
        landblock->second.erase(erased.mapped().order);
        if (landblock->second.empty()) {
            by_landblock_.erase(landblock);
        }
    }
}

void InstanceTable::erase_link(const InstanceLink& link) {
    links_by_child_.erase({link.child, link.parent, link.variation});
    links_.erase(link.key());
}

std::vector<InstanceLink> InstanceTable::links_from(ObjectId parent) const {
    std::vector<InstanceLink> links;
    for (auto link = links_.lower_bound({parent, {}, {}}); link != links_.end() && link->second.parent == parent;
         ++link) {
        links.push_back(link->second);
    }
    return links;
}

std::vector<InstanceLink> InstanceTable::links_to(ObjectId child) const {
    std::vector<InstanceLink> links;
    for (auto key = links_by_child_.lower_bound({child, {}, {}});
         key != links_by_child_.end() && std::get<0>(*key) == child; ++key) {
        links.push_back(links_.at({std::get<1>(*key), child, std::get<2>(*key)}));
    }
    return links;
}

std::vector<LandblockId> InstanceTable::landblocks() const {
    std::set<LandblockId> ids;
    for (const auto& [id, rows] : by_landblock_) {
        ids.insert(ids.end(), id);
    }
    for (const auto& [id, rows] : repeated_) {
        ids.insert(id);
    }
    return {ids.begin(), ids.end()};
}

InstanceRows InstanceTable::rows_in(LandblockId landblock) const {
    InstanceRows result;
    if (const auto repeated = repeated_.find(landblock); repeated != repeated_.end()) {
        result.repeated = repeated->second;
    }
    const auto found = by_landblock_.find(landblock);
    if (found == by_landblock_.end()) {
        return result;
    }
    std::set<ObjectId> guids;
    for (const auto& [order, row] : found->second) {
        result.instances.push_back(row);
        guids.insert(row.guid);
    }
    for (const ObjectId guid : guids) {
        std::ranges::move(links_from(guid), std::back_inserter(result.links));
        std::ranges::copy_if(links_to(guid), std::back_inserter(result.links),
                             [&guids](const InstanceLink& link) { return !guids.contains(link.parent); });
    }
    std::ranges::sort(result.links, {}, &InstanceLink::key);
    return result;
}

InstanceRows InstanceTable::rows() const {
    std::vector<std::pair<std::uint64_t, const Instance*>> ordered;
    for (const auto& [id, rows] : by_landblock_) {
        for (const auto& [order, row] : rows) {
            ordered.emplace_back(order, &row);
        }
    }
    std::ranges::sort(ordered);
    InstanceRows result;
    result.instances.reserve(ordered.size());
    for (const auto& [order, row] : ordered) {
        result.instances.push_back(*row);
    }
    for (const auto& [key, link] : links_) {
        result.links.push_back(link);
    }
    for (const auto& [id, rows] : repeated_) {
        std::ranges::copy(rows, std::back_inserter(result.repeated));
    }
    return result;
}

} // namespace sweepscope::formats
