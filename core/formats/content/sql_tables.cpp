#include "core/formats/content/sql_tables.h"

#include "core/base/error.h"
#include "core/base/text.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr double sql_coordinate_limit = 1e7;
constexpr std::uint32_t name_property = 1;

template <class What>
void add_change(const SqlRow& row, SqlScript& script, What what) {
    WeenieChange& change = script.weenie_changes.emplace_back();
    change.wcid = row.bits(0);
    change.what.emplace<What>(std::move(what));
}

void add_instance(const SqlRow& row, SqlScript& script) {
    const auto angle = [&row](std::size_t column, float absent) {
        return row.has(column) ? row.coordinate(column) : absent;
    };
    script.instance_changes.emplace_back(Instance{.guid = {row.bits(0)},
                                                  .wcid = row.bits(1),
                                                  .cell = {row.bits(2)},
                                                  .origin = {row.coordinate(3), row.coordinate(4), row.coordinate(5)},
                                                  .rotation = {angle(6, 1), angle(7, 0), angle(8, 0), angle(9, 0)},
                                                  .is_link_child = row.has(10) && row.boolean(10)});
}

void add_link(const SqlRow& row, SqlScript& script) {
    script.instance_changes.emplace_back(InstanceLink{{row.bits(0)}, {row.bits(1)}});
}

void add_weenie(const SqlRow& row, SqlScript& script) {
    add_change(row, script, WeenieRow{row.has(1) ? row.text(1) : "", row.has(2) ? row.bits(2) : 0});
}

template <class Value>
void add_property(const SqlRow& row, SqlScript& script) {
    if (!row.has(2)) {
        return;
    }
    WeenieProperty property{.number = row.bits(1)};
    if constexpr (std::same_as<Value, bool>) {
        property.value = row.boolean(2);
    } else if constexpr (std::same_as<Value, double>) {
        property.value = row.number(2);
    } else if constexpr (std::same_as<Value, DatId>) {
        property.value = DatId{row.bits(2)};
    } else {
        property.value = static_cast<std::int32_t>(row.bits(2));
    }
    add_change(row, script, property);
}

void add_string(const SqlRow& row, SqlScript& script) {
    if (row.bits(1) == name_property && row.has(2)) {
        add_change(row, script, WeenieName{row.text(2)});
    }
}

void add_anim_part(const SqlRow& row, SqlScript& script) {
    add_change(row, script, AnimPartRow{row.bits(1), {row.bits(2)}});
}

void add_generator(const SqlRow& row, SqlScript& script) {
    add_change(row, script, GeneratorRow{});
}

} // namespace

void SqlRow::refuse(std::size_t column, std::string_view wanted) const {
    const SqlValue& value = *values_[column];
    throw Error(tokens_->located(
        value.token.line, fmt::format("{} must be {}, not {}", columns_[column], wanted, excerpt(value.text()))));
}

std::uint32_t SqlRow::bits(std::size_t column) const {
    const auto value = values_[column]->integer();
    if (!value || *value < INT32_MIN || *value > UINT32_MAX) {
        refuse(column, "a whole number of 32 bits");
    }
    return static_cast<std::uint32_t>(*value);
}

double SqlRow::number(std::size_t column) const {
    const auto value = values_[column]->number();
    if (!value) {
        refuse(column, "a number");
    }
    return *value;
}

float SqlRow::coordinate(std::size_t column) const {
    const double value = number(column);
    if (std::abs(value) > sql_coordinate_limit) {
        refuse(column, "within ten million of zero");
    }
    return static_cast<float>(value);
}

bool SqlRow::boolean(std::size_t column) const {
    const auto value = values_[column]->boolean();
    if (!value) {
        refuse(column, "True or False");
    }
    return *value;
}

const SqlTable* find_sql_table(std::string_view name) {
    static const std::vector<std::string_view> property{"object_Id", "type", "value"};
    static const std::vector<SqlTable> tables{
        {"landblock_instance",
         {"guid", "weenie_Class_Id", "obj_Cell_Id", "origin_X", "origin_Y", "origin_Z", "angles_W", "angles_X",
          "angles_Y", "angles_Z", "is_Link_Child"},
         6,
         add_instance},
        {"landblock_instance_link", {"parent_GUID", "child_GUID"}, 2, add_link},
        {"weenie", {"class_Id", "class_Name", "type"}, 1, add_weenie},
        {"weenie_properties_int", property, 3, add_property<std::int32_t>},
        {"weenie_properties_bool", property, 3, add_property<bool>},
        {"weenie_properties_float", property, 3, add_property<double>},
        {"weenie_properties_d_i_d", property, 3, add_property<DatId>},
        {"weenie_properties_string", property, 3, add_string},
        {"weenie_properties_anim_part", {"object_Id", "index", "animation_Id"}, 3, add_anim_part},
        {"weenie_properties_generator", {"object_Id"}, 1, add_generator}};
    const auto found =
        std::ranges::find_if(tables, [name](const SqlTable& table) { return equals_ignoring_case(table.name, name); });
    return found == tables.end() ? nullptr : &*found;
}

} // namespace sweepscope::formats
