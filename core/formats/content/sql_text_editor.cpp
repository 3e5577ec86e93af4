#include "core/formats/content/sql_text_editor.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/content/sql_writer.h"
#include "core/formats/content/world_tables.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

constexpr std::string_view sql_blanks = " \t\r\n";

std::map<Column, std::string> place_values(const Instance& row) {
    return {{Column::Cell, to_string(row.cell)},          {Column::OriginX, sql_float(row.origin.x)},
            {Column::OriginY, sql_float(row.origin.y)},   {Column::OriginZ, sql_float(row.origin.z)},
            {Column::AnglesW, sql_float(row.rotation.w)}, {Column::AnglesX, sql_float(row.rotation.x)},
            {Column::AnglesY, sql_float(row.rotation.y)}, {Column::AnglesZ, sql_float(row.rotation.z)}};
}

void add_marked_lines(std::string& diff, char mark, std::string_view text) {
    for (std::string_view line : split(text, '\n')) {
        line.remove_suffix(line.ends_with('\r') ? 1 : 0);
        if (!line.empty()) {
            diff += fmt::format("{} {}\n", mark, printable(line));
        }
    }
}

} // namespace

SqlTextEditor::SqlTextEditor(std::string text, std::string origin)
    : text_(std::move(text)), origin_(std::move(origin)) {
    read_world_sql(text_, origin_, *this);
}

SqlTextEditor::Span SqlTextEditor::span_of(std::string_view part) const {
    const auto begin = static_cast<std::size_t>(part.data() - text_.data());
    return {begin, begin + part.size()};
}

bool SqlTextEditor::insert(Table table, const SqlRow& row, bool /*replaces*/) {
    if (table > Table::Link) {
        return true;
    }
    rows_by_line_.emplace(row.line, rows_.size());
    Row& added = rows_.emplace_back(Row{.span = span_of(row.text), .statement = statements_.size()});
    if (table == Table::Link) {
        added.stated = link_of(row.values);
        return true;
    }
    added.stated = instance_of(row.values);
    for (std::size_t i = 0; i < row.columns.size(); ++i) {
        if (row.columns[i] && row.columns[i]->meaning <= Column::AnglesZ) {
            added.values[row.columns[i]->meaning] = span_of(row.written[i].source);
        }
    }
    return true;
}

void SqlTextEditor::end_statement(std::string_view text) {
    statements_.push_back({span_of(text), {statements_.empty() ? 0 : statements_.back().rows.end, rows_.size()}});
}

template <class Stated>
SqlTextEditor::Row& SqlTextEditor::row_stating(const Stated& stated) {
    for (auto [entry, end] = rows_by_line_.equal_range(stated.source.line); entry != end; ++entry) {
        Row& row = rows_[entry->second];
        if (const auto* found = std::get_if<Stated>(&row.stated); found && *found == stated) {
            return row;
        }
    }
    fail("{}:{}: the file has changed since it was read. Reload it, and save again", origin_, stated.source.line);
}

/// The end of the comments that belong to a row or a statement: those on its line, and a @teleloc on the next.
std::size_t SqlTextEditor::end_of_comments(std::size_t from) const {
    const std::string_view text = text_;
    for (;;) {
        const std::size_t next = std::min(text.find_first_not_of(sql_blanks, from), text.size());
        const auto lines = std::ranges::count(text.substr(from, next - from), '\n');
        const std::string_view rest = text.substr(next);
        if (!(lines == 0 && rest.starts_with("/*")) && !(lines == 1 && rest.starts_with("/* @teleloc"))) {
            return from;
        }
        from = text.find("*/", next + 2) + 2;
    }
}

bool SqlTextEditor::move(const Instance& before, const Instance& after) {
    const Row& row = row_stating(before);
    const std::map<Column, std::string> old_values = place_values(before);
    Splices splices;
    for (const auto& [column, value] : place_values(after)) {
        if (value == old_values.at(column)) {
            continue;
        }
        if (!row.values.contains(column)) {
            return false;
        }
        const Span span = row.values.at(column);
        const bool is_decimal_id = column == Column::Cell && text_.compare(span.begin, span.end - span.begin,
                                                                           std::to_string(before.cell.value)) == 0;
        splices[span.begin] = {span.end, is_decimal_id ? std::to_string(after.cell.value) : value};
    }
    const Statement& statement = statements_[row.statement];
    const std::size_t from = &row == &rows_[statement.rows.end - 1] ? statement.span.end : row.span.end;
    const std::string_view comments = std::string_view(text_).substr(from, end_of_comments(from) - from);
    if (const std::size_t teleloc = comments.find("/* @teleloc"); teleloc != std::string_view::npos) {
        splices[from + teleloc] = {from + comments.find("*/", teleloc) + 2, teleloc_comment(after)};
    }
    moves_.merge(splices);
    return true;
}

void SqlTextEditor::erase(const Instance& before) {
    row_stating(before).is_erased = true;
}

void SqlTextEditor::erase(const InstanceLink& before) {
    row_stating(before).is_erased = true;
}

void SqlTextEditor::append(std::string_view statements) {
    appended_ += "\n" + std::string(statements);
}

void SqlTextEditor::erase_rows(const Statement& statement, Splices& splices) const {
    const auto rows = std::span(rows_).subspan(statement.rows.begin, statement.rows.end - statement.rows.begin);
    const auto first_kept = std::ranges::find(rows, false, &Row::is_erased);
    if (first_kept == rows.end()) {
        const std::size_t end = text_.find_first_not_of(sql_blanks, end_of_comments(statement.span.end));
        splices[statement.span.begin] = {std::min(end, text_.size()), ""};
        return;
    }
    if (first_kept != rows.begin()) {
        splices[rows.front().span.begin] = {first_kept->span.begin, ""};
    }
    // Each later one goes with the comma before it.
    for (auto row = first_kept + 1; row != rows.end(); ++row) {
        if (row->is_erased) {
            splices[end_of_comments((row - 1)->span.end)] = {end_of_comments(row->span.end), ""};
        }
    }
}

SqlTextEditor::Splices SqlTextEditor::all_splices() const {
    Splices splices = moves_;
    for (const Statement& statement : statements_) {
        if (statement.rows.begin < statement.rows.end) {
            erase_rows(statement, splices);
        }
    }
    if (appended_.empty()) {
        return splices;
    }
    const std::string_view line_end = text_.find("\r\n") == std::string::npos ? "\n" : "\r\n";
    std::string tail;
    for (const char c : (text_.empty() || text_.ends_with('\n') ? "" : "\n") + appended_) {
        tail += c == '\n' ? line_end : std::string_view(&c, 1);
    }
    if (const std::size_t end = statements_.empty() ? 0 : statements_.back().span.end;
        end > 0 && text_[end - 1] != ';') {
        splices[end] = {end, ";"};
    }
    splices.try_emplace(text_.size(), text_.size(), "").first->second.second += tail;
    return splices;
}

std::string SqlTextEditor::result() const {
    std::string result;
    std::size_t copied = 0;
    for (const auto& [begin, splice] : all_splices()) {
        if (begin >= copied) {
            result.append(text_, copied, begin - copied).append(splice.second);
            copied = splice.first;
        }
    }
    return result.append(text_, copied);
}

std::string SqlTextEditor::diff() const {
    const Splices splices = all_splices();
    const std::string_view text = text_;
    const auto line_start = [text](std::size_t at) { return at == 0 ? 0 : text.rfind('\n', at - 1) + 1; };
    const auto line_end = [&](std::size_t at) {
        return at == line_start(at) ? at : std::min(text.find('\n', at), text.size());
    };
    std::string diff;
    for (auto splice = splices.begin(); splice != splices.end();) {
        const std::size_t first = line_start(splice->first);
        std::size_t copied = first;
        std::string after;
        // Splices on one line, or on the next, are shown together.
        do {
            if (splice->first >= copied) {
                after.append(text, copied, splice->first - copied).append(splice->second.second);
                copied = splice->second.first;
            }
        } while (++splice != splices.end() && line_start(splice->first) <= line_end(copied) + 1);
        after.append(text, copied, line_end(copied) - copied);
        diff += fmt::format("@@ line {}\n", std::ranges::count(text.substr(0, first), '\n') + 1);
        add_marked_lines(diff, '-', text.substr(first, line_end(copied) - first));
        add_marked_lines(diff, '+', after);
    }
    return diff;
}

} // namespace sweepscope::formats
