find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(fmt REQUIRED)
find_package(muparser REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET GLOBAL polyclipping)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(sixspaces_core STATIC ${sources})
add_library(SixSpaces::core ALIAS sixspaces_core)
target_include_directories(sixspaces_core PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/sixspaces>)
target_compile_features(sixspaces_core PUBLIC cxx_std_20)
target_link_libraries(sixspaces_core
    PUBLIC Eigen3::Eigen
    PRIVATE fmt::fmt muparser::muparser PkgConfig::polyclipping Threads::Threads
            $<BUILD_INTERFACE:FastFloat::fast_float> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_precompile_headers(sixspaces_core PRIVATE <Eigen/Geometry> <fmt/format.h> <algorithm> <functional> <variant>)

include(CMakePackageConfigHelpers)
write_basic_package_version_file(SixSpacesConfigVersion.cmake COMPATIBILITY SameMinorVersion)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/SixSpaces)
set_target_properties(sixspaces_core PROPERTIES EXPORT_NAME core)
install(TARGETS sixspaces_core EXPORT SixSpacesTargets)
install(EXPORT SixSpacesTargets NAMESPACE SixSpaces:: DESTINATION ${package_folder})
install(FILES SixSpacesConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/SixSpacesConfigVersion.cmake DESTINATION ${package_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/core DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/sixspaces
        FILES_MATCHING PATTERN *.h PATTERN *json*.h EXCLUDE)
