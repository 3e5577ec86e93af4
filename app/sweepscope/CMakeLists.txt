if(NOT SWEEPSCOPE_WINDOW)
  return()
endif()

add_executable(sweepscope WIN32)
sweepscope_folder_sources(sweepscope qt)
target_link_libraries(sweepscope PRIVATE sweepscope_window)
add_dependencies(sweepscope sweepscope_resources)
