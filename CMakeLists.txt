cmake_minimum_required(VERSION 3.21)

option(SWEEPSCOPE_WINDOW "Build the Qt window as well as the command line" ON)
option(SWEEPSCOPE_TESTS "Build the tests" ON)
option(SWEEPSCOPE_WERROR "Treat warnings as errors" OFF)
option(SWEEPSCOPE_UNITY "Compile each folder as one unit" OFF)
option(SWEEPSCOPE_LINT "Configure for clang-tidy only: nothing is generated" OFF)
set(SWEEPSCOPE_SANITIZE "" CACHE STRING "Sanitizers to build with, as for -fsanitize=")

# With vcpkg, project() installs what these features of vcpkg.json name.
if(SWEEPSCOPE_WINDOW)
  list(APPEND VCPKG_MANIFEST_FEATURES window)
endif()
if(SWEEPSCOPE_TESTS)
  list(APPEND VCPKG_MANIFEST_FEATURES tests)
endif()

project(Sweepscope VERSION 0.1.0 LANGUAGES C CXX
        DESCRIPTION "Collision debugger and level inspector for Asheron's Call")

include(resources/cmake/Compiler.cmake)
include(resources/cmake/Targets.cmake)
include(resources/cmake/Windows.cmake)

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
if(SWEEPSCOPE_WINDOW)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Concurrent PrintSupport)
endif()

add_subdirectory(resources)
add_subdirectory(core)
if(SWEEPSCOPE_WINDOW)
  add_subdirectory(widgets)
endif()
add_subdirectory(app)
include(resources/cmake/Packaging.cmake)

if(SWEEPSCOPE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
