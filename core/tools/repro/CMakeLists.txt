sweepscope_library(repro PUBLIC sweepscope_scenario sweepscope_explain sweepscope_surfaces sweepscope_mesh
                   PRIVATE sweepscope_captures)
