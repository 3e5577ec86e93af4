# Compiler settings shared by every target.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

# The engine's answers depend on every operation being rounded as written: no fused or reordered arithmetic.
if(MSVC)
  if(MSVC_VERSION LESS 1930)
    message(FATAL_ERROR "Visual Studio 2022 or later is needed: before it, /fp:precise may fuse operations.")
  endif()
  add_compile_options(/W3 /permissive- /Zc:__cplusplus /utf-8 /bigobj /fp:precise $<$<BOOL:${SWEEPSCOPE_WERROR}>:/WX>)
  add_compile_definitions(_CRT_SECURE_NO_WARNINGS)
else()
  set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
  add_compile_options(-ffp-contract=off -fno-math-errno
                      -Wall -Wextra -Wpedantic -Wshadow -Wfloat-conversion -Wnon-virtual-dtor
                      -Wno-missing-field-initializers $<$<BOOL:${SWEEPSCOPE_WERROR}>:-Werror>)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # libstdc++ 12 calls a function that it deprecates itself, in std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
    # Or ccache could not reuse a precompiled header.
    add_compile_options("SHELL:-Xclang -fno-pch-timestamp")
  endif()
  if(SWEEPSCOPE_UNITY AND NOT SWEEPSCOPE_LINT)
    # In one unit, a file's own names are in scope for the files after it.
    add_compile_options(-Wno-shadow)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      # The last four come from the optimiser, which raises them falsely inside std::optional and std::string.
      add_compile_options(-Wshadow=local -Wno-subobject-linkage
                          -Wno-maybe-uninitialized -Wno-restrict -Wno-stringop-overflow -Wno-array-bounds)
    endif()
  endif()
endif()

if(NOT WIN32)
  # One form of position-independent code for libraries and programs, so that they can share precompiled headers.
  add_compile_options(-fPIC -fvisibility=hidden)
endif()

if(SWEEPSCOPE_SANITIZE)
  add_compile_options(-fsanitize=${SWEEPSCOPE_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer -g1)
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${SWEEPSCOPE_SANITIZE})
endif()

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT CMAKE_HOST_WIN32)
  # ccache needs this sloppiness to cache what uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER
      env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 CCACHE_DEPEND=1 CCACHE_INODECACHE=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE_PROGRAM})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM AND CMAKE_SYSTEM_NAME STREQUAL "Linux" AND CMAKE_CXX_COMPILER_VERSION VERSION_GREATER_EQUAL 12.1)
  add_link_options(-fuse-ld=mold)
endif()
