// The command line, parsed but not yet interpreted.
#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace sixspaces {

inline constexpr int exitBadInput = 2;

enum class Command { Window, Matrices, Trace, Render, Info, Clip, Unproject, Lessons, Keys };

struct Arguments {
    Command command = Command::Window;
    std::optional<std::string> file;
    std::vector<std::string> settings;
    std::optional<std::string> lesson;
    std::optional<std::size_t> step;
    std::optional<std::string> object;
    std::optional<std::string> output;
    std::optional<std::string> format;

    std::optional<std::string> matrix;

    std::vector<std::string> points;
    std::optional<std::string> vertex;
    bool allVertices = false;

    std::string pixel;
    std::optional<std::string> depth;

    std::optional<std::string> pane;
    std::optional<std::string> at;
    std::optional<std::string> size;
    bool dark = false;
    bool withoutEquations = false;
};

/// An exit status where there is nothing more to do: after --help, --version or a complaint about usage.
std::variant<Arguments, int> parseArguments(int argc, char** argv);

} // namespace sixspaces
