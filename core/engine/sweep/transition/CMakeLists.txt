# ../transition_runner.h says why this folder is compiled twice.
foreach(build IN ITEMS Plain Full)
  string(TOLOWER sweepscope_transition_${build} target)
  add_library(${target} OBJECT)
  sweepscope_folder_sources(${target} engine)
  target_link_libraries(${target} PRIVATE sweepscope_world)
  target_compile_definitions(${target} PRIVATE SWEEP_BUILD=${build})
  target_sources(sweepscope_sweep PRIVATE $<TARGET_OBJECTS:${target}>)
endforeach()
