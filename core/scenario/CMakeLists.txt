sweepscope_library(scenario PUBLIC sweepscope_motion sweepscope_formats sweepscope_openac
                   PRIVATE sweepscope_location sweepscope_sql)
