#include "core/formats/content/sql_writer.h"

#include "core/base/text.h"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include <algorithm>

namespace sweepscope::formats {
namespace {

std::string sql_time(std::chrono::sys_seconds time) {
    return fmt::format("'{:%F %T}'", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

/// " /* name */", in which nothing can end the comment or the line.
std::string name_comment(const SqlWriting& writing, Wcid wcid, bool with_wcid) {
    const auto weenie = writing.database.weenie(wcid);
    if (!weenie) {
        return {};
    }
    std::string safe;
    for (const char c : printable(weenie->label())) {
        if (!safe.empty() && ((safe.back() == '*' && c == '/') || (safe.back() == '/' && c == '*'))) {
            safe += ' ';
        }
        safe += c;
    }
    return fmt::format(" /* {}{} */", safe, with_wcid ? fmt::format(" ({})", wcid) : "");
}

std::string other_names(const OtherColumns& others) {
    std::string text;
    for (const auto& [name, value] : others) {
        text += fmt::format(", `{}`", name); // as it was read, so any backtick in it is still doubled
    }
    return text;
}

std::string other_values(const OtherColumns& others) {
    std::string text;
    for (const auto& [name, value] : others) {
        text += ", " + value;
    }
    return text;
}

/// Keeps a DELETE from the other layers, in a database that has layers.
std::string layer_condition(const Instance& row) {
    if (row.variation) {
        return fmt::format(" AND `variation_Id` = {}", *row.variation);
    }
    const auto is_layer = [](const auto& other) { return equals_ignoring_case(other.first, "variation_Id"); };
    return std::ranges::any_of(row.others, is_layer) ? " AND `variation_Id` IS NULL" : "";
}

std::string link_statements(std::span<const InstanceLink> links, const SqlWriting& writing) {
    std::map<std::string, std::vector<std::string>> rows_by_columns;
    for (const InstanceLink& link : links) {
        const auto child = writing.database.instance(link.child);
        rows_by_columns[other_names(link.others)].push_back(
            fmt::format("({}, {}, {}{}){}", link.parent, link.child, sql_time(writing.modified),
                        other_values(link.others), child ? name_comment(writing, child->wcid, true) : ""));
    }
    std::string text;
    for (const auto& [columns, rows] : rows_by_columns) {
        text += fmt::format("\nINSERT INTO `landblock_instance_link` (`parent_GUID`, `child_GUID`, `last_Modified`{})\n"
                            "VALUES {};\n",
                            columns, fmt::join(rows, "\n     , "));
    }
    return text;
}

std::string edit_statements(const InstanceEdit& edit, const std::set<ObjectId>& deleted, const SqlWriting& writing) {
    const Instance& row = edit.row();
    std::vector<InstanceLink> links;
    if (edit.before) {
        links = writing.database.instances_in(edit.before->cell.landblock()).links;
    }
    std::string text =
        fmt::format("DELETE FROM `landblock_instance` WHERE `guid` = {}{};\n", row.guid, layer_condition(row));
    if (edit.after) {
        std::erase_if(
            links, [&](const InstanceLink& link) { return link.parent != row.guid || deleted.contains(link.child); });
        return text + "\n" + write_instance(row, writing) + link_statements(links, writing);
    }
    if (const auto link = std::ranges::find(links, row.guid, &InstanceLink::child); link != links.end()) {
        text += fmt::format("\nDELETE FROM `landblock_instance_link` WHERE `child_GUID` = {}{};\n", row.guid,
                            layer_condition({.variation = link->variation, .others = link->others}));
    }
    return text;
}

} // namespace

// From the shortest decimal of the float, as ACE prints it.
std::string sql_float(float value) {
    return format_number(parse_double(fmt::format("{}", value)).value_or(0), 6);
}

std::string teleloc_comment(const Instance& row) {
    return fmt::format("/* @teleloc {} */", to_string(Position{row.cell, Frame(row.origin, row.rotation)}));
}

std::string write_instance(const Instance& row, const SqlWriting& writing) {
    const Quat& q = row.rotation;
    std::vector<std::string> numbers;
    for (const float number : {row.origin.x, row.origin.y, row.origin.z, q.w, q.x, q.y, q.z}) {
        numbers.push_back(sql_float(number));
    }
    return fmt::format("INSERT INTO `landblock_instance` (`guid`, `weenie_Class_Id`, `obj_Cell_Id`, `origin_X`, "
                       "`origin_Y`, `origin_Z`, `angles_W`, `angles_X`, `angles_Y`, `angles_Z`, `is_Link_Child`, "
                       "`last_Modified`{})\nVALUES ({}, {:5}, {}, {}, {:>5}, {}{});{}\n{}\n",
                       other_names(row.others), row.guid, row.wcid, row.cell, fmt::join(numbers, ", "),
                       row.is_link_child ? "True" : "False", sql_time(writing.modified), other_values(row.others),
                       name_comment(writing, row.wcid, false), teleloc_comment(row));
}

std::string write_patch(std::span<const InstanceEdit> edits, const SqlWriting& writing) {
    std::set<ObjectId> deleted;
    for (const InstanceEdit& edit : edits) {
        if (!edit.after) {
            deleted.insert(edit.row().guid);
        }
    }
    std::map<ObjectId, std::string> by_guid;
    for (const InstanceEdit& edit : edits) {
        by_guid[edit.row().guid] = edit_statements(edit, deleted, writing);
    }
    std::string text;
    for (const auto& [guid, statements] : by_guid) {
        text += (text.empty() ? "" : "\n") + statements;
    }
    return text;
}

std::string landblock_file_name(LandblockId landblock) {
    return fmt::format("{:04X}.sql", landblock.value);
}

} // namespace sweepscope::formats
