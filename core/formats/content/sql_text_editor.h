// An SqlTextEditor changes rows in the text of one file of SQL, and leaves every other byte as it is.
#pragma once

#include "core/formats/content/sql_script.h"

#include <variant>

namespace sweepscope::formats {

class SqlTextEditor : private SqlSink {
public:
    /// Throws Error if the text cannot be read.
    SqlTextEditor(std::string text, std::string origin);

    // Each throws Error if the text does not state `before` on its line, since the file has then changed.
    /// False, with nothing done, if the row lacks a column that would change.
    bool move(const Instance& before, const Instance& after);
    void erase(const Instance& before);
    void erase(const InstanceLink& before);

    /// At the end, after a blank line, and with the file's own line endings.
    void append(std::string_view statements);

    std::string result() const;
    /// The lines that differ, each after "-" or "+", in runs that begin "@@ line N".
    std::string diff() const;

private:
    struct Span {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    struct Row {
        std::variant<Instance, InstanceLink> stated;
        Span span;
        std::map<Column, Span> values;
        std::size_t statement = 0;
        bool is_erased = false;
    };

    struct Statement {
        Span span;
        /// Into `rows_`.
        Span rows;
    };

    /// By where they begin: where each ends, and what goes in its place.
    using Splices = std::map<std::size_t, std::pair<std::size_t, std::string>>;

    bool insert(Table table, const SqlRow& row, bool replaces) override;
    void end_statement(std::string_view text) override;

    template <class Stated>
    Row& row_stating(const Stated& stated);
    Span span_of(std::string_view part) const;
    std::size_t end_of_comments(std::size_t from) const;
    void erase_rows(const Statement& statement, Splices& splices) const;
    Splices all_splices() const;

    std::string text_;
    std::string origin_;
    std::multimap<std::uint32_t, std::size_t> rows_by_line_;
    std::vector<Row> rows_;
    std::vector<Statement> statements_;
    Splices moves_;
    std::string appended_;
};

} // namespace sweepscope::formats
