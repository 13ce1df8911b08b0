// Just enough of C's syntax to take pasted graphics code apart. Only core/check needs this.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace sixspaces {

[[noreturn]] void cannotFollow(std::string_view text);

/// Between semicolons and the braces of blocks; or on lines of their own, where the semicolons were left out.
std::vector<std::string_view> statementsIn(std::string_view code);

/// At each `separator` outside brackets, trimmed.
std::vector<std::string_view> splitOutsideBrackets(std::string_view text, char separator);

/// name(arguments), or name{arguments}. Without brackets, the whole text is the name.
struct CallText {
    std::string_view name;
    std::vector<std::string_view> arguments;
    bool hasBrackets = false;
};

/// Throws InputError if a bracket is left open, or something follows it.
CallText asCall(std::string_view text);

/// The identifier that a declaration ends with: "view" of "const glm::mat4 view".
std::string_view lastWordOf(std::string_view text);

/// Arguments as C works them out. Everything throws InputError.
class CallArguments {
public:
    /// Remembers `float near = 0.1f` or `vec3 eye(1, 2, 3)`. Any other value forgets the name.
    void define(std::string_view name, std::string_view value, bool isWhole);
    void forget(std::string_view name) { known_.erase(std::string(name)); }

    /// With each vector spelled out.
    std::vector<double> numbersIn(const std::vector<std::string_view>& arguments);

    /// Half a unit in the last place of a literal such as 1.33, which may stand for 4/3. Otherwise 0.
    static double roundingOf(std::string_view argument);

    std::string remarks; ///< Sentences about anything that does not mean what it seems to.

private:
    std::string withWholeArithmetic(std::string text);
    double numberIn(std::string text);
    std::string withValues(std::string_view text) const;

    std::map<std::string, std::string, std::less<>> known_;
};

} // namespace sixspaces
