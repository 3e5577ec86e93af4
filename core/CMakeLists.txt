# The engine is optimised even in the quick build, since every test runs through it.
if(CMAKE_BUILD_TYPE STREQUAL "Quick" AND NOT MSVC)
  set(engine_options -O1)
  if(SWEEPSCOPE_SANITIZE)
    set(engine_options -Og)
  endif()
endif()
sweepscope_precompiled_header(engine OPTIONS ${engine_options})
sweepscope_precompiled_header(core HEADERS <nlohmann/json.hpp> LINK nlohmann_json::nlohmann_json)

sweepscope_add_folders(. engine formats model tools)

# All of core, for the programs.
add_library(sweepscope_core INTERFACE)
get_property(libraries GLOBAL PROPERTY SWEEPSCOPE_LIBRARIES)
target_link_libraries(sweepscope_core INTERFACE ${libraries})
