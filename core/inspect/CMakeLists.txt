sweepscope_library(inspect PUBLIC sweepscope_draw sweepscope_location sweepscope_sql
                   PRIVATE sweepscope_dat sweepscope_formats)
