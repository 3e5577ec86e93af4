# Included in the projects of Qt and Assimp by .ci/mingw-libraries, to compile their files in groups:
# most of the time for a file goes on the headers that its neighbours need too.
include_guard(GLOBAL)

# These clash with a neighbour, by a private name or a macro.
file(STRINGS ${CMAKE_CURRENT_LIST_DIR}/files-compiled-alone.txt sweepscope_alone)

function(sweepscope_unify_target target)
  get_target_property(folder ${target} SOURCE_DIR)
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "^[^$]*(\\.cpp|/hb-ot-.*\\.cc)$") # the latter are HarfBuzz's heavy half
  list(REMOVE_DUPLICATES sources)
  set(index 0)
  foreach(source IN LISTS sources)
    get_filename_component(name ${source} NAME)
    get_filename_component(source ${source} ABSOLUTE BASE_DIR ${folder})
    get_source_file_property(no_pch ${source} TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
    # Files that stay alone are counted too, so that listing one more changes only its own group.
    math(EXPR group "${index} / 16")
    math(EXPR index "${index} + 1")
    if(NOT no_pch AND NOT name IN_LIST sweepscope_alone AND NOT name MATCHES "^qrc_|_init\\.cpp$")
      set_source_files_properties(${source} TARGET_DIRECTORY ${target} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endfunction()

function(sweepscope_unify_folder folder)
  get_directory_property(targets DIRECTORY ${folder} BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL "STATIC_LIBRARY")
      sweepscope_unify_target(${target})
    endif()
  endforeach()
  get_directory_property(subfolders DIRECTORY ${folder} SUBDIRECTORIES)
  foreach(subfolder IN LISTS subfolders)
    sweepscope_unify_folder(${subfolder})
  endforeach()
endfunction()

cmake_language(DEFER DIRECTORY ${CMAKE_SOURCE_DIR} CALL sweepscope_unify_folder ${CMAKE_SOURCE_DIR})
