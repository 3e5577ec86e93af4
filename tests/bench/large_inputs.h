// Sound inputs of any size, on the demo world. Each is the text of a file with `count` of the things that it is named
// for.
#pragma once

#include <string>

namespace sweepscope::test {

std::string dat_of_cells(int count);
std::string scenario_of_inputs(int count);
std::string scenario_of_spawns(int count);
std::string scenario_of_movers(int count);
std::string scenario_of_ticks(int count);
std::string scenario_of_expectations(int count);
std::string scenes_of_spawns(int count);
std::string capture_of_records(int count);
std::string dump_of_polygons(int count);
std::string log_of_lines(int count);
std::string sql_of_instances(int count);
std::string sql_of_weenies(int count);
std::string feed_of_rows(int count);
std::string obj_of_triangles(int count);
std::string findings_of(int count);
std::string bookmarks_of(int count);

} // namespace sweepscope::test
