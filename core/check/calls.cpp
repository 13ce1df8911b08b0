#include "core/check/calls.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "core/check/printed_numbers.h"
#include "core/math/transforms.h"
#include "core/scene/matrices.h"
#include "core/scene/validation.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t longestArguments = 1000;

struct Call {
    std::string name;    ///< "lookat", "perspective", "frustum", "ortho", "ortho2d", "viewport", "translate", …
    bool isGlm = false;  ///< So its angles are radians.
    std::string suffix;  ///< Such as "LH_ZO".
    std::string written; ///< Its name in the text.
    std::string_view arguments;
    std::size_t end = 0;
};

/// In the order in which they finish, which for nested and chained calls alike is that of their product.
std::vector<Call> callsIn(std::string_view statement) {
    static const std::regex opening(
        R"(\b(glm::|glu|gl)?([lL]ookAt|[pP]erspective|[fF]rustum|[oO]rtho2D|[oO]rtho|Viewport|[tT]ranslate|[rR]otate|[sS]cale)((?:RH|LH)?_?(?:NO|ZO)?)[fd]? {0,3}\()");
    std::vector<Call> calls;
    for (std::cregex_iterator it(statement.data(), statement.data() + statement.size(), opening), last; it != last;
         ++it) {
        const auto start = static_cast<std::size_t>(it->position() + it->length());
        const std::string written = it->str().substr(0, it->str().find_first_of(" ("));
        std::size_t end = start;
        for (int depth = 1; depth > 0; ++end) {
            if (end == statement.size() || end - start > longestArguments)
                throw InputError(written + " lacks its closing bracket");
            depth += (statement[end] == '(' ? 1 : 0) - (statement[end] == ')' ? 1 : 0);
        }
        const std::string prefix = it->str(1);
        calls.push_back({lowerCase(it->str(2)), prefix.empty() || prefix == "glm::", it->str(3), written,
                         statement.substr(start, end - 1 - start), end});
    }
    std::ranges::sort(calls, {}, &Call::end);
    return calls;
}

std::vector<std::string_view> argumentsIn(std::string_view text) {
    std::vector<std::string_view> arguments;
    std::size_t start = 0;
    int depth = 0;
    for (std::size_t index = 0; index <= text.size(); ++index) {
        const char sign = index < text.size() ? text[index] : ',';
        depth += (sign == '(' || sign == '{' ? 1 : 0) - (sign == ')' || sign == '}' ? 1 : 0);
        if (sign != ',' || depth > 0) continue;
        arguments.push_back(trimmed(text.substr(start, index - start)));
        start = index + 1;
    }
    return arguments;
}

class CallReader {
public:
    Calls read(std::string_view text) {
        const auto says = [text](const char* words) { return text.find(words) != std::string_view::npos; };
        calls_.convention = {.leftHanded = says("GLM_FORCE_LEFT_HANDED"),
                             .depthZeroToOne = says("GLM_FORCE_DEPTH_ZERO_TO_ONE")};
        const std::string code = withoutComments(text);
        for (std::size_t start = 0; start < code.size();) {
            const std::size_t end = std::min(code.find(';', start), code.size());
            readStatement(std::string_view(code).substr(start, end - start));
            start = end + 1;
        }
        // The usual one-line fix for Vulkan, which is right only for a centred volume.
        static const std::regex flip(R"(\[1\]\[1\] {0,3}\*= {0,3}-1)");
        if (calls_.projection && std::regex_search(code, flip)) {
            Mat4 flipped = *calls_.matrixFor(Role::Projection);
            flipped(1, 1) *= -1;
            calls_.convention.ndcYDown = calls_.convention.originTopLeft = true;
            if (flipped != calls_.matrixFor(Role::Projection))
                calls_.projection = {.type = ProjectionType::Matrix, .matrix = flipped};
        }
        return std::move(calls_);
    }

private:
    double numberIn(std::string_view argument) {
        static const std::regex wholeDivision(R"((\d{1,9}) ?/ ?([1-9]\d{0,8}))");
        static const std::regex radians(R"((?:glm::)?radians ?\()");
        static const std::regex pi(R"(\bM_PI\b|glm::pi<\w{1,6}>\(\)|std::numbers::pi)");
        static const std::regex casts(
            R"(\((?:GL)?(?:float|double)\)|static_cast<\w{1,9}>|\b(?:float|double)\b|([\d.])[fF]\b)");
        static const std::regex roundedDecimal(R"(-?\d{1,9}\.(\d{2,9})[fF]?)");
        std::string text(argument);
        if (std::smatch parts; std::regex_match(text, parts, wholeDivision)) {
            const int quotient = std::stoi(parts[1]) / std::stoi(parts[2]);
            if (std::stoi(parts[1]) % std::stoi(parts[2]) != 0)
                calls_.remarks += fmt::format(" In C, {} divides whole numbers, and gives {}.", text, quotient);
            return quotient;
        }
        if (std::smatch parts; std::regex_match(text, parts, roundedDecimal) && parts.length(1) >= 3)
            calls_.rounding = std::max(calls_.rounding, std::pow(10.0, -static_cast<double>(parts.length(1))));
        text = std::regex_replace(std::regex_replace(std::regex_replace(text, radians, "(pi/180)*("), pi, "pi"),
                                  casts, "$1");
        try {
            const double number = parseNumber(text);
            checkMagnitude(number);
            return number;
        } catch (const InputError&) {
            throw InputError(inQuotes(argument) + " is not a literal number; put its value in its place");
        }
    }

    /// With each vector spelled out.
    std::vector<double> numbersOf(const Call& call, std::initializer_list<std::size_t> counts,
                                  std::size_t skipped = 0) {
        std::vector<double> numbers;
        const std::vector<std::string_view> arguments = argumentsIn(call.arguments);
        for (const std::string_view argument : std::span(arguments).subspan(std::min(skipped, arguments.size()))) {
            const std::size_t open = argument.find_first_of("({");
            const bool isVector = argument.starts_with('{') ||
                                  (open != std::string_view::npos && argument.substr(0, open).ends_with("vec3"));
            const auto parts = isVector ? argumentsIn(argument.substr(open + 1, argument.size() - open - 2))
                                        : std::vector{argument};
            for (const std::string_view part : parts)
                numbers.insert(numbers.end(), isVector && parts.size() == 1 ? 3 : 1, numberIn(part));
        }
        if (std::ranges::count(counts, numbers.size()) == 0)
            throw InputError(
                fmt::format("it takes {} numbers, but {} were found", *counts.begin(), numbers.size()));
        return numbers;
    }

    double degreesOf(const Call& call, double angle) {
        if (!call.isGlm) return angle;
        if (std::abs(angle) > 7)
            calls_.remarks += fmt::format(" {} takes radians, so {} is not {}°.", call.written, proseText(angle),
                                          proseText(angle));
        return snapped(degreesFromRadians(angle), 1e-11);
    }

    Projection projectionOf(const Call& call) {
        if (call.name == "perspective") {
            const std::vector<double> n = numbersOf(call, {4});
            return {.fovyDegrees = degreesOf(call, n[0]), .aspect = n[1], .distances = {n[2], n[3]}};
        }
        std::vector<double> n = call.name == "ortho2d"               ? numbersOf(call, {4})
                                : call.isGlm && call.name == "ortho" ? numbersOf(call, {6, 4})
                                                                     : numbersOf(call, {6});
        n.insert(n.end(), {-1, 1});
        return {.type = call.name == "frustum" ? ProjectionType::Frustum : ProjectionType::Ortho,
                .window = {n[0], n[1], n[2], n[3]},
                .distances = {n[4], n[5]}};
    }

    TransformStep stepOf(const Call& call) {
        const bool turns = call.name == "rotate";
        const bool startsWithMatrix = call.isGlm && argumentsIn(call.arguments).size() > (turns ? 2U : 1U);
        const std::vector<double> n = numbersOf(call, {turns ? 4U : 3U}, startsWithMatrix ? 1 : 0);
        const Vec3 vector(n.data() + (turns ? 1 : 0));
        if (turns && vector.isZero(0)) throw InputError("its axis is (0, 0, 0)");
        return turns ? TransformStep::rotate(degreesOf(call, n[0]), vector)
                     : TransformStep{call.name == "scale" ? StepKind::Scale : StepKind::Translate, vector};
    }

    void apply(const Call& call, std::vector<TransformStep>& steps) {
        Convention& convention = calls_.convention;
        if (call.suffix.starts_with("LH")) convention.leftHanded = true;
        if (call.suffix.ends_with("ZO")) convention.depthZeroToOne = true;
        if (call.name == "lookat") {
            const std::vector<double> n = numbersOf(call, {9});
            const Camera camera{.eye = Vec3(n.data()), .target = Vec3(n.data() + 3), .up = Vec3(n.data() + 6)};
            if (const auto problem = findProblem({.camera = camera})) throw InputError(problem->sentence);
            calls_.camera = camera;
        } else if (call.name == "viewport") {
            const std::vector<double> n = numbersOf(call, {4});
            calls_.viewport = {n[0], n[1], n[2], n[3]};
        } else if (call.name == "translate" || call.name == "rotate" || call.name == "scale") {
            steps.insert(steps.begin(), stepOf(call));
        } else {
            calls_.projection = projectionOf(call);
        }
    }

    /// Translations, rotations and scales are the model's, unless the statement is about another matrix.
    void readStatement(std::string_view statement) {
        std::vector<TransformStep> steps;
        const std::vector<Call> found = callsIn(statement);
        if (found.empty()) calls_.rest.append(statement).append(";");
        static const std::regex typedMatrix(R"(mat4\(\s{0,20}[-\d.e]{1,30}f?,)");
        if (!found.empty() && std::regex_search(statement.begin(), statement.end(), typedMatrix))
            throw InputError("a product of calls and typed matrices cannot be read; paste its numbers");
        for (const Call& call : found) atPlace(call.written, [&] { apply(call, steps); });
        if (steps.empty()) return;
        const std::size_t equals = statement.find('=');
        const std::string_view target = trimmed(statement.substr(0, equals == std::string_view::npos ? 0 : equals));
        const std::string name = matrixNamedBy(target.substr(target.find_last_of(" \n") + 1));
        if (name == "view") {
            const Mat4 earlier = calls_.matrixFor(Role::View).value_or(Mat4::Identity());
            calls_.camera = {.type = CameraType::Matrix, .matrix = product(earlier, productOf(steps))};
        } else if (name == "projection" && steps == std::vector{TransformStep::scale({1, -1, 1})}) {
            calls_.convention.ndcYDown = calls_.convention.originTopLeft = true;
        } else if (name == "projection") {
            throw InputError(
                "a projection that is moved or scaled by further calls cannot be read; paste its numbers");
        } else {
            calls_.steps.insert(calls_.steps.begin(), steps.begin(), steps.end());
        }
    }

    Calls calls_;
};

} // namespace

std::optional<Mat4> Calls::matrixFor(Role role) const {
    const Scene scene{.convention = convention,
                      .camera = camera.value_or(Camera{}),
                      .projection = projection.value_or(Projection{})};
    if (role == Role::Model) return steps.empty() ? std::nullopt : std::optional(productOf(steps));
    if (role == Role::View) return camera ? std::optional(viewMatrix(scene).matrix) : std::nullopt;
    if (role == Role::Mvp || !projection) return std::nullopt;
    const Mat4 matrix = projectionMatrix(scene).matrix;
    if (!matrix.allFinite())
        throw InputError(findProblem(scene).value_or(Problem{"", "these arguments divide by zero"}).sentence + "." +
                         remarks);
    return matrix;
}

Calls readCalls(std::string_view text) {
    return CallReader().read(text);
}

Scene withCalls(Scene scene, std::size_t object, const Calls& calls) {
    if (!calls.any())
        throw InputError("found no calls such as gluLookAt, gluPerspective, glm::ortho or glViewport");
    Convention signs = scene.convention;
    signs.originTopLeft = calls.convention.originTopLeft;
    signs.rowVectors = false;
    if ((calls.camera || calls.projection) && signs != calls.convention) {
        const auto named = std::ranges::find(namedConventions(), calls.convention, &NamedConvention::convention);
        scene.convention = calls.convention;
        scene.conventionKey = named != namedConventions().end() ? named->key : "custom";
    }
    scene.camera = calls.camera.value_or(scene.camera);
    scene.viewport = calls.viewport.value_or(scene.viewport);
    if (!calls.steps.empty() && object < scene.objects.size()) scene.objects[object].transform = calls.steps;
    if (calls.projection) {
        scene.projection = *calls.projection;
        // The angle that a wrong one acts as; and what has no sliders is still a matrix that can be drawn.
        if (scene.projection.fovyDegrees >= 180)
            scene.projection.fovyDegrees = std::fmod(scene.projection.fovyDegrees, 360);
        if (findProblem({.projection = scene.projection}))
            scene.projection = {.type = ProjectionType::Matrix, .matrix = *calls.matrixFor(Role::Projection)};
    }
    validate(scene);
    return scene;
}

} // namespace sixspaces
