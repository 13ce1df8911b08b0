// The whole file: a scene, how it is looked at, and a lesson's steps, each written as its changes to the one
// before.
#include "core/io/scene_file.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "core/io/display_json.h"
#include "core/io/scene_json.h"
#include "core/scene/settings.h"
#include "core/text/input_error.h"

namespace sixspaces {
namespace {

std::vector<std::string> withSectionKeys(std::vector<std::string> keys) {
    keys.insert(keys.end(), sectionKeys().begin(), sectionKeys().end());
    return keys;
}

/// What `read` makes of the value under `key`; or an empty one if there is no such key.
template <typename Read>
auto optionally(const Json& json, const char* key, const Read& read) {
    return json.contains(key) ? atPlace(key, [&] { return read(json[key]); }) : decltype(read(json))();
}

template <typename Read>
auto eachOf(const Json& list, const Read& read) {
    std::vector<decltype(read(list))> items;
    for (const Json& item : asList(list)) items.push_back(read(item));
    return items;
}

/// JSON has no way to break a long text, so a list of paragraphs will do as well.
std::string asParagraphs(const Json& json) {
    return json.is_array() ? fmt::format("{}", fmt::join(eachOf(json, asText), "\n\n")) : asText(json);
}

void checkVersion(const Json& root) {
    if (!root.contains("version")) return;
    const std::size_t version = atPlace("version", [&] { return asIndex(root["version"]); });
    if (version == 0) throw InputError("version", "the first version of the format is 1");
    if (version > sceneFormatVersion) {
        throw InputError("version",
                         fmt::format("this file is of version {}, newer than this program's {}; update Six Spaces",
                                     version, sceneFormatVersion));
    }
}

Choice readChoice(const Json& json) {
    allowOnlyKeys(json, {"text", "feedback", "right"});
    return {optionally(json, "text", asText), optionally(json, "feedback", asText),
            optionally(json, "right", asFlag)};
}

std::optional<Goal> readGoal(const Json& json) {
    allowOnlyKeys(json, {"until", "done", "solution"});
    if (!json.contains("until")) throw InputError("it needs until: the condition to meet");
    return Goal{optionally(json, "until", asText), optionally(json, "done", asText),
                optionally(json, "solution", readAssignments)};
}

class Reader {
public:
    explicit Reader(const LoadModel& loadModel) : loadModel_(loadModel) {}

    SceneFile read(const Json& root) {
        checkVersion(asObject(root));
        allowOnlyKeys(root, withSectionKeys({"version", "title", "display", "ghost", "steps"}));
        SceneFile file{counted(readSections({}, root, loadModel_))};
        file.display = displayIn(root, file.scene, file.scene);
        file.lesson.title = optionally(root, "title", asText);
        if (!root.contains("steps")) return file;

        atPlace("steps", [&] { checkLessonSize(asList(root["steps"]).size(), 0); });
        std::vector<LessonStep>& steps = file.lesson.steps;
        for (const Json& json : root["steps"]) {
            steps.push_back(atPlace(fmt::format("step {}", steps.size() + 1), [&] {
                return steps.empty() ? readStep(json, file.scene, file.display)
                                     : readStep(json, steps.back().scene, steps.back().display);
            }));
        }
        if (!steps.empty()) file.goToStep(0);
        return file;
    }

private:
    /// Steps share most of their meshes, so only new ones count towards the limits.
    Scene counted(Scene scene) {
        objects_ += scene.objects.size();
        checkLessonSize(0, objects_);
        for (const Object& object : scene.objects) {
            if (!meshes_.insert(object.mesh).second) continue;
            vertices_ += object.mesh->vertices().size();
            triangles_ += object.mesh->triangleCount();
        }
        checkGeometrySize(vertices_, triangles_);
        return scene;
    }

    Scene changed(const Scene& before, const Json& json) {
        Scene scene = readSections(before, json, loadModel_);
        if (json.contains("set"))
            scene = atPlace("set", [&] { return withSettings(scene, readAssignments(json["set"])); });
        return counted(std::move(scene));
    }

    Display displayIn(const Json& json, const Scene& scene, const Scene& before) {
        Display display =
            atPlace("display", [&] { return readDisplay(json.value("display", Json::object()), scene); });
        display.ghost = ghostIn(json, scene, before);
        return display;
    }

    std::shared_ptr<const Scene> ghostIn(const Json& json, const Scene& scene, const Scene& before) {
        return optionally(json, "ghost", [&](const Json& ghost) -> std::shared_ptr<const Scene> {
            if (ghost.is_boolean()) return asFlag(ghost) ? std::make_shared<const Scene>(before) : nullptr;
            allowOnlyKeys(ghost, withSectionKeys({"set"}));
            return std::make_shared<const Scene>(changed(scene, ghost));
        });
    }

    LessonStep readStep(const Json& json, const Scene& before, const Display& shownBefore) {
        allowOnlyKeys(json,
                      withSectionKeys({"title", "text", "set", "display", "ghost", "controls", "choices", "goal"}));
        LessonStep step{optionally(json, "title", asText), optionally(json, "text", asParagraphs),
                        changed(before, json)};
        if (json.contains("display")) {
            step.display = displayIn(json, step.scene, before);
        } else { // the same view, with all revealed
            step.display = shownBefore;
            step.display.hidden.clear();
            step.display.follow(before.projection, step.scene.projection);
            step.display.followed = followedWithin(step.scene, step.display.followed);
            step.display.ghost = ghostIn(json, step.scene, before);
        }
        step.controls = optionally(json, "controls", [](const Json& list) { return eachOf(list, asText); });
        step.choices = optionally(json, "choices", [](const Json& list) { return eachOf(list, readChoice); });
        step.goal = optionally(json, "goal", readGoal);
        validate(step);
        return step;
    }

    const LoadModel& loadModel_;
    std::set<SharedMesh> meshes_;
    std::size_t objects_ = 0;
    std::size_t vertices_ = 0;
    std::size_t triangles_ = 0;
};

void addText(Entries& entries, const char* key, const std::string& text) {
    if (!text.empty()) entries.push_back(fmt::format("\"{}\": {}", key, jsonText(text)));
}

void addGhost(Entries& entries, const Display& display, const Scene& scene, const WrittenPath& writtenPath) {
    if (display.ghost) entries.push_back("\"ghost\": " + braced(changeEntries(scene, *display.ghost, writtenPath)));
}

std::string stepText(const LessonStep& step, const Scene& before, const WrittenPath& writtenPath) {
    Entries lines;
    addText(lines, "title", step.title);
    addText(lines, "text", step.text);
    std::ranges::move(changeEntries(before, step.scene, writtenPath), std::back_inserter(lines));
    lines.push_back("\"display\": " + braced(displayEntries(step.display, step.scene)));
    addGhost(lines, step.display, step.scene, writtenPath);
    if (!step.controls.empty()) lines.push_back("\"controls\": " + jsonTexts(step.controls));

    Entries choices;
    for (const Choice& choice : step.choices) {
        Entries entries;
        addText(entries, "text", choice.text);
        addText(entries, "feedback", choice.feedback);
        if (choice.right) entries.emplace_back("\"right\": true");
        choices.push_back(braced(entries));
    }
    if (!choices.empty()) lines.push_back(fmt::format("\"choices\": [{}]", fmt::join(choices, ",\n       ")));
    if (step.goal) {
        Entries entries;
        addText(entries, "until", step.goal->until);
        addText(entries, "done", step.goal->done);
        if (!step.goal->solution.empty())
            entries.push_back("\"solution\": " + assignmentsText(step.goal->solution));
        lines.push_back("\"goal\": " + braced(entries));
    }
    return fmt::format("    {{{}}}", fmt::join(lines, ",\n     "));
}

} // namespace

void SceneFile::goToStep(std::size_t index) {
    step = index;
    scene = lesson.steps[index].scene;
    display = lesson.steps[index].display;
}

SceneFile withDefaultDisplay(Scene scene) {
    const Display display{.layout = layoutFor(scene.projection), .followed = landmarkOf(scene, 0)};
    return {std::move(scene), display};
}

SceneFile readScene(std::string_view text, const LoadModel& loadModel) {
    return Reader(loadModel).read(parseJson(text));
}

std::string readTitle(std::string_view text) {
    return optionally(parseJson(text), "title", asText);
}

std::string writeScene(const SceneFile& file, const WrittenPath& writtenPath) {
    const std::vector<LessonStep>& steps = file.lesson.steps;
    const Scene* before = steps.empty() ? &file.scene : &steps.front().scene;
    Entries lines{fmt::format("\"version\": {}", sceneFormatVersion)};
    addText(lines, "title", file.lesson.title);
    std::ranges::move(sectionEntries(*before, writtenPath), std::back_inserter(lines));

    if (steps.empty()) {
        const Entries display = displayEntries(file.display, file.scene);
        if (!display.empty()) lines.push_back("\"display\": " + braced(display));
        addGhost(lines, file.display, file.scene, writtenPath);
    } else {
        Entries texts;
        for (const LessonStep& step : steps)
            texts.push_back(stepText(step, *std::exchange(before, &step.scene), writtenPath));
        lines.push_back(fmt::format("\"steps\": [\n{}\n  ]", fmt::join(texts, ",\n")));
    }
    return fmt::format("{{\n  {}\n}}\n", fmt::join(lines, ",\n  "));
}

} // namespace sixspaces
