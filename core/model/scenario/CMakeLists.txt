sweepscope_library(scenario PUBLIC sweepscope_motion sweepscope_json sweepscope_openac
                   PRIVATE sweepscope_location sweepscope_content)
