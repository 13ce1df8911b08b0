#include "core/io/display_json.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "core/cards/covers.h"
#include "core/scene/limits.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

using Words = std::vector<std::string>;

Words spaceKeys() {
    Words keys;
    for (const Space space : allSpaces) keys.emplace_back(keyOf(space));
    return keys;
}

Words observerKeys() {
    Words keys;
    for (std::size_t card = 0; card < cardCount; ++card) keys.emplace_back(keyOf(static_cast<CardId>(card)));
    return keys;
}

/// Calls `choice(key, member, words)` and `flag(key, member)` for each simple setting.
template <typename AnyDisplay, typename Choice, typename Flag>
void forEachSetting(AnyDisplay& display, const Choice& choice, const Flag& flag) {
    choice("layout", display.layout, Words(layoutKeys().begin(), layoutKeys().end()));
    choice("stage", display.stage, spaceKeys());
    choice("style", display.look.style, Words{"solid", "wireframe", "both", "vertices"});
    choice("clip_axes", display.clipAxes, Words{"auto", "xyw", "xyz", "xzw"});
    choice("notation", display.notation, Words{"auto", "columns", "rows"});
    choice("detail", display.detail, Words{"arithmetic", "factors", "memory"});
    flag("combined", display.combined);
    flag("vanishing_points", display.vanishingPoints);
    flag("winding", display.winding);
    flag("divide_first", display.divideFirst);
    flag("vertices", display.look.vertices);
    flag("vertex_numbers", display.look.vertexNumbers);
    flag("hide_camera", display.hideCamera);
    flag("normals", display.normals);
    flag("object_names", display.objectNames);
    flag("own_axes", display.ownAxes);
    flag("fractions", display.fractions);
    flag("wrong_normals", display.wrongNormals);
}

std::vector<std::string> simpleEntries(const Display& display) {
    std::vector<std::string> entries;
    forEachSetting(
        display,
        [&](const char* key, auto value, const Words& words) {
            entries.push_back(fmt::format(R"("{}": "{}")", key, words[static_cast<std::size_t>(value)]));
        },
        [&](const char* key, bool value) { entries.push_back(fmt::format(R"("{}": {})", key, value)); });
    return entries;
}

Followed readFollowed(const Json& json, const Scene& scene) {
    Followed followed = landmarkOf(scene, json.contains("object") ? scene.indexOf(asText(json["object"])) : 0);
    if (json.contains("vertex")) {
        followed.vertex = static_cast<Index>(atPlace("vertex", [&] { return asIndex(json["vertex"]); }));
    } else if (json.contains("point")) {
        const Json& point = json["point"];
        std::vector<double> numbers = atPlace("point", [&] { return asNumbers(point, point.size() == 4 ? 4 : 3); });
        numbers.push_back(1);
        followed = {followed.object, std::nullopt, Vec4(numbers.data())};
    }
    return followedWithin(scene, followed); // the model file may have changed since
}

/// A bearing alone, or with a framing.
Observer readObserver(const Json& json) {
    if (!json.is_object()) {
        const std::vector<double> angles = asNumbers(json, 2);
        return {.bearing = {angles[0], angles[1]}, .turnedByHand = true};
    }
    allowOnlyKeys(json, {"from", "centre", "reach"});
    if (json.size() < 3) throw InputError("a framing needs from, centre and reach");
    Observer observer = readObserver(asList(json["from"]));
    observer.centre = Vec3(asNumbers(json["centre"], 3).data());
    observer.halfExtent = Vec2(asNumbers(json["reach"], 2).data());
    observer.framedByHand = true;
    if (observer.halfExtent.minCoeff() < 1 / limits::magnitude) throw InputError("reach must be above 0");
    return observer;
}

std::string observerText(const Observer& observer) {
    std::string from = jsonList(Vec2(snapped(observer.bearing.yaw, 0.01), snapped(observer.bearing.pitch, 0.01)));
    const bool canBeRead = observer.halfExtent.minCoeff() >= 1 / limits::magnitude &&
                           std::max(observer.halfExtent.maxCoeff(), observer.centre.norm()) <= limits::magnitude;
    if (!observer.framedByHand || !canBeRead) return from;
    return fmt::format(R"({{"from": {}, "centre": {}, "reach": {}}})", from, jsonList(observer.centre),
                       jsonList(observer.halfExtent));
}

std::set<std::string> readAddresses(const Json& json) {
    std::set<std::string> addresses;
    for (const Json& item : asList(json)) checkAddress(*addresses.insert(asText(item)).first);
    return addresses;
}

void readPanes(const Json& json, Display& display) {
    for (const Json& item : asList(json)) {
        const CardId card = cardNamed(asText(item));
        if (!display.offers(card)) throw InputError("this layout has no pane " + inQuotes(asText(item)));
        if (std::ranges::count(display.panes, card) == 0) display.panes.push_back(card);
    }
}

void readObservers(const Json& json, Display& display) {
    const Words keys = observerKeys();
    allowOnlyKeys(json, keys);
    for (std::size_t slot = 0; slot < keys.size(); ++slot) {
        if (!json.contains(keys[slot])) continue;
        display.observers[slot] = atPlace(keys[slot], [&] { return readObserver(json[keys[slot]]); });
    }
}

} // namespace

Display readDisplay(const Json& json, const Scene& scene) {
    asObject(json);
    Display display{.layout = layoutFor(scene.projection)};
    Words known{"object", "vertex", "point", "observers"};
    const auto read = [&](const char* key, const auto& assign) {
        known.emplace_back(key);
        if (json.contains(key)) atPlace(key, [&] { assign(json[key]); });
    };
    forEachSetting(
        display,
        [&](const char* key, auto& member, const Words& words) {
            read(key, [&](const Json& value) {
                const auto found = std::ranges::find(words, asText(value));
                if (found == words.end()) throw InputError(unknownName("value", asText(value), words));
                member = static_cast<std::remove_reference_t<decltype(member)>>(found - words.begin());
            });
        },
        [&](const char* key, bool& member) { read(key, [&](const Json& value) { member = asFlag(value); }); });
    read("morph", [&](const Json& value) { display.setPosition(display.position() + asNumber(value)); });
    read("part", [&](const Json& value) { display.part = asIndex(value); });
    read("pixel", [&](const Json& value) { display.pixel = Vec2(asNumbers(value, 2).data()); });
    read("other_convention",
         [&](const Json& value) { display.otherConvention = conventionNamed(asText(value)).key; });
    read("panes", [&](const Json& value) { readPanes(value, display); });
    read("enlarged", [&](const Json& value) { display.enlarged = cardNamed(asText(value)); });
    read("hide", [&](const Json& value) { display.hidden = readAddresses(value); });
    read("highlight", [&](const Json& value) { display.highlighted = readAddresses(value); });
    allowOnlyKeys(json, known);
    if (!suits(display.layout, scene.projection)) display.show(layoutFor(scene.projection));
    display.followed = readFollowed(json, scene);
    if (json.contains("observers")) atPlace("observers", [&] { readObservers(json["observers"], display); });
    return display;
}

std::vector<std::string> displayEntries(const Display& display, const Scene& scene) {
    std::vector<std::string> entries = simpleEntries(display);
    for (const std::string& usual : simpleEntries({.layout = layoutFor(scene.projection)}))
        std::erase(entries, usual);
    if (display.morph != 0) entries.push_back("\"morph\": " + exactText(display.morph));
    if (display.part != 0) entries.push_back(fmt::format("\"part\": {}", display.part));
    if (display.pixel) entries.push_back("\"pixel\": " + jsonList(*display.pixel));
    if (!display.otherConvention.empty())
        entries.push_back("\"other_convention\": " + jsonText(display.otherConvention));

    const auto addList = [&](const char* key, const Words& words) {
        if (!words.empty()) entries.push_back(fmt::format("\"{}\": {}", key, jsonTexts(words)));
    };
    Words panes;
    Display saved = display;
    saved.theirs.reset(); // a student's paste is no part of the file
    for (const CardId card : display.panes) {
        if (saved.offers(card)) panes.emplace_back(keyOf(card));
    }
    addList("panes", panes);
    if (display.enlarged) entries.push_back("\"enlarged\": " + jsonText(keyOf(*display.enlarged)));
    addList("hide", {display.hidden.begin(), display.hidden.end()});
    addList("highlight", {display.highlighted.begin(), display.highlighted.end()});

    const Followed followed = followedWithin(scene, display.followed);
    if (followed.object != 0) entries.push_back("\"object\": " + jsonText(scene.objects[followed.object].name));
    if (followed != landmarkOf(scene, followed.object)) {
        entries.push_back(followed.vertex ? fmt::format("\"vertex\": {}", *followed.vertex)
                                          : "\"point\": " + jsonList(followed.point));
    }

    const Words keys = observerKeys();
    std::vector<std::string> bearings;
    for (std::size_t slot = 0; slot < keys.size(); ++slot) {
        const Observer& observer = display.observers[slot];
        if (observer.turnedByHand || observer.framedByHand)
            bearings.push_back(fmt::format("\"{}\": {}", keys[slot], observerText(observer)));
    }
    if (!bearings.empty()) entries.push_back(fmt::format("\"observers\": {{{}}}", fmt::join(bearings, ", ")));
    return entries;
}

} // namespace sixspaces
