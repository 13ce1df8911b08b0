#include <fmt/format.h>

#include <QEventLoop>
#include <QOpenGLFunctions>
#include <QOpenGLWidget>
#include <QProcess>
#include <QScrollBar>
#include <QTableView>
#include <QTest>
#include <ctime>

#include "core/diagram/picking.h"
#include "core/scene/editing.h"
#include "core/scene/settings.h"
#include "tests/bench/bench.h"
#include "ui/document/shipped_lessons.h"
#include "ui/export/figure.h"
#include "ui/panels/controls.h"
#include "ui/panes/board.h"
#include "ui/shell/main_window.h"

namespace sixspaces::bench {
namespace {

class EmptyPane final : public QOpenGLWidget {
public:
    using QOpenGLWidget::QOpenGLWidget;

protected:
    void paintGL() override { context()->functions()->glClear(GL_COLOR_BUFFER_BIT); }
};

/// Returns once the window has been painted and the display server has taken the result.
void finishFrame() {
    QCoreApplication::sendPostedEvents();
    QCoreApplication::sendPostedEvents();
    QCursor::pos(); // a round trip to the server
}

void showAt(QWidget& window, const QSize& size) {
    window.resize(size);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) throw std::runtime_error("the window did not appear");
    QTest::qWait(600);
}

/// One frame for each move of the mouse, with the knob going to and fro near where it began.
std::vector<double> dragFrames(MainWindow& window, const QString& key, int frames) {
    auto* slider = static_cast<Slider*>(window.findChild<QWidget*>(key)->findChild<QSlider*>());
    const QPoint start = slider->positionOf(slider->value());
    const int direction = 2 * slider->value() > slider->maximum() ? -1 : 1;
    QTest::mousePress(slider, Qt::LeftButton, {}, start);
    finishFrame();
    std::vector<double> times;
    for (int frame = 0; frame < frames; ++frame) {
        const QPointF to = start + QPoint(direction * 4 * (1 + frame % 5), 0);
        QMouseEvent move(QEvent::MouseMove, to, slider->mapToGlobal(to), Qt::NoButton, Qt::LeftButton, {});
        times.push_back(millisecondsOf([&] {
            QCoreApplication::sendEvent(slider, &move);
            finishFrame();
        }));
    }
    QTest::mouseRelease(slider, Qt::LeftButton);
    window.document().undo();
    finishFrame();
    return times;
}

/// Frames of a second window, in which six OpenGL widgets that only clear themselves stand in for the panes.
std::vector<double> emptyFrames(MainWindow& window, int count) {
    QWidget twin;
    std::vector<EmptyPane*> panes;
    for (const Space space : allSpaces) {
        const Pane& real = window.board().view(cardOf(space)).pane();
        panes.emplace_back(new EmptyPane(&twin))->setGeometry({real.mapTo(&window, QPoint()), real.size()});
    }
    showAt(twin, window.size());
    std::vector<double> times(count);
    for (double& time : times) {
        time = millisecondsOf([&] {
            for (EmptyPane* pane : panes) pane->update();
            finishFrame();
        });
    }
    return times;
}

double idleCpuMilliseconds(int seconds) {
    QTest::qWait(1500); // for the last easing and smoothing
    QEventLoop loop;
    QTimer::singleShot(1000 * seconds, &loop, &QEventLoop::quit);
    const std::clock_t start = std::clock();
    loop.exec();
    return 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void slidersAt(const QSize& size) {
    MainWindow window;
    showAt(window, size);
    Document::Preferences preferences = window.document().preferences();
    preferences.autoRefit = false;
    window.document().setPreferences(preferences);
    fmt::print("\nSlider to finished frame, opening scene, {}×{}\n{:<36} {:>8} {:>9} {:>7}\n", size.width(),
               size.height(), "slider", "drag ms", "empty ms", "ratio");
    QStringList keys;
    for (const QSlider* slider : window.findChildren<QSlider*>()) {
        if (slider->isVisible()) keys << slider->parentWidget()->objectName();
    }
    for (const QString& key : keys) {
        const std::vector<double> empties = emptyFrames(window, 45);
        QTest::qWait(100);
        const std::vector<double> drags = dragFrames(window, key, 45);
        fmt::print("{:<36} {:>8.1f} {:>9.1f} {:>6.2f}×\n", key.toStdString(), median(drags), median(empties),
                   median(drags) / median(empties));
    }
    fmt::print("CPU time of the idle window over 3 s: {:.1f} ms\n", idleCpuMilliseconds(3));
}

void report(const char* work, double milliseconds) {
    fmt::print("{:<58} {:>8.1f}\n", work, milliseconds);
}

void timeMorph(MainWindow& window) {
    double position = 1;
    report("  a frame of the morph", medianOf(25, [&] {
               window.document().changeDisplay([&](Display& display) {
                   display.show(Layout::Step);
                   display.setPosition(position += 0.19);
               });
               finishFrame();
           }));
    window.document().changeDisplay([](Display& display) { display.show(Layout::Pipeline); });
}

double longestHoldUp(MainWindow& window) {
    window.document().set("camera.eye.y", window.document().scene().camera.eye.y() + 0.1);
    double longest = 0;
    for (const QDeadlineTimer deadline(2500); !deadline.hasExpired();)
        longest = std::max(longest, millisecondsOf([] { QCoreApplication::processEvents(); }));
    window.document().undo(); // or opening the next model would ask about saving
    return longest;
}

void timeTopics(MainWindow& window) {
    Document& document = window.document();
    for (const char* pane : {"compare", "clipping", "depth", "backwards"}) {
        document.changeDisplay([&](Display& display) { showPane(display, document.scene(), pane); });
        finishFrame();
        report(fmt::format("  slider to finished frame, {}", pane).c_str(),
               median(dragFrames(window, "camera.eye.x", 5)));
    }
    document.changeDisplay([](Display& display) { display.show(Layout::Pipeline); });
    document.propose("cull", withSettings(document.scene(), {"raster.cull=back"}));
    report("  slider to finished frame, culling", median(dragFrames(window, "camera.eye.x", 5)));
    document.undo();
}

void timeVertexTable(MainWindow& window) {
    auto* table = window.findChild<QTableView*>();
    window.findChild<QAction*>("vertex-table")->trigger();
    finishFrame();
    int jump = 0;
    report("  jump to another page of the vertex table", medianOf(15, [&] {
               table->verticalScrollBar()->setValue(++jump * 61'803);
               finishFrame();
           }));
    window.findChild<QAction*>("vertex-table")->trigger();
    finishFrame();
}

} // namespace

Scene crowdOfHouses() {
    Scene crowd = openingScene();
    while (crowd.objects.size() < 500) {
        const auto place = static_cast<double>(crowd.objects.size());
        const Vec3 at(std::fmod(place, 23) / 4 - 3, 0, 1 - place / 120);
        addObject(crowd, shapeObject("house", "house",
                                     {TransformStep::scale(Vec3::Constant(0.15)), TransformStep::translate(at)}));
    }
    return crowd;
}

void dragsBesidePeer(const QString& model) {
    for (const Style style : {Style::Solid, Style::Wireframe}) {
        const char* name = style == Style::Solid ? "solid" : "wireframe";
        QProcess vtk;
        vtk.start("/usr/bin/python3", {SOURCE_DIR "/tests/bench/vtk_viewports.py", model, name});
        if (!vtk.waitForFinished(-1) || vtk.exitCode() != 0)
            throw std::runtime_error(vtk.readAllStandardError().toStdString());

        MainWindow window;
        window.files().open(model);
        window.document().changeDisplay([style](Display& display) { display.look.style = style; });
        showAt(window, {1920, 1080});
        QTest::qWait(2500); // until the whole mesh has been drawn
        reportBeside(fmt::format("  slider to frame, six panes, {}, ms", name),
                     median(dragFrames(window, "camera.eye.x", 31)), vtk.readAllStandardOutput().toDouble(), "VTK");
    }
}

void sliders() {
    slidersAt({1920, 1080});
    slidersAt({1280, 720});
}

void largeScenes(const QString& folder) {
    MainWindow window;
    showAt(window, {1920, 1080});
    fmt::print("\n{:<58} {:>8}\n", "Large scenes, six panes at 1920×1080", "ms");
    const QString path = folder + "/model.obj";
    for (const int triangles : {28'000, 1'000'000, 2'000'000}) {
        writeTestModel(path, triangles);
        const double opening = millisecondsOf([&] {
            window.files().open(path);
            finishFrame();
        });
        const std::size_t vertices = window.document().scene().objects[0].mesh->vertices().size();
        report(fmt::format("{} vertices: open, to the first frame", vertices).c_str(), opening);
        report("  slider to finished frame", median(dragFrames(window, "camera.eye.x", 9)));
        const Picture& picture = window.board().view(CardId::Device).pane().picture();
        int click = 0;
        report("  pick a vertex",
               medianOf(21, [&] { pickVertex(picture, picture.size / 2 + Vec2(++click * 3 - 30, 12)); }));
        timeMorph(window);
        report("  the longest that the window is busy, coming to rest", longestHoldUp(window));
        if (triangles == 2'000'000)
            timeVertexTable(window);
        else
            timeTopics(window);
    }

    window.document().reset(withDefaultDisplay(crowdOfHouses()), {}, {});
    finishFrame();
    report("500 houses: slider to finished frame", median(dragFrames(window, "camera.eye.x", 9)));
    timeMorph(window);

    window.document().reset(readScene(shippedLessons().front().text), {}, {});
    std::size_t step = 0;
    report("A lesson: go to another step", medianOf(15, [&] {
               window.document().goToStep(++step % window.document().lesson().steps.size());
               finishFrame();
           }));
    timeMorph(window);
}

} // namespace sixspaces::bench
