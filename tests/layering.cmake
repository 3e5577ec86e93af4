# Run with `cmake -P`: fails if a folder includes a header of one that stands after it in this order, or
# one panel includes another's.
set(layers
    core/base
    core/engine/rules core/engine/geometry core/engine/dat core/engine/world core/engine/sweep core/engine/motion
    core/formats/location core/formats/json core/formats/report core/formats/mesh core/formats/openac
    core/formats/packets core/formats/content
    core/model/scenario core/model/surfaces core/model/trace
    core/tools/explain core/tools/what_if core/tools/diagnose core/tools/history
    core/tools/captures core/tools/repro core/tools/conform core/tools/audit
    core/tools/inspect core/tools/draw
    core/tools/selftest core/api
    widgets/model widgets/viewport widgets/panels app/cli app/window app/sweepscope)
set(folder "(core/engine|core/formats|core/model|core/tools|core|widgets|app)/[a-z_]+")

get_filename_component(root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
file(GLOB_RECURSE sources RELATIVE ${root} ${root}/core/*.cpp ${root}/core/*.h ${root}/widgets/*.cpp ${root}/widgets/*.h
     ${root}/app/*.cpp ${root}/app/*.h)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^${folder}" layer ${source})
  list(FIND layers ${layer} rank)
  if(rank EQUAL -1)
    message(SEND_ERROR "${source}: its folder has no place in the order of layers")
  endif()
  file(STRINGS ${root}/${source} includes REGEX "^#include ")
  foreach(line IN LISTS includes)
    if(layer STREQUAL "widgets/panels" AND line MATCHES "\"(widgets/panels/[a-z_]+/)")
      set(panel_folder ${CMAKE_MATCH_1})
      if(NOT source MATCHES "^${panel_folder}")
        message(SEND_ERROR "${source}: ${line} points to another panel")
      endif()
    elseif(line MATCHES "\"(${folder})/")
      list(FIND layers ${CMAKE_MATCH_1} included_rank)
      if(included_rank GREATER rank)
        message(SEND_ERROR "${source}: ${line} points to a later layer")
      endif()
    elseif(line MATCHES "<Qt3D" AND NOT layer STREQUAL "widgets/viewport")
      message(SEND_ERROR "${source}: only widgets/viewport may see Qt3D")
    elseif(line MATCHES "<Q" AND layer MATCHES "^(core/|app/cli)")
      message(SEND_ERROR "${source}: core and the command line are free of Qt")
    endif()
  endforeach()
endforeach()
