find_package(assimp REQUIRED)
find_package(CLI11 REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets)

file(GLOB sources CONFIGURE_DEPENDS *.cpp commands/*.cpp)
add_executable(sixspaces ${sources})
target_link_libraries(sixspaces PRIVATE sixspaces_ui CLI11::CLI11)
target_precompile_headers(sixspaces REUSE_FROM sixspaces_ui)

# The program starts this to read any model that is not OBJ or PLY, and expects to find it in its own folder.
add_executable(sixspaces-import import/main.cpp)
target_link_libraries(sixspaces-import PRIVATE SixSpaces::core assimp::assimp meshoptimizer::meshoptimizer)
add_dependencies(sixspaces sixspaces-import)

if(MSVC)
    foreach(program sixspaces sixspaces-import)
        target_sources(${program} PRIVATE ../resources/desktop/sixspaces.manifest)
    endforeach()
endif()

install(TARGETS sixspaces sixspaces-import)
