// Runs pasted statements, keeping each matrix as the product of the calls that made it.
#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "core/check/call_syntax.h"
#include "core/check/calls.h"
#include "core/check/printed_numbers.h"
#include "core/math/transforms.h"
#include "core/scene/validation.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::size_t longestStatement = 4000;
constexpr std::size_t mostFactors = 100;

const std::regex& makerName() {
    static const std::regex pattern(
        R"(\b(glm::|glu|gl|XMMatrix)?([lL]ookAt|PerspectiveFov|PerspectiveOffCenter|OrthographicOffCenter|[pP]erspective|[fF]rustum|)"
        R"([oO]rtho2D|[oO]rtho|Viewport|[tT]ranslate|[rR]otate|[sS]cale)((?:RH|LH)?_?(?:NO|ZO)?)[fd]?(?= {0,3}\(|$))");
    return pattern;
}

bool hasMaker(std::string_view code) {
    return std::regex_search(code.begin(), code.end(), makerName(), std::regex_constants::match_not_eol);
}

bool declaresWhole(std::string_view head) {
    static const std::regex type(R"(\b(?:unsigned|int|long|short|size_t|u?int\d{1,2}_t|GLu?int|GLsizei|UINT) )");
    return std::regex_search(head.begin(), head.end(), type);
}

bool declaresNoMatrix(std::string_view head) {
    static const std::regex type(R"((?:vec[234]|float|double|bool|XMVECTOR) {1,9}\w{1,60}$)");
    return declaresWhole(head) || std::regex_search(head.begin(), head.end(), type);
}

/// Defined in the code, and not just in a comment.
bool defines(std::string_view text, const std::string& macro) {
    return withoutComments(replaced(std::string(text), "#define " + macro, macro)).find(macro) != std::string::npos;
}

template <typename Kind>
bool is(const CallFactor& factor) {
    return std::holds_alternative<Kind>(factor.made);
}

CallFactor typed(const Mat4& matrix) {
    return {TransformStep{.kind = StepKind::Matrix, .matrix = matrix}};
}

void append(CallProduct& product, const CallProduct& more) {
    if (product.size() + more.size() > mostFactors)
        throw InputError(fmt::format("a product may have at most {} factors", mostFactors));
    product.insert(product.end(), more.begin(), more.end());
}

class CallReader {
public:
    CallReader(const Convention& usual, bool forRows) : usual_(usual), forRows_(forRows) {}

    Calls read(std::string_view code) {
        for (const std::string_view statement : statementsIn(code)) {
            if (statement.size() > longestStatement)
                throw InputError(fmt::format("a statement may have at most {} characters", longestStatement));
            run(statement);
        }
        for (const std::string& name : assigned_) { // the later, the more final
            for (const Role role : allRoles) {
                if (keyOf(role) == matrixNamedBy(name)) slot(role) = variables_[name];
            }
        }
        for (const std::string& name : std::vector(assigned_.rbegin(), assigned_.rend())) {
            const std::string named = matrixNamedBy(name);
            if (named.empty() || named == "modelview" || named == "mvp") share(variables_[name]);
        }
        if (!stacks_[1].back().empty()) slot(Role::Projection) = stacks_[1].back();
        share(stacks_[0].back());
        share(firstPopped_);
        calls_.remarks = arguments_.remarks;
        return std::move(calls_);
    }

private:
    std::optional<CallProduct>& slot(Role role) { return calls_.products[static_cast<std::size_t>(role)]; }

    /// Gives a product that has no name to whichever roles are still open, by what it is made of.
    void share(CallProduct product) {
        const auto offer = [this](Role role, const CallProduct& part) {
            if (!part.empty() && !slot(role)) slot(role) = part;
        };
        const auto takeThrough = [&product](const auto& isWanted) {
            const auto end = std::find_if(product.rbegin(), product.rend(), isWanted).base();
            CallProduct part(product.begin(), end);
            product.erase(product.begin(), end);
            return part;
        };
        if (std::ranges::any_of(product, is<Projection>) && std::ranges::any_of(product, is<Camera>))
            offer(Role::Mvp, product);
        offer(Role::Projection, takeThrough(is<Projection>));
        offer(Role::View, takeThrough(is<Camera>));
        offer(Role::Model, product);
    }

    void assign(std::string name, CallProduct value) {
        std::erase(assigned_, name);
        variables_[name] = std::move(value);
        assigned_.push_back(std::move(name));
        if (assigned_.size() > 10 * mostFactors) throw InputError("there are too many matrices");
    }

    bool mentionsMatrix(std::string_view text) const {
        static const std::regex word(R"([A-Za-z_]\w{0,60})");
        const auto isMatrix = [this](const std::cmatch& it) {
            return variables_.contains(it.str()) || it.str().ends_with("mat4");
        };
        return hasMaker(text) || std::any_of(std::cregex_iterator(text.data(), text.data() + text.size(), word),
                                             std::cregex_iterator(), isMatrix);
    }

    void run(std::string_view statement) {
        if (statement.starts_with("return ")) statement = trimmed(statement.substr(7));
        const std::vector<std::string_view> sides = splitOutsideBrackets(statement, '=');
        if (statement.ends_with("++") || statement.ends_with("--")) {
            arguments_.forget(lastWordOf(statement.substr(0, statement.size() - 2)));
        } else if (statement.starts_with("++") || statement.starts_with("--")) {
            arguments_.forget(lastWordOf(statement));
        } else if (sides.size() > 1) {
            runAssignment(statement, sides[0], trimmed(statement.substr(statement.find('=', sides[0].size()) + 1)));
        } else if (const std::string_view head = trimmed(statement.substr(0, statement.find_first_of("({")));
                   head.find(' ') != std::string_view::npos) {
            runDeclaration(head, statement.substr(head.size()));
        } else if (!runOnStack(statement) && hasMaker(statement)) {
            const std::vector<std::string_view> given =
                asCall(splitOutsideBrackets(statement, '*').front()).arguments;
            if (!given.empty() && variables_.contains(std::string(given.front()))) {
                arguments_.remarks +=
                    fmt::format(" The result of {} is never assigned, so it changes nothing.", head);
            } else {
                assign(fmt::format("#{}", assigned_.size()), productIn(statement));
            }
        }
    }

    void runDeclaration(std::string_view head, std::string_view brackets) {
        const std::string_view name = lastWordOf(head);
        const std::string value =
            std::string(lastWordOf(head.substr(0, head.size() - name.size()))) + std::string(trimmed(brackets));
        if (head.find("mat4") != std::string_view::npos)
            return assign(std::string(name), trimmed(brackets).empty() ? CallProduct() : productIn(value));
        if (!declaresNoMatrix(head) && (hasMaker(brackets) || hasMaker(std::string(head) + "(")))
            cannotFollow(std::string(head) + std::string(brackets));
        arguments_.define(name, value, false);
    }

    void runAssignment(std::string_view statement, std::string_view target, std::string_view value) {
        const bool multiplies = target.ends_with('*');
        if (multiplies) target.remove_suffix(1);
        const std::string name(lastWordOf(target));
        if (changesPart(statement, target, value, multiplies)) return;
        if (declaresNoMatrix(target) || (!mentionsMatrix(value) && !variables_.contains(name))) {
            const bool isWhole = declaresWhole(target);
            const std::vector<std::string_view> parts = splitOutsideBrackets(value, ','); // int w = 800, h = 600
            arguments_.define(name, multiplies ? "?" : parts[0], isWhole);
            for (const std::string_view part : std::span(parts).subspan(1))
                arguments_.define(lastWordOf(part.substr(0, part.find('='))),
                                  trimmed(part.substr(part.find('=') + 1)), isWhole);
            return;
        }
        if (!variables_.contains(name))
            variables_[name] = {}; // as in model = translate(model, …), with its start left out
        assign(name, productIn(multiplies ? fmt::format("{} * ({})", name, value) : std::string(value)));
    }

    /// Such as m[1][1] *= -1 or eye.x = 2. False if the target is a whole variable, as ubo.view is.
    bool changesPart(std::string_view statement, std::string_view target, std::string_view value, bool multiplies) {
        static const std::regex part(R"((\w{1,60}) {0,3}(?:\[|\.[xyzw]\b|[-+/]$))");
        std::cmatch found;
        if (!std::regex_search(target.data(), target.data() + target.size(), found, part)) return false;
        if (!variables_.contains(found[1])) {
            if (hasMaker(value)) cannotFollow(statement);
            arguments_.forget(found.str(1));
            return true;
        }
        const bool isOfY = trimmed(target).ends_with("[1][1]") || trimmed(target).ends_with("[1].y");
        if (!multiplies || !isOfY || arguments_.numbersIn({value}) != std::vector{-1.0}) cannotFollow(statement);
        flipY(variables_[found[1]]);
        return true;
    }

    /// The usual one-line fix for Vulkan, which is right only for a centred volume.
    static void flipY(CallProduct& product) {
        Mat4 matrix = matrixOf(product);
        matrix(1, 1) *= -1;
        if (product.size() == 1 && is<Projection>(product[0]) && matrix.row(1).tail<2>().isZero(0)) {
            product[0].convention.ndcYDown = !product[0].convention.ndcYDown;
        } else {
            replaceBy(product, matrix);
        }
    }

    static Mat4 matrixOf(const CallProduct& product) {
        Mat4 whole = Mat4::Identity();
        for (const CallFactor& factor : product) whole = sixspaces::product(whole, factor.matrix());
        return whole;
    }

    /// It stays a camera or a projection, if it was one.
    static void replaceBy(CallProduct& product, const Mat4& matrix) {
        CallFactor factor = typed(matrix);
        if (std::ranges::any_of(product, is<Camera>))
            factor.made = Camera{.type = CameraType::Matrix, .matrix = matrix};
        if (std::ranges::any_of(product, is<Projection>))
            factor.made = Projection{.type = ProjectionType::Matrix, .matrix = matrix};
        if (!product.empty()) factor.convention = product.front().convention;
        product = {factor};
    }

    /// Fixed-function OpenGL. Until glMatrixMode is called, each call goes to the stack that it is meant for.
    bool runOnStack(std::string_view statement) {
        static const std::regex unfollowed(
            R"(gl(?:Load|Mult)(?:Transpose)?Matrix|.gl(?:LoadIdentity|P\w{2,3}Matrix|MatrixMode))");
        if (std::regex_search(statement.begin(), statement.end(), unfollowed)) cannotFollow(statement);
        if (!statement.starts_with("gl") || statement.starts_with("glm")) return false;
        const CallText call = asCall(statement);
        std::vector<CallProduct>& stack = stacks_[mode_.value_or(0)];
        if (call.name == "glMatrixMode")
            mode_ = statement.find("PROJECTION") != std::string_view::npos ? 1
                    : statement.find("TEXTURE") != std::string_view::npos  ? 2
                                                                           : 0;
        if (call.name == "glLoadIdentity") stack.back().clear();
        if (call.name == "glPushMatrix") stack.push_back(stack.back());
        if (call.name == "glPopMatrix" && stack.size() > 1) {
            if (firstPopped_.empty() && mode_.value_or(0) == 0) firstPopped_ = stack.back();
            stack.pop_back();
        }
        if (call.name == "glViewport") {
            const std::vector<double> n = atPlace(call.name, [&] { return numbersOf(call.arguments, {4}); });
            calls_.viewport = {n[0], n[1], n[2], n[3]};
        } else if (hasMaker(std::string(call.name) + "(")) {
            const CallProduct made = factorsOf(statement);
            append(stacks_[mode_.value_or(is<Projection>(made.back()) ? 1 : 0)].back(), made);
        }
        return true;
    }

    CallProduct productIn(std::string_view expression) {
        constexpr int deepest = 32;
        if (++depth_ > deepest) throw InputError(fmt::format("calls are nested more than {} deep", deepest));
        std::vector<std::string_view> terms = splitOutsideBrackets(expression, '*');
        if (forRows_) std::ranges::reverse(terms);
        CallProduct product;
        for (const std::string_view term : terms) append(product, factorsOf(term));
        --depth_;
        const bool isFlipped =
            product.size() == 2 && is<Projection>(product[1]) && product[0].matrix() == scaling({1, -1, 1});
        if (!isFlipped) return product;
        product[1].convention.ndcYDown = !product[1].convention.ndcYDown;
        return {product[1]};
    }

    CallProduct factorsOf(std::string_view term) {
        const CallText call = asCall(term);
        const std::string name(call.name);
        if (!call.hasBrackets) {
            if (!variables_.contains(name))
                throw InputError(inQuotes(name) + " is not made in the paste; paste its lines too");
            return variables_[name];
        }
        const bool isOfOneMatrix = call.arguments.size() == 1 && mentionsMatrix(call.arguments[0]);
        if (std::smatch parts; std::regex_search(name, parts, makerName()))
            return atPlace(name, [&] { return make(parts, call.arguments); });
        if (isOfOneMatrix && (name.empty() || name.ends_with("mat4"))) return productIn(call.arguments[0]);
        if (isOfOneMatrix && (name.ends_with("inverse") || name.ends_with("transpose"))) {
            CallProduct product = productIn(call.arguments[0]);
            const auto changed =
                name.ends_with("inverse") ? inverse(matrixOf(product)) : Mat4(matrixOf(product).transpose());
            if (!changed) throw InputError(inQuotes(term) + " inverts a singular matrix");
            replaceBy(product, *changed);
            return product;
        }
        if (!name.ends_with("mat4")) cannotFollow(term);
        const std::vector<double> n = atPlace(name, [&] { return numbersOf(call.arguments, {16, 1, 0}); });
        if (n.size() == 16) return {typed(Mat4(n.data()))};
        return n.empty() || n[0] == 1 ? CallProduct() : CallProduct{typed(n[0] * Mat4::Identity())};
    }

    std::vector<double> numbersOf(const std::vector<std::string_view>& given,
                                  std::initializer_list<std::size_t> counts) {
        std::vector<double> numbers = arguments_.numbersIn(given);
        if (std::ranges::count(counts, numbers.size()) == 0)
            throw InputError(
                fmt::format("it takes {} numbers, but {} were found", *counts.begin(), numbers.size()));
        return numbers;
    }

    double degreesOf(double angle, bool isRadians) {
        if (isRadians && std::abs(angle) > 7 && arguments_.remarks.size() < 500)
            arguments_.remarks += fmt::format(" The call takes radians, so {0} is not {0}°.", proseText(angle));
        return isRadians ? snapped(degreesFromRadians(angle), 1e-11) : angle;
    }

    /// `parts` are the name's library, what it makes, and its suffix.
    CallProduct make(const std::smatch& parts, std::vector<std::string_view> given) {
        const bool isOpenGl = parts[1] == "gl" || parts[1] == "glu";
        const std::string what = lowerCase(parts[2]);
        CallFactor factor{.convention = isOpenGl ? Convention() : usual_};
        if (parts.str(3).find('H') != std::string::npos)
            factor.convention.leftHanded = parts.str(3).starts_with("LH");
        if (parts.str(3).ends_with('O') || forRows_)
            factor.convention.depthZeroToOne = !parts.str(3).ends_with("NO");
        CallProduct product;
        CallFactor nudged = factor; // with each rounded argument at the end of its range
        if (what == "translate" || what == "rotate" || what == "scale") {
            const bool turns = what == "rotate";
            if (!isOpenGl && given.size() > (turns ? 2U : 1U)) {
                product = productIn(given.front());
                given.erase(given.begin());
            }
            TransformStep step = stepOf(what, given, isOpenGl);
            factor.made = step;
            if (turns && !isOpenGl) step.degrees += degreesFromRadians(CallArguments::roundingOf(given[0]));
            nudged.made = step;
        } else if (what == "lookat") {
            const std::vector<double> n = numbersOf(given, {9});
            const Camera camera{.eye = Vec3(n.data()), .target = Vec3(n.data() + 3), .up = Vec3(n.data() + 6)};
            if (const auto problem = findProblem({.camera = camera})) throw InputError(problem->sentence);
            nudged.made = factor.made = camera;
        } else {
            Projection projection = projectionOf(what, given, isOpenGl);
            factor.made = projection;
            if (projection.aspect && given.size() == 4) {
                *projection.aspect += CallArguments::roundingOf(given[1]);
                if (!isOpenGl) projection.fovyDegrees += degreesFromRadians(CallArguments::roundingOf(given[0]));
            }
            nudged.made = projection;
        }
        if (!factor.matrix().allFinite())
            throw InputError(
                "these arguments divide by zero: look for equal sides, near = far, or an angle or aspect of 0." +
                arguments_.remarks);
        factor.rounding = (nudged.matrix() - factor.matrix()).cwiseAbs();
        append(product, {factor});
        return product;
    }

    TransformStep stepOf(const std::string& what, const std::vector<std::string_view>& given, bool isOpenGl) {
        if (what != "rotate")
            return {what == "scale" ? StepKind::Scale : StepKind::Translate, Vec3(numbersOf(given, {3}).data())};
        const std::vector<double> n = numbersOf(given, {4});
        const Vec3 axis(n.data() + 1);
        if (axis.isZero(0)) throw InputError("its axis is (0, 0, 0)");
        return {StepKind::Rotate, axis, degreesOf(n[0], !isOpenGl)};
    }

    Projection projectionOf(const std::string& what, const std::vector<std::string_view>& given, bool isOpenGl) {
        if (what == "perspective" || what == "perspectivefov") {
            const std::vector<double> n = numbersOf(given, {4});
            return {.fovyDegrees = degreesOf(n[0], !isOpenGl), .aspect = n[1], .distances = {n[2], n[3]}};
        }
        std::vector<double> n = what == "ortho2d"              ? numbersOf(given, {4})
                                : what == "ortho" && !isOpenGl ? numbersOf(given, {6, 4})
                                                               : numbersOf(given, {6});
        n.insert(n.end(), {-1, 1});
        return {.type = what.starts_with("ortho") ? ProjectionType::Ortho : ProjectionType::Frustum,
                .window = {n[0], n[1], n[2], n[3]},
                .distances = {n[4], n[5]}};
    }

    Convention usual_;
    bool forRows_;
    CallArguments arguments_;
    std::map<std::string, CallProduct> variables_;
    std::vector<std::string> assigned_; ///< In the order of their last assignment.
    std::vector<std::vector<CallProduct>> stacks_{3,
                                                  std::vector<CallProduct>(1)}; ///< MODELVIEW, PROJECTION, TEXTURE.
    CallProduct firstPopped_; ///< What the first object between a push and a pop was drawn with.
    std::optional<std::size_t> mode_;
    int depth_ = 0;
    Calls calls_;
};

} // namespace

std::optional<Calls> readCalls(std::string_view text) {
    static const std::regex literal(R"("[^"\n]{0,200}")");
    const std::string code = std::regex_replace(withoutComments(text), literal, R"("")");
    if (!hasMaker(code)) return std::nullopt;
    const Convention usual{.leftHanded = defines(text, "GLM_FORCE_LEFT_HANDED"),
                           .depthZeroToOne = defines(text, "GLM_FORCE_DEPTH_ZERO_TO_ONE")};
    return CallReader(usual, code.find("XMMatrix") != std::string::npos).read(code);
}

} // namespace sixspaces
