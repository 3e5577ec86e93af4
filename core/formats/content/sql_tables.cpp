#include "core/formats/content/sql_tables.h"

#include "core/base/error.h"
#include "core/base/lookup.h"
#include "core/base/text.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr double sql_coordinate_limit = 1e7;

std::vector<SqlColumn> with_place(std::vector<SqlColumn> columns, ColumnUse use) {
    constexpr ColumnType coordinate = ColumnType::Coordinate;
    columns.insert(columns.end(), {{"obj_Cell_Id", Column::Cell, ColumnType::Bits, use},
                                   {"origin_X", Column::OriginX, coordinate, use},
                                   {"origin_Y", Column::OriginY, coordinate, use},
                                   {"origin_Z", Column::OriginZ, coordinate, use},
                                   {"angles_W", Column::AnglesW, coordinate},
                                   {"angles_X", Column::AnglesX, coordinate},
                                   {"angles_Y", Column::AnglesY, coordinate},
                                   {"angles_Z", Column::AnglesZ, coordinate}});
    return columns;
}

SqlColumn key_column(std::string_view name, Column meaning) {
    return {name, meaning, ColumnType::Bits, ColumnUse::Key};
}

SqlTable property_table(Table id, std::string_view name, ColumnType type) {
    return {id,
            name,
            {key_column("object_Id", Column::Owner),
             key_column("type", Column::Key),
             {"value", type == ColumnType::Text ? Column::Text : Column::Value, type, ColumnUse::Required}}};
}

std::vector<SqlTable> make_sql_tables() {
    using enum ColumnUse;
    constexpr ColumnType bits = ColumnType::Bits;
    const SqlColumn layer{"variation_Id", Column::Layer, bits, Filter};
    const SqlColumn owner = key_column("object_Id", Column::Owner);
    const SqlColumn named{"weenie_Class_Id", Column::Named, bits, Required};
    return {{Table::Instance, "landblock_instance",
             with_place({key_column("guid", Column::Guid),
                         named,
                         {"landblock", Column::Landblock, bits, Filter},
                         layer,
                         {"is_Link_Child", Column::IsLinkChild, ColumnType::Boolean}},
                        Required)},
            {Table::Link,
             "landblock_instance_link",
             {key_column("parent_GUID", Column::Guid), key_column("child_GUID", Column::Child), layer}},
            {Table::PointOfInterest, "points_of_interest", {{"name", Column::Text, ColumnType::Text, Key}, named}},
            {Table::Weenie,
             "weenie",
             {key_column("class_Id", Column::Owner),
              {"class_Name", Column::Text, ColumnType::Text},
              {"type", Column::Value}}},
            property_table(Table::Int, "weenie_properties_int", bits),
            property_table(Table::Bool, "weenie_properties_bool", ColumnType::Boolean),
            property_table(Table::Float, "weenie_properties_float", ColumnType::Number),
            property_table(Table::DataId, "weenie_properties_d_i_d", bits),
            property_table(Table::String, "weenie_properties_string", ColumnType::Text),
            {Table::AnimPart,
             "weenie_properties_anim_part",
             {owner, key_column("index", Column::Key), {"animation_Id", Column::Value, bits, Required}}},
            {Table::Generator, "weenie_properties_generator",
             with_place({owner, {"weenie_Class_Id", Column::Named, bits, Filter}, {"where_Create", Column::Value}},
                        Optional)},
            {Table::Position, "weenie_properties_position",
             with_place({owner, key_column("position_Type", Column::Key)}, Required)}};
}

std::optional<double> typed_number(ColumnType type, const SqlValue& value) {
    if (type == ColumnType::Boolean) {
        const auto truth = value.boolean();
        return truth ? std::optional<double>(*truth) : std::nullopt;
    }
    const auto number = value.number();
    if (!number || type == ColumnType::Number) {
        return number;
    }
    const bool fits = type == ColumnType::Coordinate
                          ? std::abs(*number) <= sql_coordinate_limit
                          : *number >= INT32_MIN && *number <= UINT32_MAX && *number == std::floor(*number);
    return fits ? number : std::nullopt;
}

} // namespace

const SqlColumn* SqlTable::find(std::string_view column) const {
    return find_where(columns, [column](const SqlColumn& own) { return equals_ignoring_case(own.name, column); });
}

std::span<const SqlTable> sql_tables() {
    static const std::vector<SqlTable> tables = make_sql_tables();
    return tables;
}

const SqlTable* find_sql_table(std::string_view name) {
    return find_where(sql_tables(), [name](const SqlTable& table) { return equals_ignoring_case(table.name, name); });
}

bool is_automatic_column(std::string_view name) {
    return equals_ignoring_case(name, "id") || equals_ignoring_case(name, "last_Modified");
}

void RowValues::set(const SqlColumn& column, const SqlValue& value, const SqlTokenizer& tokens) {
    const std::size_t place = index(column.meaning);
    // A property with no value is as good as none, but a position or an id must have one.
    const bool may_be_null = column.use == ColumnUse::Optional || column.use == ColumnUse::Filter ||
                             column.meaning == Column::Value || column.type == ColumnType::Text;
    listed_[place] = true;
    given_[place] = !(may_be_null && value.is_null());
    if (column.type == ColumnType::Text) {
        text_ = value;
    } else if (const auto number = given_[place] ? typed_number(column.type, value) : 0.0) {
        numbers_[place] = *number;
    } else {
        constexpr std::array wanted{"a whole number of 32 bits", "a number within ten million of zero", "a number",
                                    "True or False"};
        throw Error(tokens.located(value.token.line, fmt::format("{} must be {}, not {}", column.name,
                                                                 wanted.at(static_cast<std::size_t>(column.type)),
                                                                 excerpt(value.text()))));
    }
}

Variation RowValues::layer() const {
    return has(Column::Layer) ? Variation(static_cast<std::int32_t>(bits(Column::Layer))) : std::nullopt;
}

} // namespace sweepscope::formats
