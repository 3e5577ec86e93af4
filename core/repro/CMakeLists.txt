sweepscope_library(repro PUBLIC sweepscope_scenario sweepscope_debug sweepscope_draw sweepscope_mesh
                   PRIVATE sweepscope_replay)
