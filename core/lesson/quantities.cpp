#include "core/lesson/quantities.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/pipeline/depth.h"
#include "core/scene/settings.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

using Numbers = std::vector<double>;

constexpr double noValue = std::numeric_limits<double>::quiet_NaN();

std::optional<Numbers> pointNamed(std::string_view name, const Trace& trace) {
    for (const Space space : allSpaces) {
        if (!name.starts_with(keyOf(space))) continue;
        const Vec4 point = trace.in(space).value_or(Vec4::Constant(noValue));
        const std::string_view rest = name.substr(keyOf(space).size());
        if (rest.empty()) return Numbers(point.data(), point.data() + (space == Space::Clip ? 4 : 3));
        const std::size_t axis = std::string_view("xyzw").find(rest.back());
        if (rest.size() == 2 && rest[0] == '.' && axis < 4) return Numbers{point[static_cast<int>(axis)]};
    }
    return std::nullopt;
}

std::optional<double> cellNamed(std::string_view name, const Pipeline& pipeline) {
    if (!name.ends_with(']')) return std::nullopt;
    for (const NamedMatrix& named : namedMatrices(pipeline)) {
        for (int cell = 0; name.starts_with(named.symbol) && cell < 16; ++cell) {
            if (name == fmt::format("{}[{}][{}]", named.symbol, cell / 4, cell % 4))
                return named.matrix(cell / 4, cell % 4);
        }
    }
    return std::nullopt;
}

std::optional<double> measureNamed(std::string_view name, const Snapshot& snapshot) {
    const Scene& scene = snapshot.scene();
    const auto count = [&](const auto& test) {
        return static_cast<double>(std::ranges::count_if(snapshot.objects(), test));
    };
    for (const auto& named : {std::pair("inside", Fate::Inside), {"cut", Fate::Cut}, {"outside", Fate::Outside}}) {
        if (name == named.first) return count([&](const PlacedObject& it) { return it.fate == named.second; });
    }
    for (const Plane plane : planesIn(0x3f)) {
        if (name == "cut." + std::string(nameOf(plane)))
            return count([plane](const PlacedObject& it) { return (it.cutBy & bitOf(plane)) != 0; });
    }
    if (name == "visible") return snapshot.trace().visible() ? 1 : 0;
    if (name == "stretch") return stretchOf(scene);
    if (name == "distance") return focusDistance(scene);
    if (name != "gap") return std::nullopt;
    const double ahead = scene.convention.forwardZ() * snapshot.trace().view.xyzw.z();
    return scene.projection.hasNearAndFar() ? smallestGap(scene, snapshot.pipeline(), ahead, scene.raster.depth)
                                            : noValue;
}

Numbers numbersNamed(std::string_view name, const Snapshot& snapshot, const Display& display) {
    if (constexpr std::string_view before = "before."; name.starts_with(before))
        return numbersNamed(name.substr(before.size()), snapshot.ghost(display), {});
    if (auto point = pointNamed(name, snapshot.trace())) return *point;
    if (const auto cell = cellNamed(name, snapshot.pipeline())) return {*cell};
    if (const auto measure = measureNamed(name, snapshot)) return {*measure};

    const Value value = findSetting(snapshot.scene(), name).get(snapshot.scene());
    if (const auto* vector = std::get_if<Vec3>(&value)) return {vector->x(), vector->y(), vector->z()};
    if (const auto* flag = std::get_if<bool>(&value)) return {*flag ? 1.0 : 0.0};
    if (const auto* number = std::get_if<double>(&value)) return {*number};
    throw InputError(inQuotes(name) + " is not a number");
}

/// Rounded as a matrix's cells are, so that the text agrees with the equation beside it.
std::string numberInText(double value) {
    if (std::isnan(value)) return "undefined";
    if (std::isinf(value)) return proseText(value);
    return (value < 0 ? "−" : "") + cellText(std::abs(value));
}

std::string textOf(std::string_view expression, const Snapshot& snapshot, const Display& display) {
    try {
        return numberInText(valueOf(expression, snapshot, display));
    } catch (const InputError&) { // it may be a whole point
        std::vector<std::string> texts;
        for (const double number : numbersNamed(expression, snapshot, display))
            texts.push_back(numberInText(number));
        return fmt::format("({})", fmt::join(texts, ",\u00a0"));
    }
}

} // namespace

double valueOf(std::string_view expression, const Snapshot& snapshot, const Display& display) {
    return evaluateWithNames(expression, [&](const std::string& name) {
        const Numbers numbers = numbersNamed(name, snapshot, display);
        if (numbers.size() != 1) throw InputError(fmt::format("{0} is a point; write {0}.x for its x", name));
        return numbers.front();
    });
}

bool holds(std::string_view condition, const Snapshot& snapshot, const Display& display) {
    return std::abs(valueOf(condition, snapshot, display)) > 0;
}

bool meets(const Goal& goal, const Snapshot& snapshot, const Display& display) {
    try {
        return holds(goal.until, snapshot, display);
    } catch (const InputError&) {
        return false;
    }
}

std::string filledIn(std::string_view text, const Snapshot& snapshot, const Display& display) {
    std::string filled;
    for (std::size_t close = text.find("}}"); close != std::string_view::npos; close = text.find("}}")) {
        const std::size_t open = std::min(text.rfind("{{", close), close);
        filled += text.substr(0, open);
        const std::string_view field = text.substr(open, close + 2 - open);
        try {
            filled += open < close ? textOf(trimmed(field.substr(2, field.size() - 4)), snapshot, display) : "}}";
        } catch (const InputError&) {
            filled += field;
        }
        text.remove_prefix(close + 2);
    }
    return filled += text;
}

} // namespace sixspaces
