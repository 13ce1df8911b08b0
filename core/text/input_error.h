// Bad input: a message for the user that names the place and the cause.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace sixspaces {

class InputError : public std::runtime_error {
public:
    explicit InputError(const std::string& message) : std::runtime_error(message) {}

    /// `place` is a key, a line or a file name.
    InputError(std::string_view place, std::string_view message)
        : std::runtime_error(std::string(place) + ": " + std::string(message)) {}
};

/// Runs `work`, and puts `place` in front of any complaint that it makes.
template <typename Work>
auto atPlace(std::string_view place, const Work& work) {
    try {
        return work();
    } catch (const InputError& error) {
        throw InputError(place, error.what());
    }
}

} // namespace sixspaces
