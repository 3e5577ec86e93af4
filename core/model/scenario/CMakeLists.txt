sweepscope_find_library(b64 b64/cencode.h)
sweepscope_find_library(csv csv.h)

sweepscope_library(scenario PUBLIC sweepscope_motion sweepscope_json sweepscope_openac
                   PRIVATE sweepscope_location sweepscope_content b64::b64 csv::csv)
