#include "core/formats/content/world_tables.h"

#include "core/base/overloaded.h"

#include <algorithm>

namespace sweepscope::formats {

void InstanceTable::apply(const InstanceChange& change) {
    const Overloaded visitor{[this](const Instance& row) {
                                 erase_row(row.guid);
                                 places_[row.guid] = {row.cell.landblock(), next_place_};
                                 by_landblock_[row.cell.landblock()][next_place_++] = row;
                             },
                             [this](const InstanceLink& link) {
                                 children_[link.parent].insert(link.child);
                                 parents_[link.child].insert(link.parent);
                             },
                             [this](const DeleteInstance& deletion) { erase_with_links(deletion.guid); },
                             [this](const DeleteLinksFrom& deletion) { erase_links_from(deletion.parent); },
                             [this](const DeleteLandblock& deletion) {
                                 for (const Instance& row : rows_in(deletion.landblock).instances) {
                                     erase_with_links(row.guid);
                                 }
                             }};
    std::visit(visitor, change);
}

void InstanceTable::apply(const SqlScript& script) {
    for (const InstanceChange& change : script.instance_changes) {
        apply(change);
    }
}

void InstanceTable::erase_row(ObjectId guid) {
    if (const auto erased = places_.extract(guid)) {
        const auto [landblock, place] = erased.mapped();
        by_landblock_[landblock].erase(place);
        if (by_landblock_[landblock].empty()) {
            by_landblock_.erase(landblock);
        }
    }
}

void InstanceTable::erase_with_links(ObjectId guid) {
    erase_row(guid);
    erase_links_from(guid);
}

void InstanceTable::erase_links_from(ObjectId parent) {
    if (const auto erased = children_.extract(parent)) {
        for (const ObjectId child : erased.mapped()) {
            parents_[child].erase(parent);
        }
    }
}

std::vector<LandblockId> InstanceTable::landblocks() const {
    std::vector<LandblockId> ids;
    ids.reserve(by_landblock_.size());
    for (const auto& [id, rows] : by_landblock_) {
        ids.push_back(id);
    }
    return ids;
}

InstanceRows InstanceTable::rows_in(LandblockId landblock) const {
    const auto found = by_landblock_.find(landblock);
    if (found == by_landblock_.end()) {
        return {};
    }
    InstanceRows result;
    std::set<InstanceLink> links;
    for (const auto& [place, row] : found->second) {
        result.instances.push_back(row);
        if (const auto children = children_.find(row.guid); children != children_.end()) {
            for (const ObjectId child : children->second) {
                links.insert({row.guid, child});
            }
        }
        if (const auto parents = parents_.find(row.guid); parents != parents_.end()) {
            for (const ObjectId parent : parents->second) {
                links.insert({parent, row.guid});
            }
        }
    }
    result.links.assign(links.begin(), links.end());
    return result;
}

InstanceRows InstanceTable::rows() const {
    std::map<std::uint64_t, const Instance*> ordered;
    for (const auto& [id, rows] : by_landblock_) {
        for (const auto& [place, row] : rows) {
            ordered[place] = &row;
        }
    }
    InstanceRows result;
    for (const auto& [place, row] : ordered) {
        result.instances.push_back(*row);
    }
    for (const auto& [parent, children] : children_) {
        for (const ObjectId child : children) {
            result.links.push_back({parent, child});
        }
    }
    return result;
}

void WeenieTable::apply(const WeenieChange& change) {
    Entry& entry = entries_[change.wcid];
    Weenie& weenie = *entry.weenie;
    const auto set_property = [&weenie](const WeenieProperty& property) {
        std::visit(Overloaded{[&](std::int32_t value) { weenie.ints[property.number] = value; },
                              [&](bool value) { weenie.bools[property.number] = value; },
                              [&](double value) { weenie.floats[property.number] = value; },
                              [&](DatId value) { weenie.data_ids[property.number] = value; }},
                   property.value);
    };
    std::visit(Overloaded{[&](const DeleteWeenie&) { entries_.erase(change.wcid); },
                          [&](const WeenieRow& row) {
                              weenie.wcid = change.wcid;
                              weenie.class_name = row.class_name;
                              weenie.type = row.type;
                              entry.place = next_place_++;
                          },
                          set_property, [&](const WeenieName& row) { weenie.name = row.name; },
                          [&](const AnimPartRow& row) { weenie.anim_parts[row.part] = row.gfx_obj; },
                          [&](const GeneratorRow&) { weenie.is_generator = true; }},
               change.what);
}

std::shared_ptr<const Weenie> WeenieTable::find(Wcid wcid) const {
    const auto found = entries_.find(wcid);
    return found != entries_.end() && found->second.place ? found->second.weenie : nullptr;
}

std::vector<std::shared_ptr<const Weenie>> WeenieTable::rows() const {
    std::map<std::uint64_t, std::shared_ptr<const Weenie>> ordered;
    for (const auto& [wcid, entry] : entries_) {
        if (entry.place) {
            ordered[*entry.place] = entry.weenie;
        }
    }
    std::vector<std::shared_ptr<const Weenie>> result;
    result.reserve(ordered.size());
    for (const auto& [place, weenie] : ordered) {
        result.push_back(weenie);
    }
    return result;
}

} // namespace sweepscope::formats
