// The command line, parsed but not yet interpreted.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sixspaces {

inline constexpr int exitBadInput = 2;

struct Arguments;

struct Command {
    enum class Needs { Nothing, Fonts, Display };

    int (*run)(const Arguments&) = nullptr; ///< Returns the exit status.
    Needs needs = Needs::Nothing;
};

struct Arguments {
    Command command;
    std::optional<std::string> file;
    std::vector<std::string> settings;
    std::optional<std::string> lesson;
    std::optional<std::size_t> step;
    std::optional<std::string> calls;
    std::optional<std::string> object;
    std::optional<std::string> output;
    std::optional<std::string> format;

    std::optional<std::string> matrix;
    std::string style = "decimals";
    std::string space;

    std::vector<std::string> points;
    std::optional<std::string> vertex;
    bool allVertices = false;

    std::string pixel;
    std::optional<std::string> depth;

    std::optional<std::string> pane;
    std::optional<std::string> at;
    std::optional<std::string> size;
    bool dark = false;
    std::string background = "white";
    bool greyscale = false;
    bool withoutEquations = false;
    bool fractions = false;
    bool spin = false;
    std::optional<std::string> sweep;
    std::size_t frames = 200;
    int framesPerSecond = 25;

    std::string kind;
    std::uint64_t seed = 1;
    std::size_t count = 1;

    std::array<std::optional<std::string>, 4> pasted; ///< Model, view, projection and MVP.
    bool describe = false;
};

/// An exit status where there is nothing more to do: after --help, --version or a complaint about usage.
std::variant<Arguments, int> parseArguments(int argc, char** argv);

} // namespace sixspaces
