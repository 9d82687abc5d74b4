cmake_minimum_required(VERSION 3.25)
project(EpfExplorer VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  # -O3 takes longer to build and gains nothing here. Without contraction, a seed gives the same
  # run on processors with and without fused multiply-add.
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  add_compile_options(-Wall -Wextra -Wpedantic -ffp-contract=off -fno-math-errno)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports these falsely inside std::string and std::optional (its bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
  endif()
endif()

include(GNUInstallDirs)
option(EPF_BUILD_PROGRAM "Build the program; without it, the core needs no Qt" ON)
option(EPF_BUILD_FUZZERS "Build the fuzzers, which need clang: see the preset sanitize" OFF)
option(EPF_BUILD_TESTS "Build the tests and the benchmark" ON)

add_subdirectory(core)
if(NOT EPF_BUILD_PROGRAM)
  return()
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets PrintSupport Svg)
set(CMAKE_AUTOMOC ON)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(EPF_BUILD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
