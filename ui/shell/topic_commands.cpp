#include "ui/shell/topic_commands.h"

#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "core/scene/presets.h"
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
void openTopic(Document& document, Layout layout) {
    if (layout == Layout::Flat && !suits(layout, document.scene().projection)) {
        usePreset(document, presetNamed("flat"));
    } else if (!suits(layout, document.scene().projection)) {
        document.set("projection.type", std::string(layout == Layout::Triangles ? "plane" : "perspective"));
    }
    document.changeDisplay([layout](Display& display) { display.show(layout); });
}

void mirror(const Shell& shell) {
    shell.notice.hide();
    shell.document.edit(tr("mirror in z"), [](Scene& scene, Followed&) { mirrorInZ(scene); });
}

void watchHandedness(const Shell& shell, QObject* owner) {
    const auto wasLeft = std::make_shared<bool>(shell.document.scene().convention.leftHanded);
    QObject::connect(&shell.document, &Document::wasReset, owner,
                     [&shell, wasLeft] { *wasLeft = shell.document.scene().convention.leftHanded; });
    shell.keepCurrent(owner, [&shell, wasLeft] {
        const bool isLeft = shell.document.scene().convention.leftHanded;
        if (std::exchange(*wasLeft, isLeft) == isLeft) return;
        shell.notice.say(tr("The scene's numbers are the same, but a %1 camera sees them mirrored.")
                             .arg(isLeft ? tr("left-handed") : tr("right-handed")),
                         {tr("Mirror the scene in z"), [&shell] { mirror(shell); }});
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
    shell.addCommand(menu, "mirror", tr("&Mirror the scene in z"), {}, [&shell] { mirror(shell); });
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
            [&document, layout](bool) { openTopic(document, layout); });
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
