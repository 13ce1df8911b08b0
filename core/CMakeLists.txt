find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sixspaces_core STATIC ${sources})
add_library(SixSpaces::core ALIAS sixspaces_core)
target_include_directories(sixspaces_core PUBLIC ${PROJECT_SOURCE_DIR})
target_compile_features(sixspaces_core PUBLIC cxx_std_20)
target_link_libraries(sixspaces_core
    PUBLIC Eigen3::Eigen
    PRIVATE FastFloat::fast_float fmt::fmt muparser::muparser nlohmann_json::nlohmann_json Threads::Threads)
target_precompile_headers(sixspaces_core PRIVATE <Eigen/Geometry> <fmt/format.h> <algorithm> <functional> <variant>)
