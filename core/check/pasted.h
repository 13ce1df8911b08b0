// A matrix as someone printed it, and how closely it can be judged.
#pragma once

#include <optional>
#include <string>

#include "core/math/linear.h"

namespace sixspaces {

enum class Role { Model, View, Projection, Mvp };

inline constexpr std::array allRoles{Role::Model, Role::View, Role::Projection, Role::Mvp};

constexpr std::string_view keyOf(Role role) {
    return std::array<std::string_view, 4>{"model", "view", "projection", "mvp"}[static_cast<std::size_t>(role)];
}

struct Pasted {
    Mat4 matrix = Mat4::Identity(); ///< For column vectors.
    Mat4 rounding = Mat4::Zero();   ///< How far printing may have moved each cell.
    std::string reading;            ///< How the text was read, and why.
    bool isAmbiguous = false;       ///< Sixteen bare numbers, which might as well be the transpose.
    bool byColumns = false;

    /// The other way to read them.
    Pasted transposed(std::string why) const;

    /// Rounding, and what a float would have lost on the way to `wanted`.
    Mat4 tolerance(const Mat4& wanted) const;
    bool matches(const Mat4& wanted, double slack = 1) const;
    /// The number, clearly not 1, that `wanted` must be multiplied by to match.
    std::optional<double> multipleOf(const Mat4& wanted) const;
};

/// Numbers in any usual syntax, or calls. Of several matrices, the one named for the role is taken. Throws
/// InputError, saying what was found.
Pasted readPasted(std::string_view text, Role role);

/// The roles that a text names or has calls for. Throws InputError.
std::vector<Role> rolesIn(std::string_view text);

} // namespace sixspaces
