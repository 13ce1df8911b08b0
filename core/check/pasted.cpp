#include "core/check/pasted.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/check/calls.h"
#include "core/check/printed_numbers.h"
#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr double floatPrecision = 1e-5;

struct Layout {
    std::optional<bool> byColumns; ///< Absent if nothing says.
    std::string reason;
};

bool mentions(const std::string& lowered, std::initializer_list<const char*> phrases) {
    return std::ranges::any_of(phrases,
                               [&](const char* phrase) { return lowered.find(phrase) != std::string::npos; });
}

/// Syntax that fixes the order comes first, then what the text says, then habit, then its shape.
Layout layoutOf(const std::string& text, const PrintedMatrix& printed) {
    if (mentions(text, {"\\begin{"})) return {false, "as LaTeX is written"};
    if (mentions(text, {"<<"}) && !mentions(text, {"cout", "mat4"})) return {false, "as Eigen's << takes them"};
    if (mentions(text, {"float4x4"})) return {false, "as float4x4 takes them"};
    if (mentions(text, {".set("})) return {false, "as three.js's set takes them"};
    if (mentions(text, {"mat4(", "mat4x4", "vec4(", "glm::"}) && !mentions(text, {"make_mat4", "row by row"}))
        return {!mentions(text, {"transpose("}), "as GLM and GLSL write them"};
    if (mentions(text, {"column-major", "column major", "col-major", "colmajor", "column by column",
                        R"("order": "col)", "order='f'", R"(order="f")"}))
        return {true, "as the text says"};
    if (mentions(text, {"row-major", "row major", "rowmajor", "row by row", R"("order": "row)"}))
        return {false, "as the text says"};
    if (mentions(text, {"mat4", "mat<4", "value = {", "{x = ", "{x="})) return {true, "as GLM stores them"};
    if (mentions(text, {"xmmatrix", "xmfloat", "d3d", "_11", "reshape"}))
        return {false, "as that type stores them"};
    if (printed.isInFours) return {false, "since it is in four lists of four"};
    if (mentions(text, {"float32array", "{\"0\":", "float64array", "elements", "let ", "var "}) ||
        (mentions(text, {"const "}) && mentions(text, {"= ["})))
        return {true, "as WebGL stores them"};
    return {};
}

/// Half a unit in the last place that the paste shows: its most decimals, or its most significant digits.
Mat4 roundingOf(const std::vector<PrintedNumber>& numbers) {
    const auto isWhole = [](const PrintedNumber& it) {
        return it.isExact || (it.value == std::round(it.value) && it.decimals < 2);
    };
    Mat4 rounding = Mat4::Zero();
    if (std::ranges::all_of(numbers, isWhole)) return rounding;
    int decimals = 0;
    int digits = 0;
    for (const PrintedNumber& number : numbers) {
        decimals = std::max(decimals, number.decimals);
        digits = std::max(digits, number.digits);
    }
    for (int cell = 0; cell < 16; ++cell) {
        const double size = std::abs(numbers[cell].value);
        const double lastDigit = size > 0 ? std::pow(10.0, std::floor(std::log10(size) + 1e-12) + 1 - digits) : 0;
        rounding(cell / 4, cell % 4) =
            numbers[cell].isExact ? 0 : std::max(std::pow(10.0, -decimals), lastDigit) / 2;
    }
    return rounding;
}

const PrintedMatrix& chosen(const std::vector<PrintedMatrix>& found, Role role) {
    if (found.empty()) throw InputError("found no numbers; a matrix has 16");
    if (const auto named = std::ranges::find(found, keyOf(role), &PrintedMatrix::name); named != found.end())
        return *named;
    if (found.size() == 1) return found.front();
    throw InputError(fmt::format("found {} matrices, but none is named {}", found.size(), keyOf(role)));
}

/// A last row such as 0 0 0 1 or 0 0 −1 0 is what a matrix for column vectors nearly always has.
int plainnessOfLastRow(const Mat4& matrix) {
    return static_cast<int>((matrix.row(3).array() == 0).count() + (matrix.row(3).array().abs() == 1).count());
}

} // namespace

Pasted Pasted::transposed(std::string why) const {
    return {matrix.transpose(), rounding.transpose(), std::move(why), isAmbiguous, !byColumns};
}

Mat4 Pasted::tolerance(const Mat4& wanted) const {
    // A cell whose terms cancel is only as precise as they are, and they are about as large as its column.
    return rounding + floatPrecision * wanted.cwiseAbs().colwise().maxCoeff().replicate<4, 1>();
}

bool Pasted::matches(const Mat4& wanted, double slack) const {
    return wanted.allFinite() && ((matrix - wanted).array().abs() <= slack * tolerance(wanted).array()).all();
}

std::optional<double> Pasted::multipleOf(const Mat4& wanted) const {
    const Mat4 room = tolerance(matrix);
    if (!wanted.allFinite() || matrix.cwiseAbs().maxCoeff() <= 20 * room.maxCoeff()) return std::nullopt;
    double low = -std::numeric_limits<double>::infinity();
    double high = -low;
    for (int cell = 0; cell < 16; ++cell) {
        if (wanted(cell) == 0 && std::abs(matrix(cell)) > room(cell)) return std::nullopt;
        if (wanted(cell) == 0) continue;
        const double spread = room(cell) / std::abs(wanted(cell));
        low = std::max(low, matrix(cell) / wanted(cell) - spread);
        high = std::min(high, matrix(cell) / wanted(cell) + spread);
    }
    const double factor = (low + high) / 2;
    return low <= high && std::abs(factor - 1) > 0.02 ? std::optional(factor) : std::nullopt;
}

Pasted readPasted(std::string_view text, Role role) {
    if (const auto calls = readCalls(text)) return calls->pasted(role);

    const std::vector<PrintedMatrix> found = printedMatrices(text);
    const PrintedMatrix& printed = chosen(found, role);
    if (printed.numbers.size() != 16)
        throw InputError(fmt::format("found {}; a matrix has 16", counted(printed.numbers.size(), "number")));

    Pasted pasted{.rounding = roundingOf(printed.numbers)};
    for (int cell = 0; cell < 16; ++cell) pasted.matrix(cell / 4, cell % 4) = printed.numbers[cell].value;
    const std::string lowered = lowerCase(std::string(text));
    const Layout layout = layoutOf(lowered, printed);
    const bool forRows = mentions(lowered, {"row vector", "row-vector", R"("vectors": "row)", "v·m", "v*m",
                                            "xmmatrix", "xmfloat", "d3dx", "d3dmatrix", "_11"});
    const bool byColumns = layout.byColumns.value_or(plainnessOfLastRow(pasted.matrix.transpose()) >
                                                     plainnessOfLastRow(pasted.matrix));
    pasted.isAmbiguous = !layout.byColumns;
    pasted.reading =
        fmt::format("Read {}, {}{}.", byColumns ? "column by column" : "row by row",
                    pasted.isAmbiguous ? "since 16 bare numbers do not say, and the last row is then the plainer"
                                       : layout.reason,
                    forRows && !pasted.isAmbiguous ? ", and as meant for row vectors" : "");
    return byColumns != (forRows && !pasted.isAmbiguous) ? pasted.transposed(pasted.reading) : pasted;
}

std::vector<Role> rolesIn(std::string_view text) {
    const auto calls = readCalls(text);
    const std::vector<PrintedMatrix> found = calls ? std::vector<PrintedMatrix>() : printedMatrices(text);
    std::vector<Role> roles;
    for (const Role role : allRoles) {
        if ((calls && calls->of(role)) || std::ranges::count(found, keyOf(role), &PrintedMatrix::name) > 0)
            roles.push_back(role);
    }
    return roles;
}

} // namespace sixspaces
