sweepscope_library(inspect PUBLIC sweepscope_trace sweepscope_surfaces sweepscope_location sweepscope_content
                   PRIVATE sweepscope_dat sweepscope_json)
