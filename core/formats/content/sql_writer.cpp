#include "core/formats/content/sql_writer.h"

#include "core/base/text.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <set>

namespace sweepscope::formats {
namespace {

/// The shortest decimal of the float, as ACE prints it, rounded to six places.
std::string sql_float(float value) {
    return format_number(parse_double(fmt::format("{}", value)).value_or(0), 6);
}

std::string sql_time(std::chrono::sys_seconds time) {
    const auto day = std::chrono::floor<std::chrono::days>(time);
    const std::chrono::year_month_day date(day);
    const std::chrono::hh_mm_ss clock(time - day);
    return fmt::format("'{:04}-{:02}-{:02} {:02}:{:02}:{:02}'", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()), clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count());
}

/// " /* name */", in which nothing can end the comment or the line.
std::string name_comment(const SqlWriting& writing, ObjectId guid, std::string_view suffix = {}) {
    const auto found = writing.names.find(guid);
    if (found == writing.names.end()) {
        return {};
    }
    std::string safe;
    for (const char c : found->second) {
        if (!safe.empty() && ((safe.back() == '*' && c == '/') || (safe.back() == '/' && c == '*'))) {
            safe += ' ';
        }
        safe += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    }
    return fmt::format(" /* {}{} */", safe, suffix);
}

std::string instance_statement(const Instance& row, const SqlWriting& writing) {
    const Quat& q = row.rotation;
    std::vector<std::string> numbers;
    for (const float number : {row.origin.x, row.origin.y, row.origin.z, q.w, q.x, q.y, q.z}) {
        numbers.push_back(sql_float(number));
    }
    return fmt::format("INSERT INTO `landblock_instance` (`guid`, `weenie_Class_Id`, `obj_Cell_Id`, `origin_X`, "
                       "`origin_Y`, `origin_Z`, `angles_W`, `angles_X`, `angles_Y`, `angles_Z`, `is_Link_Child`, "
                       "`last_Modified`)\nVALUES ({}, {:5}, {}, {}, {:>5}, {});{}\n/* @teleloc {} */\n",
                       row.guid, row.wcid, row.cell, fmt::join(numbers, ", "), row.is_link_child ? "True" : "False",
                       sql_time(writing.modified), name_comment(writing, row.guid),
                       to_string(Position{row.cell, Frame(row.origin, row.rotation)}));
}

std::string link_statement(ObjectId parent, const std::set<ObjectId>& children,
                           const std::map<ObjectId, Instance>& instances, const SqlWriting& writing) {
    std::vector<std::string> rows;
    for (const ObjectId child : children) {
        const auto found = instances.find(child);
        const std::string wcid = found == instances.end() ? "" : fmt::format(" ({})", found->second.wcid);
        rows.push_back(fmt::format("({}, {}, {}){}", parent, child, sql_time(writing.modified),
                                   name_comment(writing, child, wcid)));
    }
    return fmt::format("INSERT INTO `landblock_instance_link` (`parent_GUID`, `child_GUID`, `last_Modified`)\n"
                       "VALUES {};\n",
                       fmt::join(rows, "\n     , "));
}

} // namespace

std::string write_instances(const InstanceRows& rows, const SqlWriting& writing) {
    std::map<ObjectId, Instance> instances;
    std::map<ObjectId, std::set<ObjectId>> children;
    for (const Instance& instance : rows.instances) {
        instances[instance.guid] = instance;
    }
    for (const InstanceLink& link : rows.links) {
        children[link.parent].insert(link.child);
    }
    std::vector<std::string> statements;
    if (writing.whole_landblock) {
        statements.push_back(fmt::format("DELETE FROM `landblock_instance` WHERE `landblock` = 0x{:04X};\n",
                                         writing.whole_landblock->value));
    }
    for (const auto& [guid, instance] : instances) {
        if (!writing.whole_landblock) {
            statements.push_back(fmt::format("DELETE FROM `landblock_instance` WHERE `guid` = {};\n", guid));
        }
        statements.push_back(instance_statement(instance, writing));
        if (children.contains(guid)) {
            statements.push_back(link_statement(guid, children[guid], instances, writing));
        }
    }
    return fmt::format("{}", fmt::join(statements, "\n"));
}

std::string landblock_file_name(LandblockId landblock) {
    return fmt::format("{:04X}.sql", landblock.value);
}

} // namespace sweepscope::formats
