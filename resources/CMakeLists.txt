# The programs find their data at ../share/sweepscope, in the build tree as in an installation.
file(GLOB_RECURSE data CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} world/* scenarios/* selftest/* adapters/*)
foreach(file IN LISTS data)
  set(copy ${PROJECT_BINARY_DIR}/share/sweepscope/${file})
  add_custom_command(OUTPUT ${copy} DEPENDS ${file}
                     COMMAND ${CMAKE_COMMAND} -E copy ${CMAKE_CURRENT_SOURCE_DIR}/${file} ${copy})
  list(APPEND copies ${copy})
endforeach()
add_custom_target(sweepscope_resources ALL DEPENDS ${copies})
