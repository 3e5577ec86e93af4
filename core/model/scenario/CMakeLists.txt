sweepscope_find_library(b64 b64/cencode.h)
sweepscope_find_library(csv csv.h)

sweepscope_library(scenario PUBLIC sweepscope_motion sweepscope_json sweepscope_openac sweepscope_content
                   PRIVATE sweepscope_location b64::b64 csv::csv)
