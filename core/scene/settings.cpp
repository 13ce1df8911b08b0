#include "core/scene/settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "core/scene/presets.h"
#include "core/scene/validation.h"
#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr std::string_view axisLetters = "xyz";

/// Takes a leading "12." off the text.
std::optional<std::size_t> takeIndex(std::string_view& text) {
    std::size_t index = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), index);
    const auto digits = static_cast<std::size_t>(end - text.data());
    if (error != std::errc() || text.substr(digits, 1) != ".") return std::nullopt;
    text.remove_prefix(digits + 1);
    return index;
}

/// Takes a leading "0." or "house." off the text.
std::size_t takeObject(const Scene& scene, std::string_view& text) {
    if (const auto index = takeIndex(text)) {
        if (*index < scene.objects.size()) return *index;
        throw InputError(fmt::format("there is no object {}: the scene has {}, counted from 0", *index,
                                     counted(scene.objects.size(), "object")));
    }
    std::size_t end = text.rfind('.'); // a name may hold dots, so the longest that fits is taken
    while (end != std::string_view::npos && end != text.find('.') && !scene.find(text.substr(0, end))) {
        end = text.rfind('.', end - 1);
    }
    const std::size_t index = scene.indexOf(text.substr(0, end));
    text.remove_prefix(end == std::string_view::npos ? text.size() : end + 1);
    return index;
}

std::optional<Setting> lookUp(const std::vector<Parameter>& parameters, std::string_view key) {
    for (const Parameter& parameter : parameters) {
        if (key == parameter.key) return Setting{parameter};
        if (parameter.kind != ValueKind::Vector || !key.starts_with(parameter.key)) continue;
        for (int axis = 0; axis < 3; ++axis) {
            if (Setting component{parameter, axis}; key == component.key()) return component;
        }
    }
    return std::nullopt;
}

Setting required(const std::vector<Parameter>& parameters, std::string_view key) {
    if (auto setting = lookUp(parameters, key)) return *setting;
    std::vector<std::string> keys;
    keys.reserve(parameters.size());
    for (const Parameter& parameter : parameters) keys.push_back(parameter.key);
    throw InputError(unknownName("key", key, keys));
}

Setting findObjectSetting(const Scene& scene, std::string_view rest) {
    const std::size_t object = takeObject(scene, rest);
    const std::string key = fmt::format("objects.{}.{}", object, rest);
    const std::size_t stepCount = scene.objects[object].transform.size();
    if (constexpr std::string_view steps = "transform."; rest.starts_with(steps)) {
        rest.remove_prefix(steps.size());
        if (const auto step = takeIndex(rest); step && *step < stepCount) {
            return required(stepParameters(scene, object, *step), key);
        }
    }
    std::vector<Parameter> parameters = objectParameters(scene, object);
    if (auto setting = lookUp(parameters, key)) return *setting;
    for (std::size_t step = 0; step < stepCount; ++step) {
        std::ranges::move(stepParameters(scene, object, step), std::back_inserter(parameters));
    }
    return required(parameters, key);
}

double largestNumberIn(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return std::abs(*number);
    if (const auto* vector = std::get_if<Vec3>(&value)) return vector->cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
    if (const auto* matrix = std::get_if<Mat4>(&value)) return matrix->cwiseAbs().maxCoeff<Eigen::PropagateNaN>();
    return 0;
}

/// Changing a type converts from what the rest of the scene is by then, and decides which other keys exist.
int turnOf(const std::string& assignment) {
    constexpr std::array<std::string_view, 6> order{"projection.dolly", "projection.type", "projection.",
                                                    "camera.type",      "camera.",         "preset"};
    constexpr std::array turns{6, 4, 5, 2, 3, 1};
    for (std::size_t index = 0; index < order.size(); ++index) {
        if (trimmed(assignment).starts_with(order[index])) return turns[index];
    }
    return 0;
}

} // namespace

std::string Setting::key() const {
    return axis ? fmt::format("{}.{}", parameter.key, axisLetters[*axis]) : parameter.key;
}

Value Setting::get(const Scene& scene) const {
    Value whole = parameter.get(scene);
    return axis ? Value(std::get<Vec3>(whole)[*axis]) : whole;
}

void Setting::set(Scene& scene, const Value& value) const {
    const double largest = largestNumberIn(value);
    const bool isEndless = parameter.mayBeInfinite && value == Value(std::numeric_limits<double>::infinity());
    if (!isEndless) checkMagnitude(largest);
    const std::vector<std::string>& choices = parameter.choices;
    if (!choices.empty() && std::ranges::find(choices, std::get<std::string>(value)) == choices.end()) {
        throw InputError(unknownName("value", std::get<std::string>(value), choices));
    }
    if (!axis) return parameter.set(scene, value);
    Value whole = parameter.get(scene);
    std::get<Vec3>(whole)[*axis] = std::get<double>(value);
    parameter.set(scene, whole);
}

Value Setting::parse(std::string_view text) const {
    const std::string_view word = trimmed(text);
    if (parameter.isAutomatic && word == automatic) return std::string(automatic);
    if (parameter.mayBeInfinite && (word == "inf" || word == "∞")) return std::numeric_limits<double>::infinity();
    switch (kind()) {
    case ValueKind::Number: return parseNumber(text);
    case ValueKind::Vector: return Vec3(parseNumbers(text, 3).data());
    case ValueKind::Matrix: return Mat4(Mat4(parseNumbers(text, 16).data()).transpose()); // typed row by row
    case ValueKind::Flag:
        if (word != "true" && word != "false") throw InputError(unknownName("value", word, {"true", "false"}));
        return word == "true";
    case ValueKind::Text: break;
    }
    return std::string(text);
}

Setting findSetting(const Scene& scene, std::string_view key) {
    if (constexpr std::string_view objects = "objects."; key.starts_with(objects)) {
        return findObjectSetting(scene, key.substr(objects.size()));
    }
    Setting setting = required(sceneParameters(), key);
    if (setting.parameter.appliesTo(scene)) return setting;

    if (setting.parameter.derived)
        throw InputError(key, "this needs a perspective projection and a camera with a target");
    const std::string_view section = key.substr(0, key.find('.'));
    const std::vector<Parameter> usable = sectionParameters(scene, section); // the first is the type
    std::vector<std::string> names;
    for (std::size_t index = 1; index < usable.size(); ++index) {
        if (!usable[index].derived) names.push_back(usable[index].name());
    }
    throw InputError(key, fmt::format("a {} of type {} has no {}; it takes {}", section,
                                      std::get<std::string>(usable.front().get(scene)), setting.parameter.name(),
                                      listed(names)));
}

bool hasSetting(const Scene& scene, std::string_view key) {
    try {
        findSetting(scene, key);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

std::string typedText(const Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return exactText(*number);
    if (const auto* vector = std::get_if<Vec3>(&value)) return fmt::format("{}", fmt::join(*vector, ", "));
    if (const auto* matrix = std::get_if<Mat4>(&value)) {
        const Mat4 rowByRow = matrix->transpose();
        return fmt::format("{}", fmt::join(std::span(rowByRow.data(), 16), ", "));
    }
    if (const auto* flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
    return std::get<std::string>(value);
}

Scene withSettings(Scene scene, std::vector<std::string> assignments) {
    std::ranges::stable_sort(assignments, {}, turnOf);
    for (const std::string_view assignment : assignments) {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string_view::npos) {
            throw InputError(fmt::format("{} is not KEY=VALUE, such as projection.fovy=60", inQuotes(assignment)));
        }
        const std::string_view key = trimmed(assignment.substr(0, equals));
        if (key == "preset") {
            validate(scene);
            applyPreset(scene, presetNamed(trimmed(assignment.substr(equals + 1))), 0);
            continue;
        }
        if (key == "camera.matrix") scene.camera.type = CameraType::Matrix;
        const Setting setting = findSetting(scene, key);
        atPlace(key, [&] { setting.set(scene, setting.parse(assignment.substr(equals + 1))); });
    }
    validate(scene);
    return scene;
}

} // namespace sixspaces
