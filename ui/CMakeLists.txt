find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg)
find_package(fmt REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET GLOBAL epoxy)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(sixspaces_ui STATIC ${sources})
set_target_properties(sixspaces_ui PROPERTIES AUTOMOC ON)
target_compile_definitions(sixspaces_ui PUBLIC SIXSPACES_VERSION="${PROJECT_VERSION}")
target_link_libraries(sixspaces_ui PUBLIC SixSpaces::core Qt6::Widgets Qt6::Svg fmt::fmt PkgConfig::epoxy)
target_link_libraries(sixspaces_ui PUBLIC meshoptimizer::meshoptimizer PNG::PNG)
target_precompile_headers(sixspaces_ui PRIVATE
    <Eigen/Geometry> <QAction> <QApplication> <QBoxLayout> <QPainter> <QTimer> <QWidget> <fmt/format.h> <variant>)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB files CONFIGURE_DEPENDS
    ${resources}/shaders/* ${resources}/examples/* ${resources}/icons/*.png ${resources}/lessons/* ${resources}/*.qss ${resources}/*.md)
qt_add_resources(sixspaces_ui resources PREFIX / BASE ${resources} FILES ${files})
