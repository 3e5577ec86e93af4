list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR})
find_package(PCAP REQUIRED)

sweepscope_library(packets PCH engine PUBLIC sweepscope_motion PRIVATE PCAP::PCAP)
# pcap.h brings in the system's socket headers, whose macros must not reach the other files of a unit.
set_source_files_properties(frames.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
