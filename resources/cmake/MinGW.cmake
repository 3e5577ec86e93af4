# Cross-compiles for 64-bit Windows with Debian's MinGW. The POSIX flavour is the one that has std::thread.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR AMD64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
# GNU's archiver takes minutes over objects with many sections, and LLVM's takes seconds.
set(llvm_tools /usr/lib/llvm-19/bin)
set(CMAKE_AR ${llvm_tools}/llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB ${llvm_tools}/llvm-ranlib CACHE FILEPATH "")

# Libraries come from MinGW's own folder and from the one that .ci/mingw-libraries fills, never from the host.
get_filename_component(mingw_libraries ${CMAKE_CURRENT_LIST_DIR}/../../build-mingw-libraries ABSOLUTE)
set(CMAKE_FIND_ROOT_PATH ${mingw_libraries} /usr/x86_64-w64-mingw32)
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)

# Static, so that no DLL has to travel with the programs.
set(CMAKE_EXE_LINKER_FLAGS_INIT -static)
set(CMAKE_SHARED_LINKER_FLAGS_INIT ${CMAKE_EXE_LINKER_FLAGS_INIT})
set(ZLIB_USE_STATIC_LIBS ON)
