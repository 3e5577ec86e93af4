// The tables that are read, their columns, and the values that one row or one UPDATE gives them.
#pragma once

#include "core/formats/content/rows.h"
#include "core/formats/content/sql_value.h"

#include <array>
#include <bitset>
#include <span>

namespace sweepscope::formats {

enum class Table : std::uint8_t {
    Instance,
    Link,
    PointOfInterest,
    Weenie,
    // The rest belong to a weenie.
    Int,
    Bool,
    Float,
    DataId,
    String,
    AnimPart,
    Generator,
    Position,
};

/// What a column means, whatever its table calls it.
enum class Column : std::uint8_t {
    Cell,
    OriginX,
    OriginY,
    OriginZ,
    AnglesW,
    AnglesX,
    AnglesY,
    AnglesZ,
    Guid, // of an instance, or of a link's parent
    Child,
    Landblock,
    Layer,
    IsLinkChild,
    Owner, // the weenie that the row belongs to
    Named, // a weenie that the row refers to
    Key,   // a property's number, or a part's
    Value,
    Text,
};

inline constexpr std::size_t column_count = static_cast<std::size_t>(Column::Text) + 1;

enum class ColumnType : std::uint8_t { Bits, Coordinate, Number, Boolean, Text };

enum class ColumnUse : std::uint8_t {
    Optional,
    Required, // an insert must list it
    Key,      // that too, and a condition can name it
    Filter,   // a condition can name it, and an insert need not
};

struct SqlColumn {
    std::string_view name;
    Column meaning;
    ColumnType type = ColumnType::Bits;
    ColumnUse use = ColumnUse::Optional;
};

struct SqlTable {
    Table id;
    std::string_view name;
    std::vector<SqlColumn> columns;

    /// Null for a column that is not read.
    const SqlColumn* find(std::string_view column) const;
};

std::span<const SqlTable> sql_tables();

/// Null for a table that is not read.
const SqlTable* find_sql_table(std::string_view name);

/// The database fills it in by itself, so it is neither read nor kept.
bool is_automatic_column(std::string_view name);

class RowValues {
public:
    /// Throws an Error with the line for a value of another type.
    void set(const SqlColumn& column, const SqlValue& value, const SqlTokenizer& tokens);

    bool lists(Column column) const { return listed_[index(column)]; }
    /// It is listed, and is not NULL.
    bool has(Column column) const { return given_[index(column)]; }
    /// Each is 0 for NULL.
    double number(Column column) const { return numbers_[index(column)]; }
    std::uint32_t bits(Column column) const {
        return static_cast<std::uint32_t>(static_cast<std::int64_t>(number(column)));
    }
    std::string text() const { return has(Column::Text) ? text_.text() : std::string(); }
    Variation layer() const;

    OtherColumns others;

private:
    static std::size_t index(Column column) { return static_cast<std::size_t>(column); }

    std::array<double, column_count> numbers_{};
    std::bitset<column_count> listed_;
    std::bitset<column_count> given_;
    SqlValue text_;
};

} // namespace sweepscope::formats
