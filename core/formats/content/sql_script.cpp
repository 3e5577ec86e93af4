#include "core/formats/content/sql_script.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/content/sql_tables.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

class ScriptParser {
public:
    ScriptParser(std::string_view text, std::string_view origin) : tokens_(text, origin) {}

    SqlScript parse() && {
        while (tokens_.peek().kind != SqlTokenKind::End) {
            statement();
            skip_statement();
            tokens_.take();
        }
        if (warning_count_ > sql_warning_limit) {
            script_.warnings.push_back(
                tokens_.located(line_, counted(warning_count_ - sql_warning_limit, "further warning")));
        }
        return std::move(script_);
    }

private:
    void statement() {
        line_ = tokens_.peek().line;
        if (tokens_.accept("INSERT") || tokens_.accept("REPLACE")) {
            insert();
        } else if (tokens_.accept("DELETE")) {
            remove();
        } else if (tokens_.accept("SET")) {
            set_variables();
        } else {
            const SqlToken verb = tokens_.peek();
            if (const SqlTable* table = skip_statement()) {
                warn(fmt::format("{} on {} is not applied", excerpt(verb.text), table->name));
            }
        }
    }

    /// Gives the first table that is read among the words skipped.
    const SqlTable* skip_statement() {
        const SqlTable* named = nullptr;
        while (!tokens_.peek().ends_statement()) {
            const SqlToken token = tokens_.take();
            if (!named && token.kind == SqlTokenKind::Word) {
                named = find_sql_table(token.text);
            }
        }
        return named;
    }

    /// The last part of `database`.`table` or `table`.`column`.
    std::string_view name() {
        std::string_view last;
        do {
            if (tokens_.peek().kind != SqlTokenKind::Word) {
                unexpected("a name");
            }
            last = tokens_.take().text;
        } while (tokens_.accept('.'));
        return last;
    }

    const SqlTable* table_after(std::string_view preposition) {
        for (const std::string_view modifier : {"LOW_PRIORITY", "HIGH_PRIORITY", "DELAYED", "QUICK", "IGNORE"}) {
            tokens_.accept(modifier);
        }
        tokens_.accept(preposition);
        return find_sql_table(name());
    }

    void insert() {
        const SqlTable* table = table_after("INTO");
        if (!table) {
            skip_other_rows();
            return;
        }
        if (!tokens_.accept('(')) {
            warn(fmt::format("an insert into {} with no column list is not applied", table->name));
            return;
        }
        const std::vector<std::string_view> listed = list_of([this] { return name(); });
        const auto places = column_places(*table, listed);
        if (!places) {
            return;
        }
        if (tokens_.peek().is("SELECT") || tokens_.peek().is('(')) {
            warn(fmt::format("an insert into {} from a query is not applied", table->name));
            return;
        }
        if (!tokens_.accept("VALUES") && !tokens_.accept("VALUE")) {
            unexpected("VALUES");
        }
        do {
            row(*table, *places, listed.size());
        } while (tokens_.accept(','));
        if (!tokens_.peek().ends_statement() && !tokens_.peek().is("ON") && !tokens_.peek().is("AS")) {
            unexpected("a comma or a semicolon");
        }
    }

    /// A missing semicolon would hide the next statement inside this one.
    void skip_other_rows() {
        while (!tokens_.peek().ends_statement()) {
            if (tokens_.take().is(')') && (tokens_.peek().is("INSERT") || tokens_.peek().is("DELETE"))) {
                unexpected("a semicolon");
            }
        }
    }

    /// Where each of the table's columns is in the list; past its end for one that is left out.
    std::optional<std::vector<std::size_t>> column_places(const SqlTable& table,
                                                          std::span<const std::string_view> listed) {
        std::vector<std::size_t> places;
        for (const std::string_view column : table.columns) {
            const auto found = std::ranges::find_if(
                listed, [column](std::string_view word) { return equals_ignoring_case(word, column); });
            if (found == listed.end() && places.size() < table.required) {
                warn(fmt::format("an insert into {} with no column {} is not applied", table.name, column));
                return std::nullopt;
            }
            places.push_back(static_cast<std::size_t>(found - listed.begin()));
        }
        return places;
    }

    void row(const SqlTable& table, std::span<const std::size_t> places, std::size_t column_count) {
        line_ = tokens_.peek().line;
        count_rows(1);
        if (!tokens_.accept('(')) {
            unexpected("a row in brackets");
        }
        const std::vector<SqlValue> values = list_of([this] { return value(); });
        if (values.size() != column_count) {
            throw Error(
                tokens_.located(line_, fmt::format("this row of {} has {} for {}", table.name,
                                                   counted(values.size(), "value"), counted(column_count, "column"))));
        }
        std::vector<const SqlValue*> ordered;
        for (const std::size_t place : places) {
            ordered.push_back(place < values.size() ? &values[place] : nullptr);
            if (ordered.back() && ordered.back()->is_unknown()) {
                warn(fmt::format("a row of {} is left out: its {} is not a plain value", table.name,
                                 table.columns[ordered.size() - 1]));
                return;
            }
        }
        table.add_row(SqlRow(tokens_, table.columns, ordered), script_);
    }

    void remove() {
        const SqlTable* table = table_after("FROM");
        if (table && !remove_where(table->name)) {
            warn(fmt::format(
                "this DELETE from {} is not applied: only those by landblock, guid, parent_GUID or class_Id are",
                table->name));
        }
    }

    bool remove_where(std::string_view table) {
        if (!tokens_.accept("WHERE")) {
            return false;
        }
        const bool bracketed = tokens_.accept('(');
        const std::string column = tokens_.peek().kind == SqlTokenKind::Word ? to_lower(name()) : "";
        const auto keys = condition_keys();
        if (!keys || (bracketed && !tokens_.accept(')')) || !tokens_.peek().ends_statement()) {
            return false;
        }
        count_rows(keys->size());
        for (const std::uint32_t key : *keys) {
            if (table == "weenie" && column == "class_id") {
                script_.weenie_changes.emplace_back().wcid = key;
            } else if (table == "landblock_instance_link" && column == "parent_guid") {
                script_.instance_changes.emplace_back(DeleteLinksFrom{{key}});
            } else if (table == "landblock_instance" && column == "guid") {
                script_.instance_changes.emplace_back(DeleteInstance{{key}});
            } else if (table == "landblock_instance" && column == "landblock" && key <= UINT16_MAX) {
                script_.instance_changes.emplace_back(DeleteLandblock{{static_cast<std::uint16_t>(key)}});
            } else {
                return false;
            }
        }
        return true;
    }

    /// The ids of "= n" or "IN (n, ...)".
    std::optional<std::vector<std::uint32_t>> condition_keys() {
        std::vector<SqlValue> values;
        if (tokens_.accept('=')) {
            values = {value()};
        } else if (tokens_.accept("IN") && tokens_.accept('(')) {
            values = list_of([this] { return value(); });
        }
        std::vector<std::uint32_t> keys;
        for (const SqlValue& item : values) {
            const auto key = item.is_unknown() ? std::nullopt : item.integer();
            if (!key || *key < 0 || *key > UINT32_MAX) {
                return std::nullopt;
            }
            keys.push_back(static_cast<std::uint32_t>(*key));
        }
        return keys.empty() ? std::nullopt : std::optional(keys);
    }

    void set_variables() {
        while (tokens_.peek().kind == SqlTokenKind::Variable) {
            const std::string variable = to_lower(tokens_.take().text);
            tokens_.accept(':');
            tokens_.accept('=');
            // Each use copies it, so a long one could multiply a small file into any amount of memory.
            constexpr std::size_t longest_kept = 1024;
            SqlValue read = value();
            variables_[variable] =
                read.token.text.size() <= longest_kept ? std::move(read) : SqlValue{.is_literal = false};
            tokens_.accept(',');
        }
    }

    SqlValue value() {
        SqlValue read = read_sql_value(tokens_);
        const bool is_variable = read.is_literal && read.token.kind == SqlTokenKind::Variable;
        const auto known = is_variable ? variables_.find(to_lower(read.token.text)) : variables_.end();
        if (known != variables_.end()) {
            read = {known->second.token, known->second.negated != read.negated, known->second.is_literal};
        }
        return read;
    }

    /// The items up to the closing bracket.
    template <class Read>
    std::vector<std::invoke_result_t<Read>> list_of(Read read) {
        std::vector<std::invoke_result_t<Read>> items;
        do {
            if (items.size() == sql_column_limit) {
                throw Error(tokens_.located(line_, fmt::format("a list has more than {} items", sql_column_limit)));
            }
            items.push_back(read());
        } while (tokens_.accept(','));
        if (!tokens_.accept(')')) {
            unexpected("a comma or a closing bracket");
        }
        return items;
    }

    void count_rows(std::size_t count) {
        row_count_ += count;
        if (row_count_ > sql_row_limit) {
            throw Error(
                tokens_.located(line_, fmt::format("the file has more than the limit of {} rows", sql_row_limit)));
        }
    }

    [[noreturn]] void unexpected(std::string_view wanted) const {
        const SqlToken& found = tokens_.peek();
        throw Error(tokens_.located(
            found.line, fmt::format("expected {}, but found {}", wanted,
                                    found.kind == SqlTokenKind::End ? "the end of the file" : excerpt(found.text))));
    }

    void warn(std::string_view message) {
        if (++warning_count_ <= sql_warning_limit) {
            script_.warnings.push_back(tokens_.located(line_, message));
        }
    }

    SqlTokenizer tokens_;
    SqlScript script_;
    std::map<std::string, SqlValue> variables_;
    std::size_t line_ = 1; // of the statement or row being read
    std::size_t row_count_ = 0;
    std::size_t warning_count_ = 0;
};

} // namespace

SqlScript parse_world_sql(std::string_view text, std::string_view origin) {
    return ScriptParser(text, origin).parse();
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
        const auto verbs = {"SET", "USE", "UPDATE", "START", "BEGIN", "LOCK", "DROP", "CREATE"};
        return std::ranges::any_of(verbs, [&tokens](std::string_view verb) { return tokens.peek().is(verb); });
    } catch (const Error&) {
        return trim(head).starts_with("/*") && head.find('{') == std::string_view::npos; // a long opening comment
    }
}

} // namespace sweepscope::formats
