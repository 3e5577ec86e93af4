#include "core/formats/content/sql_script.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/content/sql_reader.h"
#include "core/formats/content/sql_upsert.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

bool is_one_of(const SqlToken& token, std::initializer_list<std::string_view> words) {
    return !token.is_quoted && std::ranges::any_of(words, [&token](std::string_view word) { return token.is(word); });
}

/// What an insert does with a row whose key is taken.
enum class OnRepeat : std::uint8_t { Unknown, Refuse, Ignore, Replace, Update };

struct InsertHead {
    const SqlTable* table = nullptr;
    std::vector<std::string> names;
    std::vector<const SqlColumn*> columns;
    OnRepeat on_repeat = OnRepeat::Unknown;
    std::vector<UpsertAssignment> upsert;
};

class ScriptParser {
public:
    ScriptParser(std::string_view text, std::string_view origin, SqlSink& sink) : sql_(text, origin), sink_(sink) {}

    void parse() {
        while (sql_.peek().kind != SqlTokenKind::End) {
            const char* start = sql_.peek().text.data();
            statement();
            skip_statement();
            sql_.accept(';');
            sink_.end_statement({start, sql_.taken_end()});
        }
    }

private:
    void statement() {
        const SqlToken verb = sql_.peek();
        line_ = verb.line;
        if (sql_.accept("INSERT") || sql_.accept("REPLACE")) {
            insert(verb.is("REPLACE") ? OnRepeat::Replace : OnRepeat::Unknown);
        } else if (sql_.accept("DELETE")) {
            remove();
        } else if (sql_.accept("UPDATE")) {
            update();
        } else if (sql_.accept("SET")) {
            sql_.set_variables();
        } else if (sql_.accept("CREATE")) {
            create();
        } else if (is_one_of(verb, {"ROLLBACK", "SOURCE"})) { // they bear on tables that they do not name
            skip(fmt::format("{} is not applied", excerpt(verb.text)));
        } else if (!is_one_of(verb, {"DROP", "ALTER", "LOCK", "SELECT", "SHOW", "OPTIMIZE", "ANALYZE"})) {
            if (const SqlTable* table = skip_statement(true)) {
                skip(fmt::format("{} on {} is not applied", excerpt(verb.text), table->name));
            }
        }
    }

    /// Gives the first table that is read among the words skipped, if asked to look for one.
    const SqlTable* skip_statement(bool find_table = false) {
        const SqlTable* named = nullptr;
        std::ptrdiff_t open_brackets = 0;
        bool goes_on = false;
        while (!sql_.peek().ends_statement()) {
            const SqlToken token = sql_.take();
            open_brackets += (token.is('(') ? 1 : 0) - (token.is(')') ? 1 : 0);
            goes_on = token.is(',');
            if (token.kind != SqlTokenKind::Word) {
                continue;
            }
            require_same_statement(sql_, token);
            named = named || !find_table ? named : find_sql_table(token.text);
        }
        // The statement may not matter, but whatever has been cut off after it may.
        if (sql_.peek().kind == SqlTokenKind::End && (goes_on || open_brackets > 0)) {
            sql_.unexpected("the rest of the statement");
        }
        return named;
    }

    const SqlTable* table_named() {
        const std::string_view name = sql_.name();
        const SqlTable* table = find_sql_table(name);
        if (!table && to_lower(name).starts_with("landblock_inst")) {
            skip(fmt::format("there is no table {}", excerpt(name)));
        }
        return table;
    }

    /// Whether IGNORE was among them.
    bool skip_modifiers() {
        while (is_one_of(sql_.peek(), {"LOW_PRIORITY", "HIGH_PRIORITY", "DELAYED", "QUICK"})) {
            sql_.take();
        }
        return sql_.accept("IGNORE");
    }

    void create() {
        if (!sql_.accept("TABLE")) {
            while (!sql_.peek().ends_statement()) { // a trigger or a procedure holds statements of its own
                sql_.take();
            }
            return;
        }
        const bool keeps_rows = sql_.accept("IF") && sql_.accept("NOT") && sql_.accept("EXISTS");
        const SqlTable* table = find_sql_table(sql_.name());
        if (!table || !sql_.accept('(')) {
            return;
        }
        std::vector<std::string>& names = sink_.declared_columns[table->id] = {};
        do {
            if (!is_one_of(sql_.peek(), {"PRIMARY", "UNIQUE", "KEY", "INDEX", "CONSTRAINT", "FOREIGN", "CHECK"})) {
                names.emplace_back(sql_.name());
            }
            sql_.value(); // the rest of its definition
        } while (names.size() < sql_column_limit && sql_.accept(','));
        if (sql_.peek().kind == SqlTokenKind::End) {
            sql_.unexpected("the rest of the statement");
        }
        if (!keeps_rows) {
            sink_.create(table->id);
        }
    }

    void insert(OnRepeat on_repeat) {
        InsertHead head{.on_repeat = skip_modifiers() ? OnRepeat::Ignore : on_repeat};
        sql_.accept("INTO");
        head.table = table_named();
        if (!head.table) {
            return;
        }
        if (sql_.peek().is("SELECT") || sql_.peek().is("SET")) {
            skip_valueless(*head.table);
            return;
        }
        if (!read_columns(head)) {
            return;
        }
        if (sql_.peek().is("SELECT") || sql_.peek().is('(')) {
            skip_valueless(*head.table);
            return;
        }
        if (!sql_.accept("VALUES") && !sql_.accept("VALUE")) {
            sql_.unexpected("VALUES");
        }
        do {
            row(head);
        } while (sql_.accept(','));
        if (!sql_.peek().ends_statement() && !sql_.peek().is("ON") && !sql_.peek().is("AS")) {
            sql_.unexpected("a comma or a semicolon");
        }
    }

    void skip_valueless(const SqlTable& table) {
        skip(fmt::format("an insert into {} with no VALUES is not applied", table.name));
    }

    bool read_columns(InsertHead& head) {
        const SqlTable& table = *head.table;
        head.names = sql_.accept('(') ? sql_.names() : sink_.declared_columns[table.id];
        if (head.names.empty()) {
            skip(fmt::format(
                "an insert into {} is not applied: it has no column list, and no CREATE TABLE comes before it",
                table.name));
            return false;
        }
        for (const std::string& name : head.names) {
            head.columns.push_back(table.find(name));
        }
        for (const SqlColumn& column : table.columns) {
            const bool is_needed = column.use == ColumnUse::Required || column.use == ColumnUse::Key;
            if (is_needed && std::ranges::count(head.columns, &column) == 0) {
                skip(fmt::format("an insert into {} with no column {} is not applied", table.name, column.name));
                return false;
            }
        }
        return true;
    }

    void row(InsertHead& head) {
        const SqlTable& table = *head.table;
        const char* start = sql_.peek().text.data();
        line_ = sql_.peek().line;
        count_row();
        if (!sql_.accept('(')) {
            sql_.unexpected("a row in brackets");
        }
        sql_.values(written_);
        if (written_.size() != head.columns.size()) {
            throw Error(sql_.located(line_, fmt::format("this row of {} has {} for {}", table.name,
                                                        counted(written_.size(), "value"),
                                                        counted(head.columns.size(), "column"))));
        }
        SqlRow row{{}, line(), {start, sql_.taken_end()}, head.columns, written_};
        for (std::size_t i = 0; i < written_.size(); ++i) {
            if (!assign(table, head.columns[i], head.names[i], written_[i], row.values)) {
                return;
            }
        }
        if (sink_.insert(table.id, row, head.on_repeat == OnRepeat::Replace)) {
            return;
        }
        if (head.on_repeat == OnRepeat::Unknown) {
            auto upsert = find_upsert(sql_);
            head.on_repeat = upsert ? OnRepeat::Update : OnRepeat::Refuse;
            head.upsert = std::move(upsert).value_or(std::vector<UpsertAssignment>());
        }
        if (head.on_repeat == OnRepeat::Update) {
            update_repeated(head, row.values);
        } else if (head.on_repeat == OnRepeat::Refuse) {
            sink_.refuse(table, row);
        }
    }

    void update_repeated(const InsertHead& head, const RowValues& row) {
        const SqlTable& table = *head.table;
        RowValues changes;
        bool matters = false;
        for (const auto& [name, copied, literal] : head.upsert) {
            const SqlColumn* column = table.find(name);
            const auto source = std::ranges::find_if(
                head.names, [wanted = copied](std::string_view own) { return equals_ignoring_case(own, wanted); });
            const bool is_key = column && column->use == ColumnUse::Key;
            if (is_key && !equals_ignoring_case(name, copied)) {
                skip(fmt::format("this ON DUPLICATE KEY UPDATE of {} is not applied: it changes a key", table.name));
                return;
            }
            const SqlValue& value = source == head.names.end() ? literal : written_[source - head.names.begin()];
            if (!is_key && !assign(table, column, name, value, changes)) {
                return;
            }
            matters = matters || (column && !is_key) || !changes.others.empty();
        }
        if (matters && table.id != Table::Link) {
            sink_.change(table.id, same_key_as(table, row), &changes, line());
        }
    }

    bool assign(const SqlTable& table, const SqlColumn* column, std::string_view name, const SqlValue& value,
                RowValues& values) {
        if (column && column->meaning == Column::Landblock) {
            return true; // the database works it out
        }
        if (column && value.is_unknown()) {
            skip(fmt::format("a row of {} is left out: its {} is not a plain value", table.name, column->name));
            return false;
        }
        if (column) {
            values.set(*column, value, sql_);
        }
        if (table.id <= Table::Link && (column ? column->meaning == Column::Layer : !is_automatic_column(name))) {
            values.others.emplace_back(name, value.as_sql());
        }
        return true;
    }

    void remove() {
        skip_modifiers();
        if (!sql_.accept("FROM")) {
            skip_joined("DELETE");
        } else if (const SqlTable* table = table_named()) {
            change(*table, "DELETE from", nullptr);
        }
    }

    void update() {
        skip_modifiers();
        const SqlTable* table = table_named();
        if (!table) {
            return;
        }
        RowValues changes;
        bool matters = false;
        if (!sql_.peek().is("SET") && (sql_.accept("AS") || sql_.peek().kind == SqlTokenKind::Word)) {
            sql_.take(); // an alias
        }
        bool is_plain = sql_.accept("SET");
        for (bool more = is_plain; more; more = sql_.accept(',')) {
            const std::string_view name = sql_.name();
            const SqlColumn* column = table->find(name);
            is_plain = is_plain && sql_.accept('=') && !(column && column->use == ColumnUse::Key);
            const SqlValue value = sql_.value();
            if (is_plain && !assign(*table, column, name, value, changes)) {
                return;
            }
            matters = matters || column || !changes.others.empty();
        }
        if (!is_plain || (matters && table->id == Table::Link)) {
            skip(fmt::format("this UPDATE of {} is not applied: it changes a key, or is not a plain SET", table->name));
        } else if (matters) {
            change(*table, "UPDATE of", &changes);
        }
    }

    void skip_joined(std::string_view verb) {
        if (const SqlTable* table = skip_statement(true)) {
            skip(fmt::format("a {} that joins {} is not applied", verb, table->name));
        }
    }

    void change(const SqlTable& table, std::string_view what, const RowValues* changes) {
        count_row();
        if (const auto filter = sql_.accept("WHERE") ? sql_.filter(table) : std::nullopt) {
            sink_.change(table.id, *filter, changes, line());
        } else {
            skip(fmt::format("this {} {} is not applied: its WHERE must pick rows by their keys, with =, IN and AND",
                             what, table.name));
        }
    }

    void count_row() {
        if (++row_count_ > sql_row_limit) {
            throw Error(sql_.located(line_, fmt::format("the file has more than the limit of {} rows", sql_row_limit)));
        }
    }

    std::uint32_t line() const { return static_cast<std::uint32_t>(line_); }
    void skip(std::string_view message) { sink_.skip(sql_.located(line_, message)); }

    SqlReader sql_;
    SqlSink& sink_;
    std::vector<SqlValue> written_;
    std::size_t line_ = 1; // of the statement or row being read
    std::size_t row_count_ = 0;
};

} // namespace

void read_world_sql(std::string_view text, std::string_view origin, SqlSink& sink) {
    ScriptParser(text, origin, sink).parse();
}

bool looks_like_sql(std::string_view head) {
    try {
        SqlTokenizer tokens(head, {});
        if (tokens.accept("INSERT") || tokens.accept("REPLACE")) {
            return tokens.peek().is("INTO") || tokens.peek().is("IGNORE");
        }
        if (tokens.accept("DELETE")) {
            return tokens.peek().is("FROM");
        }
        return is_one_of(tokens.peek(), {"SET", "USE", "UPDATE", "START", "BEGIN", "LOCK", "DROP", "CREATE"}) ||
               head.find("-- MySQL dump") != std::string_view::npos ||
               head.find("-- MariaDB dump") != std::string_view::npos;
    } catch (const Error&) {
        return trim(head).starts_with("/*") && head.find('{') == std::string_view::npos; // a long opening comment
    }
}

} // namespace sweepscope::formats
