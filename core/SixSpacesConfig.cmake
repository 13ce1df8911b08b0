# find_package(SixSpaces) gives SixSpaces::core. It is a static library, so what it links must be found too.
include(CMakeFindDependencyMacro)
find_dependency(Eigen3 3.4 NO_MODULE)
find_dependency(fmt)
find_dependency(muparser)
find_dependency(Threads)
find_dependency(PkgConfig)
pkg_check_modules(polyclipping REQUIRED IMPORTED_TARGET polyclipping)
include(${CMAKE_CURRENT_LIST_DIR}/SixSpacesTargets.cmake)
