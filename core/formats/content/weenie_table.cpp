#include "core/formats/content/weenie_table.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

void assign(Weenie& weenie, const RowValues& values, const RowSource& /*source*/) {
    weenie.class_name = values.lists(Column::Text) ? values.text() : weenie.class_name;
    weenie.type = values.lists(Column::Value) ? values.bits(Column::Value) : weenie.type;
}

void assign(std::string& name, const RowValues& values, const RowSource& /*source*/) {
    name = values.text();
}

void assign(StatedPlace& place, const RowValues& values, const RowSource& source) {
    assign_place(values, place.cell, place.origin, place.rotation);
    place.source = source;
}

void assign(GeneratorRow& row, const RowValues& values, const RowSource& source) {
    row.child = values.lists(Column::Named) ? values.bits(Column::Named) : row.child;
    row.where_create = values.lists(Column::Value) ? values.bits(Column::Value) : row.where_create;
    assign(row.place, values, source);
}

template <class Value>
Value property_value(const RowValues& values) {
    if constexpr (std::same_as<Value, DatId>) {
        return {values.bits(Column::Value)};
    } else if constexpr (std::same_as<Value, std::int32_t>) {
        return static_cast<std::int32_t>(values.bits(Column::Value));
    } else {
        return static_cast<Value>(values.number(Column::Value));
    }
}

/// One row of an insert. Each call says whether it went in.
struct Insertion {
    const RowValues& values;
    const RowSource& source;
    bool replaces;

    template <class Value>
    bool operator()(std::map<std::uint32_t, Value>& properties) const {
        if (!values.has(Column::Value)) {
            return true;
        }
        const auto [property, is_new] = properties.try_emplace(values.bits(Column::Key));
        if (is_new || replaces) {
            property->second = property_value<Value>(values);
        }
        return is_new || replaces;
    }

    /// Of this table only the property `key` is kept.
    template <class Value>
    bool operator()(std::optional<Value>& property, std::uint32_t key) const {
        if (values.bits(Column::Key) != key || (values.lists(Column::Text) && !values.has(Column::Text))) {
            return true;
        }
        if (property && !replaces) {
            return false;
        }
        assign(property.emplace(), values, source);
        return true;
    }

    bool operator()(std::vector<GeneratorRow>& rows) const {
        assign(rows.emplace_back(), values, source);
        return true;
    }
};

/// An UPDATE, or with no `changes` a DELETE.
struct Alteration {
    const SqlFilter& filter;
    const RowValues* changes;
    const RowSource& source;

    template <class Value>
    void operator()(std::map<std::uint32_t, Value>& properties) const {
        const auto is_picked = [this](const auto& property) { return filter.admits(Column::Key, property.first); };
        if (!changes || !changes->has(Column::Value)) {
            std::erase_if(properties, is_picked);
            return;
        }
        for (auto& property : properties) {
            property.second = is_picked(property) ? property_value<Value>(*changes) : property.second;
        }
    }

    template <class Value>
    void operator()(std::optional<Value>& property, std::uint32_t key) const {
        if (property && filter.admits(Column::Key, key)) {
            changes ? assign(*property, *changes, source) : property.reset();
        }
    }

    void operator()(std::vector<GeneratorRow>& rows) const {
        const auto is_picked = [this](const GeneratorRow& row) { return filter.admits(Column::Named, row.child); };
        if (!changes) {
            std::erase_if(rows, is_picked);
            return;
        }
        for (GeneratorRow& row : rows) {
            if (is_picked(row)) {
                assign(row, *changes, source);
            }
        }
    }
};

/// Calls `work` with the member of a weenie that holds a table's rows.
template <class Work>
auto with_rows_of(Table table, Weenie& weenie, const Work& work) {
    switch (table) {
    case Table::Int:
        return work(weenie.ints);
    case Table::Bool:
        return work(weenie.bools);
    case Table::Float:
        return work(weenie.floats);
    case Table::DataId:
        return work(weenie.data_ids);
    case Table::AnimPart:
        return work(weenie.anim_parts);
    case Table::String:
        return work(weenie.name, name_property);
    case Table::Position:
        return work(weenie.destination, destination_property);
    default:
        return work(weenie.generated);
    }
}

} // namespace

void assign_place(const RowValues& values, CellId& cell, Vec3& origin, Quat& rotation) {
    cell = values.lists(Column::Cell) ? CellId{values.bits(Column::Cell)} : cell;
    for (const auto& [column, number] : {std::pair{Column::OriginX, &origin.x},
                                         {Column::OriginY, &origin.y},
                                         {Column::OriginZ, &origin.z},
                                         {Column::AnglesW, &rotation.w},
                                         {Column::AnglesX, &rotation.x},
                                         {Column::AnglesY, &rotation.y},
                                         {Column::AnglesZ, &rotation.z}}) {
        if (values.has(column)) {
            *number = static_cast<float>(values.number(column));
        }
    }
}

bool WeenieTable::insert(Table table, const RowValues& values, const RowSource& source, bool replaces) {
    const Wcid wcid = values.bits(Column::Owner);
    Entry& entry = entries_[wcid];
    if (table != Table::Weenie) {
        return with_rows_of(table, *entry.weenie, Insertion{values, source, replaces});
    }
    if (entry.order && !replaces) {
        return false;
    }
    if (entry.order) {
        entry = {}; // the old row takes its properties with it
    }
    entry.order = next_order_++;
    entry.weenie->wcid = wcid;
    assign(*entry.weenie, values, source);
    return true;
}

void WeenieTable::change(Table table, Wcid wcid, const SqlFilter& filter, const RowValues* changes,
                         const RowSource& source) {
    const auto found = entries_.find(wcid);
    if (found == entries_.end()) {
        return;
    }
    if (table != Table::Weenie) {
        with_rows_of(table, *found->second.weenie, Alteration{filter, changes, source});
    } else if (changes) {
        assign(*found->second.weenie, *changes, source);
    } else {
        entries_.erase(found);
    }
}

void WeenieTable::put(Weenie weenie) {
    const Wcid wcid = weenie.wcid;
    entries_[wcid] = {std::make_shared<Weenie>(std::move(weenie)), next_order_++};
}

std::shared_ptr<const Weenie> WeenieTable::find(Wcid wcid) const {
    const auto found = entries_.find(wcid);
    return found != entries_.end() && found->second.order ? found->second.weenie : nullptr;
}

std::vector<std::shared_ptr<const Weenie>> WeenieTable::rows() const {
    std::map<std::uint64_t, std::shared_ptr<const Weenie>> ordered;
    for (const auto& [wcid, entry] : entries_) {
        if (entry.order) {
            ordered[*entry.order] = entry.weenie;
        }
    }
    std::vector<std::shared_ptr<const Weenie>> result;
    result.reserve(ordered.size());
    for (const auto& [order, weenie] : ordered) {
        result.push_back(weenie);
    }
    return result;
}

} // namespace sweepscope::formats
