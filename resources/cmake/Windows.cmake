# What Windows needs besides: its headers' macros kept in bounds, a larger stack, the programs' manifest, icon and
# version, and Qt's plugins.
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
  # MinGW's g++ keeps values in the registers that its own copy of an inline function leaves alone, but the linker may
  # choose another unit's copy, which does not.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-ipa-ra>)
  # The static libraries of .ci/mingw-libraries that have no CMake package do not say what they need.
  add_compile_definitions(LIBARCHIVE_STATIC)
  link_directories(${mingw_libraries}/lib)
  string(APPEND CMAKE_CXX_STANDARD_LIBRARIES
         " -lbz2 -llzma -lzstd -lz -lbcrypt -lcrypt32 -liphlpapi -lpsapi -lsecur32 -lshlwapi -luserenv -lws2_32")
endif()
enable_language(RC)

# sweepscope_windows_settings(TARGET sources...)
function(sweepscope_windows_settings target)
  # windows.h defines words such as `near` as macros, which must not reach the other files of a unit.
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} uses_windows REGEX "^#include <(windows|archive_entry|uv|tbb/enumerable_thread_specific)\\.h>")
    if(uses_windows)
      set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    endif()
  endforeach()

  get_target_property(type ${target} TYPE)
  if(type STREQUAL "EXECUTABLE")
    configure_file(${SWEEPSCOPE_WINDOWS_FILES}/program.rc.in ${target}.rc @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    target_link_options(${target} PRIVATE $<$<BOOL:${MSVC}>:/MANIFEST:NO>) # the resources hold one
  endif()
endfunction()

# A static Qt has its plugins linked in. vcpkg's is not static, and copies the DLLs that `target` links beside it, but
# not the plugins that Qt loads at run time.
function(sweepscope_add_qt_plugins target)
  # Qt's entry point adds a definition that the shared precompiled header lacks.
  set_target_properties(${target} PROPERTIES DISABLE_PRECOMPILE_HEADERS ON)
  get_target_property(type Qt6::Core TYPE)
  if(type STREQUAL "STATIC_LIBRARY")
    find_package(Qt6 REQUIRED COMPONENTS 3DRender)
    qt_import_plugins(${target} INCLUDE Qt6::QWindowsIntegrationPlugin Qt6::OpenGLRendererPlugin)
    return()
  endif()
  set(plugins $<TARGET_FILE_DIR:Qt6::QWindowsIntegrationPlugin>/..)
  foreach(kind IN ITEMS platforms renderers)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
                       COMMAND ${CMAKE_COMMAND} -E copy_directory ${plugins}/${kind} $<TARGET_FILE_DIR:${target}>/${kind})
  endforeach()
endfunction()

# sweepscope_draw_icons(TARGET svg_files...) gives the target each icon as a PNG, for a Qt that has no SVG module.
function(sweepscope_draw_icons target)
  find_program(RSVG_CONVERT_PROGRAM rsvg-convert REQUIRED)
  foreach(svg IN LISTS ARGN)
    get_filename_component(name ${svg} NAME_WE)
    set(png ${CMAKE_CURRENT_BINARY_DIR}/${name}.png)
    # The usual sizes of an icon divide 192, so its edges stay sharp.
    add_custom_command(OUTPUT ${png} DEPENDS ${svg} VERBATIM
                       COMMAND ${RSVG_CONVERT_PROGRAM} --width=192 --height=192 --output=${png} ${svg})
    list(APPEND pngs ${png})
  endforeach()
  qt_add_resources(${target} drawn_icons PREFIX /icons BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${pngs})
endfunction()
