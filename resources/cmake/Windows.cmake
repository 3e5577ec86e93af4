# What Windows needs besides: its headers' macros kept in bounds, a manifest, a larger stack, and Qt's plugins.
if(NOT WIN32)
  return()
endif()

set(SWEEPSCOPE_WINDOWS_FILES ${CMAKE_CURRENT_LIST_DIR}/windows)
list(APPEND CMAKE_MODULE_PATH ${SWEEPSCOPE_WINDOWS_FILES})
add_compile_definitions(NOMINMAX WIN32_LEAN_AND_MEAN)

# The limits on recursion are set for Linux's 8 MiB of stack, and the default here is 1 or 2.
if(MSVC)
  add_link_options(/STACK:8388608)
else()
  add_link_options(LINKER:--stack,8388608)
  add_compile_options(-Wa,-mbig-obj)
  # GNU ld takes a manifest only as a resource.
  enable_language(RC)
  file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/manifest.rc
       CONTENT "1 24 \"${SWEEPSCOPE_WINDOWS_FILES}/program.manifest\"\n")
endif()

# sweepscope_windows_settings(TARGET sources...)
function(sweepscope_windows_settings target)
  # windows.h defines words such as `near` as macros, which must not reach the other files of a unit.
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} uses_windows REGEX "^#include <windows.h>")
    if(uses_windows)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE" AND MSVC)
    target_sources(${target} PRIVATE ${SWEEPSCOPE_WINDOWS_FILES}/program.manifest)
  elseif(type STREQUAL "EXECUTABLE")
    target_sources(${target} PRIVATE ${PROJECT_BINARY_DIR}/manifest.rc)
  endif()
endfunction()

# vcpkg copies the DLLs that `target` links beside it, but not the plugins that Qt loads at run time.
function(sweepscope_copy_qt_plugins target)
  set(plugins $<TARGET_FILE_DIR:Qt6::QWindowsIntegrationPlugin>/..)
  foreach(kind IN ITEMS platforms renderers)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E copy_directory ${plugins}/${kind} $<TARGET_FILE_DIR:${target}>/${kind})
  endforeach()
endfunction()
