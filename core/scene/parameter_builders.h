// What the scene's and the objects' parameter tables are written with.
#pragma once

#include <algorithm>
#include <span>

#include "core/scene/slider_ranges.h"

namespace sixspaces {

using Condition = std::function<bool(const Scene&)>;

/// `place` is a generic lambda that finds the value in a scene, const or not.
template <typename Place>
Parameter stored(const std::string& key, const std::string& label, const std::string& help, Place place) {
    using Stored = std::remove_cvref_t<decltype(place(std::declval<Scene&>()))>;
    return {.key = key,
            .label = label,
            .help = help,
            .kind = static_cast<ValueKind>(Value(std::in_place_type<Stored>).index()),
            .get = [place](const Scene& scene) { return Value(place(scene)); },
            .set = [place](Scene& scene, const Value& value) { place(scene) = std::get<Stored>(value); }};
}

inline Parameter measured(Parameter parameter, Unit unit, RangeRule range) {
    parameter.unit = unit;
    parameter.range = std::move(range);
    return parameter;
}

inline Parameter onlyWhen(Condition condition, Parameter parameter) {
    parameter.applies = std::move(condition);
    return parameter;
}

inline Parameter advanced(Parameter parameter) {
    parameter.advanced = true;
    return parameter;
}

inline Parameter choice(std::string key, std::string label, std::string help,
                        std::span<const std::string_view> keys,
                        const std::function<std::size_t(const Scene&)>& chosen,
                        const std::function<void(Scene&, std::size_t)>& choose) {
    const std::vector<std::string> choices(keys.begin(), keys.end());
    return {.key = std::move(key),
            .label = std::move(label),
            .help = std::move(help),
            .kind = ValueKind::Text,
            .get = [=](const Scene& scene) { return Value(choices[chosen(scene)]); },
            .set =
                [=](Scene& scene, const Value& value) {
                    choose(scene, std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
                },
            .choices = choices};
}

inline bool isAutomaticValue(const Value& value) {
    const auto* word = std::get_if<std::string>(&value);
    return word != nullptr && *word == automatic;
}

} // namespace sixspaces
