find_package(CLI11 REQUIRED)

sweepscope_precompiled_header(cli HEADERS <CLI/CLI.hpp> <nlohmann/json.hpp>
                              LINK CLI11::CLI11 nlohmann_json::nlohmann_json)

# Each file NAME_command.cpp defines add_NAME_command; commands.inc lists them for main.cpp.
file(GLOB commands CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_command.cpp)
list(TRANSFORM commands REPLACE "(.*)\\.cpp" "SWEEPSCOPE_COMMAND(add_\\1)\n")
string(JOIN "" commands ${commands})
file(CONFIGURE OUTPUT commands.inc CONTENT "${commands}")

add_executable(sweepscope-cli)
sweepscope_folder_sources(sweepscope-cli cli)
target_include_directories(sweepscope-cli PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(sweepscope-cli PRIVATE sweepscope_core)
set_source_files_properties(main.cpp PROPERTIES COMPILE_DEFINITIONS SWEEPSCOPE_VERSION="${PROJECT_VERSION}")
add_dependencies(sweepscope-cli sweepscope_resources)
