find_package(GTest REQUIRED)
include(GoogleTest)

# Tests spend their time in the libraries, so optimising them would only lengthen the build.
# A fuzzer is worth the wait: the linker would take these unoptimised copies of each template for the whole program.
if(NOT MSVC AND NOT SWEEPSCOPE_SANITIZE MATCHES fuzzer)
  set(unoptimised -O0 -UNDEBUG)
endif()
sweepscope_precompiled_header(tests OPTIONS ${unoptimised} HEADERS <gmock/gmock.h> <nlohmann/json.hpp>
                              LINK GTest::gmock nlohmann_json::nlohmann_json)

# A cross build has only core's tests: the others need a shell, a display, or libraries that it lacks.
if(CMAKE_CROSSCOMPILING)
  add_subdirectory(support)
  add_subdirectory(base)
  add_subdirectory(reference)
  sweepscope_add_folders(engine formats model tools)
  return()
endif()

if(SWEEPSCOPE_WINDOW)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  sweepscope_precompiled_header(qt_tests OPTIONS ${unoptimised} HEADERS <gmock/gmock.h> <QtWidgets> <QTest>
                                LINK GTest::gmock Qt6::Widgets Qt6::Test)
endif()

sweepscope_add_folders(. engine formats model tools)
add_test(NAME layering COMMAND ${CMAKE_COMMAND} -P ${CMAKE_CURRENT_SOURCE_DIR}/layering.cmake)
