#include "core/formats/content/world_tables.h"

#include "core/base/text.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

void assign_instance(Instance& row, const RowValues& values) {
    assign_place(values, row.cell, row.origin, row.rotation);
    row.wcid = values.lists(Column::Named) ? values.bits(Column::Named) : row.wcid;
    row.is_link_child = values.lists(Column::IsLinkChild) ? values.bits(Column::IsLinkChild) != 0 : row.is_link_child;
    row.variation = values.lists(Column::Layer) ? values.layer() : row.variation;
    if (row.others.empty()) {
        row.others = values.others;
        return;
    }
    for (const auto& other : values.others) {
        std::erase_if(row.others, [&other](const auto& old) { return equals_ignoring_case(old.first, other.first); });
        row.others.push_back(other);
    }
}

} // namespace

Instance instance_of(const RowValues& values) {
    Instance row{{values.bits(Column::Guid)}};
    assign_instance(row, values);
    return row;
}

InstanceLink link_of(const RowValues& values) {
    return {{values.bits(Column::Guid)}, {values.bits(Column::Child)}, values.layer(), values.others};
}

void WorldTables::begin_file(ContentFile file) {
    files_.push_back(std::make_shared<ContentFile>(std::move(file)));
    created_.clear();
    refused_weenies_.clear();
}

void WorldTables::apply_sql(std::string_view text) {
    read_world_sql(text, file().name, *this);
}

void WorldTables::put_landblock(LandblockId landblock, InstanceRows rows) {
    change(Table::Instance, {{{Column::Landblock, {landblock.value}}, {Column::Layer, {std::nullopt}}}}, nullptr, 0);
    for (Instance& row : rows.instances) {
        row.source = source_at(row.source.line);
        if (!insert_instance(row, false)) {
            instances_.add_repeated(std::move(row));
        }
    }
    for (InstanceLink& link : rows.links) {
        link.source = source_at(0);
        insert_link(std::move(link), true);
    }
}

void WorldTables::put_weenie(Weenie weenie) {
    ++applied_;
    file().weenies.insert(weenie.wcid);
    for (GeneratorRow& row : weenie.generated) {
        row.place.source = source_at(row.place.source.line);
    }
    if (weenie.destination) {
        weenie.destination->source = source_at(weenie.destination->source.line);
    }
    weenies_.put(std::move(weenie));
}

std::optional<Instance> WorldTables::instance(ObjectId guid) const {
    const Instance* own = instances_.find(guid, layer());
    const Instance* found = own ? own : instances_.find_any(guid);
    return found ? std::optional(*found) : std::nullopt;
}

std::vector<Wcid> WorldTables::weenies_named(std::string_view text) const {
    const std::string lower = to_lower(text);
    std::vector<Wcid> wcids;
    for (const auto& weenie : weenies_.rows()) {
        if (to_lower(weenie->label()).find(lower) != std::string::npos) {
            wcids.push_back(weenie->wcid);
        }
    }
    std::ranges::sort(wcids);
    return wcids;
}

bool WorldTables::insert(Table table, const SqlRow& row, bool replaces) {
    ++applied_;
    const RowValues& values = row.values;
    if (table == Table::Instance) {
        Instance instance = instance_of(values);
        instance.source = source_at(row.line);
        return insert_instance(std::move(instance), replaces);
    }
    if (table == Table::PointOfInterest) {
        points_of_interest_[to_lower(values.text())] = values.bits(Column::Named);
        return true;
    }
    replaces = replaces || created_.contains(table);
    if (table == Table::Link) {
        InstanceLink link = link_of(values);
        link.source = source_at(row.line);
        return insert_link(std::move(link), replaces);
    }
    const Wcid wcid = values.bits(Column::Owner);
    file().weenies.insert(wcid);
    return refused_weenies_.contains(wcid) || weenies_.insert(table, values, source_at(row.line), replaces);
}

bool WorldTables::insert_instance(Instance row, bool replaces) {
    file().landblocks.insert(row.cell.landblock());
    if (const Instance* old = instances_.find(row.guid, row.variation)) {
        // A dump begins by dropping the table, so it cannot clash with what other files had put there.
        if (!replaces && !(created_.contains(Table::Instance) && old->source.file != row.source.file)) {
            return false;
        }
        file().landblocks.insert(old->cell.landblock());
        row.source.replaced_a_row = true;
    }
    instances_.put(std::move(row));
    return true;
}

bool WorldTables::insert_link(InstanceLink link, bool replaces) {
    touch(link);
    return instances_.put(std::move(link), replaces);
}

void WorldTables::touch(const InstanceLink& link) {
    if (const Instance* child = instances_.find_any(link.child)) {
        file().landblocks.insert(child->cell.landblock());
    }
}

void WorldTables::refuse(const SqlTable& table, const SqlRow& row) {
    if (table.id == Table::Instance) {
        Instance instance = instance_of(row.values);
        instance.source = source_at(row.line);
        instances_.add_repeated(std::move(instance));
        return;
    }
    if (table.id == Table::Weenie) { // and so its properties are not reported one by one
        refused_weenies_.insert(row.values.bits(Column::Owner));
    }
    skip(fmt::format("{}: this row of {} is left out: its key is already there, so a database refuses it. Delete the "
                     "earlier one first",
                     source_at(row.line).describe(), table.name));
}

void WorldTables::change(Table table, const SqlFilter& filter, const RowValues* changes, std::uint32_t line) {
    ++applied_;
    const RowSource source{files_.back(), line, true};
    if (table == Table::Instance) {
        change_instances(filter, changes, source);
    } else if (table == Table::Link) {
        std::ranges::for_each(instances_.erase_links(filter), [this](const InstanceLink& link) { touch(link); });
    }
    for (const std::string& name : filter.names) {
        if (points_of_interest_.erase(name) > 0 && changes) {
            points_of_interest_[name] = changes->bits(Column::Named);
        }
    }
    for (const Wcid wcid : filter.keys(Column::Owner)) {
        file().weenies.insert(wcid);
        refused_weenies_.erase(wcid);
        weenies_.change(table, wcid, filter, changes, source);
    }
}

void WorldTables::change_instances(const SqlFilter& filter, const RowValues* changes, const RowSource& source) {
    for (const Instance& row : instances_.picked(filter)) {
        file().landblocks.insert(row.cell.landblock());
        if (!changes) {
            instances_.erase(row);
            continue;
        }
        Instance after = row;
        assign_instance(after, *changes);
        after.source = source;
        file().landblocks.insert(after.cell.landblock());
        instances_.update(row, std::move(after));
    }
}

void WorldTables::create(Table table) {
    created_.insert(table);
    file().is_editable = false;
    is_complete_ = is_complete_ || table == Table::Weenie;
}

} // namespace sweepscope::formats
