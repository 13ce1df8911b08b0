#include "ui/shell/topic_commands.h"

#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "core/scene/presets.h"
#include "ui/panels/status_line.h"
#include "ui/shell/display_commands.h"

namespace sixspaces {
namespace {

void usePreset(Document& document, const Preset& preset) {
    document.edit(toQString(preset.title).toLower(),
                  [&](Scene& scene, const Followed& followed) { applyPreset(scene, preset, followed.object); });
    // What tells these apart is how parallel lines and lengths come out.
    const bool isAboutLines = preset.type != ProjectionType::Window && preset.type != ProjectionType::Frustum;
    document.changeDisplay([&](Display& display) { display.vanishingPoints = isAboutLines; });
}

/// A topic that is about another projection first changes the scene to it, as an edit that can be undone.
void openTopic(const Shell& shell, Layout layout) {
    Document& document = shell.document;
    if (!suits(layout, document.scene().projection)) {
        if (layout == Layout::Flat) {
            usePreset(document, presetNamed("flat"));
        } else {
            document.set("projection.type", std::string(layout == Layout::Triangles ? "plane" : "perspective"));
        }
        shell.status.announce(layout == Layout::Flat ? tr("New camera and projection. Ctrl+Z undoes that.")
                                                     : tr("New projection. Ctrl+Z undoes that."));
    }
    document.changeDisplay([layout](Display& display) { display.show(layout); });
}

QString whatHandednessDid(const Scene& scene) {
    const bool looksAway = !scene.camera.hasTarget() || scene.projection.type == ProjectionType::Plane ||
                           scene.projection.type == ProjectionType::Matrix;
    return (looksAway ? tr("The scene's numbers are the same, but a %1 camera looks the other way along its z.")
                      : tr("The scene's numbers are the same, but a %1 camera sees them mirrored."))
        .arg(scene.convention.leftHanded ? tr("left-handed") : tr("right-handed"));
}

void watchHandedness(const Shell& shell, QObject* owner) {
    struct Hands {
        bool isLeft;
        bool wasMadeForLeft;
    };
    const auto hands = std::make_shared<Hands>();
    const auto accept = [&shell, hands] {
        hands->isLeft = hands->wasMadeForLeft = shell.document.scene().convention.leftHanded;
    };
    const auto mirror = [&shell, accept] {
        shell.notice.hide();
        shell.document.edit(tr("mirror in z"), [](Scene& scene, Followed&) { mirrorInZ(scene); });
        accept();
    };
    accept();
    QObject::connect(&shell.document, &Document::stepChanged, owner, accept);
    shell.keepCurrent(owner, [&shell, hands, mirror] {
        const bool isLeft = shell.document.scene().convention.leftHanded;
        if (std::exchange(hands->isLeft, isLeft) == isLeft) return;
        if (isLeft == hands->wasMadeForLeft) return shell.notice.hide();
        shell.notice.say(whatHandednessDid(shell.document.scene()), {tr("Mirror the scene in z"), mirror});
    });
}

} // namespace

void addProjectionCommands(const Shell& shell, QMenu& menu) {
    Document& document = shell.document;
    for (const Preset& preset : presets()) {
        if (preset.type == ProjectionType::Window) continue; // it has a topic
        if (preset.key == "isometric" || preset.key == "cavalier" || preset.key == "one-point") menu.addSeparator();
        shell.addCommand(menu, "preset-" + toQString(preset.key), toQString(preset.title), {},
                         [&document, &preset] { usePreset(document, preset); });
    }
    menu.addSeparator();
    addFlag(
        shell, menu, {"vanishing-points", tr("&Vanishing points and foreshortening")},
        [](auto& display) -> auto& { return display.vanishingPoints; });
    watchHandedness(shell, &menu);
}

void addTopicCommands(const Shell& shell, QMenu& menu) {
    Document& document = shell.document;
    const std::vector<std::pair<Layout, QString>> topics{{Layout::Basis, tr("The camera's &basis")},
                                                         {Layout::Triangles, tr("Similar &triangles")},
                                                         {Layout::Flat, tr("&Window to viewport")},
                                                         {Layout::Clipping, tr("&Clipping")},
                                                         {Layout::Depth, tr("&Depth")},
                                                         {Layout::Backwards, tr("Bac&k from a pixel")}};
    for (const auto& topic : topics) {
        const Layout layout = topic.first;
        const auto position = static_cast<std::size_t>(layout);
        shell.addToggle(
            menu, "layout-" + toQString(layoutKeys()[position]), topic.second,
            {QKeySequence(QString("Ctrl+%1").arg(position + 1))},
            [&document, layout] { return document.display().layout == layout; },
            [&shell, layout](bool) { openTopic(shell, layout); });
    }
    menu.addSeparator();
    shell.addCommand(menu, "few-pixels", tr("&Pixels: a 32×24 viewport"), {}, [&document] {
        document.edit(tr("shrink the viewport"), [](Scene& scene, Followed&) {
            scene.viewport = {0, 0, 32, 24};
            scene.framebuffer.reset();
        });
        document.changeDisplay([](Display& display) {
            display.show(Layout::Pipeline);
            display.stage = Space::Device;
            display.enlarged = CardId::Device;
            display.observerOf(CardId::Device) = {};
        });
    });
    addFlag(
        shell, menu, {"divide-first", tr("Divide &first (wrong)")},
        [](auto& display) -> auto& { return display.divideFirst; })
        ->setIconText(tr("Divide first"));
    addFlag(
        shell, menu, {"winding", tr("Show w&inding")}, [](auto& display) -> auto& { return display.winding; })
        ->setIconText(tr("Winding"));
}

} // namespace sixspaces
