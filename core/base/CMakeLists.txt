# Its CMake target has another name in each version.
find_path(UTFCPP_INCLUDE_DIR utf8.h PATH_SUFFIXES utf8cpp REQUIRED)
find_package(LibArchive REQUIRED)

sweepscope_library(base PCH engine PUBLIC fmt::fmt Threads::Threads PRIVATE LibArchive::LibArchive)
target_include_directories(sweepscope_base SYSTEM PRIVATE ${UTFCPP_INCLUDE_DIR})
