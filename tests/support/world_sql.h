// World SQL for tests, in the layout of ACE's files.
#pragma once

#include "tests/support/paths.h"

#include <fmt/format.h>

#include <string>

namespace sweepscope::test {

inline std::string weenie_sql(int wcid, std::string_view name, int type, std::uint32_t setup) {
    return fmt::format("DELETE FROM `weenie` WHERE `class_Id` = {0};\n"
                       "INSERT INTO `weenie` (`class_Id`, `class_Name`, `type`) VALUES ({0}, 'class{0}', {2});\n"
                       "INSERT INTO `weenie_properties_string` (`object_Id`, `type`, `value`) VALUES ({0}, 1, '{1}');\n"
                       "INSERT INTO `weenie_properties_d_i_d` (`object_Id`, `type`, `value`) VALUES ({0}, 1, {3});\n",
                       wcid, name, type, setup);
}

/// `origin` is "x, y, z".
inline std::string instance_sql(std::uint32_t guid, int wcid, std::uint32_t cell, std::string_view origin,
                                bool is_link_child = false) {
    return fmt::format("INSERT INTO `landblock_instance` (`guid`, `weenie_Class_Id`, `obj_Cell_Id`, `origin_X`, "
                       "`origin_Y`, `origin_Z`, `angles_W`, `angles_X`, `angles_Y`, `angles_Z`, `is_Link_Child`)\n"
                       "VALUES (0x{:08X}, {}, 0x{:08X}, {}, 1, 0, 0, 0, {});\n",
                       guid, wcid, cell, origin, is_link_child);
}

inline std::string link_sql(std::uint32_t parent, std::uint32_t child) {
    return fmt::format("INSERT INTO `landblock_instance_link` (`parent_GUID`, `child_GUID`) VALUES ({}, {});\n", parent,
                       child);
}

/// A file or folder of the sample content, such as "hamlet".
inline std::filesystem::path content_sample(std::string_view name) {
    return source_directory() / "tests/formats/content/inputs" / name;
}

/// On the demo world: weenie 1 is a man, 2 a door, and 3 a chest.
inline std::string demo_weenies_sql() {
    return weenie_sql(1, "Miller", 10, 0x02000001) + weenie_sql(2, "Oak Door", 19, 0x02000005) +
           weenie_sql(3, "Old Chest", 20, 0x02000008);
}

} // namespace sweepscope::test
