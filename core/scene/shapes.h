// The built-in shapes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "core/scene/mesh.h"

namespace sixspaces {

struct ShapeKind {
    std::string_view key;
    std::string_view title;
    double size;                     ///< By default. A shape's size is the longest side of its bounding box.
    std::string_view divisionsLabel; ///< Empty where there is nothing to divide.
    int divisions;                   ///< By default.
    int fewestDivisions;
    int usefulDivisions; ///< The end of the slider.
    int mostDivisions;
    MeshData (*build)(int divisions); ///< At the default size.
};

std::span<const ShapeKind> shapeKinds();

struct Shape {
    const ShapeKind* kind = nullptr;
    double size = 1;
    int divisions = 0;

    bool operator==(const Shape&) const = default;
};

/// With its default size and divisions. Throws InputError for an unknown name.
Shape shapeNamed(std::string_view key);

SharedMesh meshOf(const Shape& shape);

} // namespace sixspaces
