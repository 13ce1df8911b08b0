// Random whole numbers that are the same everywhere, which the standard library's distributions are not.
#pragma once

#include <random>

#include "core/math/linear.h"

namespace sixspaces {

/// Two rolls must never be arguments of one call, since compilers evaluate those in different orders.
class Dice {
public:
    explicit Dice(std::uint64_t seed) : engine_(seed) {}

    /// Both ends included.
    double roll(int low, int high) {
        return low + static_cast<int>(engine_() % static_cast<std::uint64_t>(high - low + 1));
    }
    double sign() { return 2 * roll(0, 1) - 1; }
    std::size_t below(std::size_t count) { return engine_() % count; }
    double oneOf(std::initializer_list<double> values) { return values.begin()[below(values.size())]; }

    Vec3 point(int low, int high) {
        Vec3 rolled;
        for (double& coordinate : rolled) coordinate = roll(low, high);
        return rolled;
    }

private:
    std::mt19937_64 engine_;
};

} // namespace sixspaces
