find_package(TBB REQUIRED)
find_path(MARIADB_INCLUDE_DIR mariadb_version.h PATH_SUFFIXES mariadb mysql REQUIRED)
find_library(MARIADB_LIBRARY NAMES mariadb libmariadb mariadbclient PATH_SUFFIXES mariadb REQUIRED)

sweepscope_library(content PCH engine PUBLIC sweepscope_motion
                   PRIVATE sweepscope_json sweepscope_location TBB::tbb ${MARIADB_LIBRARY})
target_include_directories(sweepscope_content SYSTEM PRIVATE ${MARIADB_INCLUDE_DIR})
# Its header brings in Windows' own, whose macros would spoil the rest of the folder.
set_source_files_properties(database_connection.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
