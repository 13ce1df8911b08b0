cmake_minimum_required(VERSION 3.22)
project(SixSpaces VERSION 0.1.0 DESCRIPTION "The graphics pipeline, one space at a time" LANGUAGES C CXX)

option(SIXSPACES_TESTS "Build the tests" OFF)
option(SIXSPACES_BENCHMARKS "Build the benchmarks" OFF)
option(SIXSPACES_FUZZ "Build the fuzzer, which needs Clang" OFF)
include(GNUInstallDirs)

# Eigen is about 150 times slower unoptimised.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(MSVC)
    add_compile_options(/W4 /utf-8)
else()
    # Designated initialisers leave members at their defaults on purpose.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
                        -Wnon-virtual-dtor -Woverloaded-virtual -Wno-missing-field-initializers)
endif()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(resources)

if(SIXSPACES_TESTS OR SIXSPACES_BENCHMARKS OR SIXSPACES_FUZZ)
    enable_testing()
    add_subdirectory(tests)
endif()
