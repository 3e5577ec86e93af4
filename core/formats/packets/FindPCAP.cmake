# libpcap installs no CMake package. This one defines PCAP::PCAP.
include(FindPackageHandleStandardArgs)

find_path(PCAP_INCLUDE_DIR pcap/pcap.h)
find_library(PCAP_LIBRARY NAMES pcap pcap_static)
find_package_handle_standard_args(PCAP REQUIRED_VARS PCAP_LIBRARY PCAP_INCLUDE_DIR)

if(PCAP_FOUND AND NOT TARGET PCAP::PCAP)
  add_library(PCAP::PCAP UNKNOWN IMPORTED)
  set_target_properties(PCAP::PCAP PROPERTIES IMPORTED_LOCATION ${PCAP_LIBRARY}
                        INTERFACE_INCLUDE_DIRECTORIES ${PCAP_INCLUDE_DIR}
                        INTERFACE_LINK_LIBRARIES $<$<PLATFORM_ID:Windows>:ws2_32>)
endif()
