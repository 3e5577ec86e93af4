# One target for each folder, built from every source file in it.

# Adds each subfolder of the given folders that has a CMakeLists.txt.
function(sweepscope_add_folders)
  list(TRANSFORM ARGN APPEND /*/CMakeLists.txt OUTPUT_VARIABLE patterns)
  file(GLOB lists CONFIGURE_DEPENDS ${patterns})
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Declares the precompiled header pch_NAME, which several targets share.
function(sweepscope_precompiled_header name)
  cmake_parse_arguments(ARG "" "" "HEADERS;LINK;OPTIONS" ${ARGN})
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/pch.cpp CONTENT "")
  add_library(pch_${name} OBJECT EXCLUDE_FROM_ALL ${PROJECT_BINARY_DIR}/pch.cpp)
  target_link_libraries(pch_${name} PUBLIC fmt::fmt glm::glm ${ARG_LINK})
  target_compile_options(pch_${name} PRIVATE ${ARG_OPTIONS})
  target_precompile_headers(pch_${name} PRIVATE
    <algorithm> <array> <atomic> <cmath> <filesystem> <functional> <map> <memory> <mutex> <optional> <ranges> <set>
    <span> <string> <unordered_map> <variant> <vector> <fmt/format.h> <glm/gtc/quaternion.hpp> ${ARG_HEADERS})
endfunction()

# Compiles the sources of the current folder as one unit, apart from those with settings of their own. The unit names
# its files relative to the checkout, which .ci/lint relies on.
function(sweepscope_unify target)
  file(GLOB sources *.cpp)
  foreach(source IN LISTS sources)
    get_source_file_property(definitions ${source} COMPILE_DEFINITIONS)
    get_source_file_property(alone ${source} SKIP_UNITY_BUILD_INCLUSION)
    if(NOT definitions AND NOT alone)
      set_source_files_properties(${source} PROPERTIES HEADER_FILE_ONLY ON)
      file(RELATIVE_PATH path ${PROJECT_SOURCE_DIR} ${source})
      string(APPEND includes "#include \"${path}\"\n")
    endif()
  endforeach()
  file(CONFIGURE OUTPUT UnifiedSource.cpp CONTENT "${includes}")
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource.cpp)
endfunction()

# Gives `target` the sources of the current folder, and the settings of the precompiled header that it names.
function(sweepscope_folder_sources target pch)
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  target_sources(${target} PRIVATE ${sources})
  if(SWEEPSCOPE_UNITY)
    cmake_language(EVAL CODE "cmake_language(DEFER CALL sweepscope_unify ${target})")
  endif()
  target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:pch_${pch},COMPILE_OPTIONS>)
  target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:$<TARGET_PROPERTY:pch_${pch},INTERFACE_LINK_LIBRARIES>>)
  if(MSVC)
    # It shares a precompiled header only between targets with the same definitions.
    get_target_property(headers pch_${pch} PRECOMPILE_HEADERS)
    target_precompile_headers(${target} PRIVATE ${headers})
  else()
    target_precompile_headers(${target} REUSE_FROM pch_${pch})
  endif()
  if(WIN32)
    sweepscope_windows_settings(${target} ${sources})
  endif()
  if(pch STREQUAL "qt" AND NOT SWEEPSCOPE_LINT)
    # Qt 6.4's moc cannot parse libstdc++'s <concepts>, so it is told that it has seen that header already.
    set_target_properties(${target} PROPERTIES AUTOMOC ON AUTORCC ON AUTOGEN_ORIGIN_DEPENDS OFF
                          AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)
  endif()
endfunction()

# sweepscope_library(NAME [PCH engine|core|qt] [PUBLIC libraries...] [PRIVATE libraries...]) makes sweepscope_NAME.
function(sweepscope_library name)
  cmake_parse_arguments(ARG "" "PCH" "PUBLIC;PRIVATE" ${ARGN})
  if(NOT ARG_PCH)
    set(ARG_PCH core)
  endif()
  add_library(sweepscope_${name} STATIC)
  sweepscope_folder_sources(sweepscope_${name} ${ARG_PCH})
  target_link_libraries(sweepscope_${name} PUBLIC ${ARG_PUBLIC} PRIVATE ${ARG_PRIVATE})
  set_property(GLOBAL APPEND PROPERTY SWEEPSCOPE_LIBRARIES sweepscope_${name})
endfunction()

# sweepscope_tests(NAME [WINDOW] libraries...) makes test_NAME. A WINDOW test links a library that supplies main().
function(sweepscope_tests name)
  cmake_parse_arguments(ARG "WINDOW" "" "" ${ARGN})
  if(ARG_WINDOW AND NOT SWEEPSCOPE_WINDOW)
    return()
  endif()
  add_executable(test_${name})
  set_target_properties(test_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/test-bin)
  target_link_libraries(test_${name} PRIVATE sweepscope_test_support ${ARG_UNPARSED_ARGUMENTS})
  if(ARG_WINDOW)
    sweepscope_folder_sources(test_${name} qt_tests)
    set(properties PROPERTIES RESOURCE_LOCK display)
  else()
    sweepscope_folder_sources(test_${name} tests)
    target_link_libraries(test_${name} PRIVATE GTest::gtest_main)
  endif()
  add_dependencies(test_${name} sweepscope_resources)
  gtest_discover_tests(test_${name} TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                       ${properties})
endfunction()

# Makes the target NAME::NAME for a library that has no CMake package in Debian.
function(sweepscope_find_library name header)
  find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
  find_library(${name}_LIBRARY NAMES ${name} lib${name} REQUIRED)
  add_library(${name}::${name} UNKNOWN IMPORTED GLOBAL)
  set_target_properties(${name}::${name} PROPERTIES IMPORTED_LOCATION ${${name}_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()
