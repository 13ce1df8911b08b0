// libFuzzer's way in to the parsers written here. SIXSPACES_PARSER is obj, ply, scene or paste.
#include <cstdlib>
#include <map>

#include "core/cards/card.h"
#include "core/check/calls.h"
#include "core/check/recovery.h"
#include "core/check/unseen.h"
#include "core/io/obj_reader.h"
#include "core/io/ply_reader.h"
#include "core/io/scene_file.h"
#include "core/lesson/quantities.h"
#include "core/text/input_error.h"

namespace {

using namespace sixspaces;

void tryObj(std::string_view text) {
    readObj(text).mesh->edges();
}

void tryPly(std::string_view bytes) {
    Progress unwatched;
    readPly(bytes, unwatched).mesh->edges();
}

/// Whatever opens must be drawable, and must open again once saved.
void tryScene(std::string_view text) {
    const SceneFile file = readScene(text);
    if (std::ranges::any_of(file.scene.objects, [](const Object& it) { return it.mesh->triangleCount() > 3000; }))
        return;
    const Snapshot snapshot(file.scene, file.display.followed);
    firstUnseen(snapshot);
    for (const CardId card : file.display.shownCards()) cardText(snapshot, file.display, card);
    for (const LessonStep& step : file.lesson.steps) filledIn(step.text, snapshot, file.display);
    try {
        readScene(writeScene(file));
    } catch (const InputError& error) {
        throw std::logic_error(error.what());
    }
}

void tryPaste(std::string_view text) {
    static const Scene scene = openingScene();
    const Role role = allRoles[text.size() % 4];
    const Submission submission{{role, readPasted(text, role)}};
    if (role != Role::Mvp) compare(scene, 0, submission); // its search is slow, and reads nothing more
    recover(scene, 0, submission);
    withCalls(scene, 0, readCalls(text));
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const std::map<std::string, void (*)(std::string_view)> parsers{
        {"obj", tryObj}, {"ply", tryPly}, {"scene", tryScene}, {"paste", tryPaste}};
    static const char* const name = std::getenv("SIXSPACES_PARSER");
    try {
        parsers.at(name != nullptr ? name : "")({data, size});
    } catch (const InputError&) {
        return 0; // a refusal is a right answer
    }
    return 0;
}
