// Whole processes: the program's commands, alone and beside F3D and assimp. Linux only.
#include <fmt/format.h>

#include <QFileInfo>
#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>

#include "core/io/scene_file.h"
#include "tests/bench/bench.h"
#include "ui/document/files.h"

namespace sixspaces::bench {
namespace {

struct Cost {
    double milliseconds = 0;
    double mebibytes = 0;
};

Cost costOf(const QStringList& command) {
    QProcess process;
    process.setStandardOutputFile(QProcess::nullDevice());
    const double milliseconds = millisecondsOf([&] {
        process.start("/usr/bin/time", QStringList{"-f", "%M"} + command);
        process.waitForFinished(-1);
    });
    const QByteArray said = process.readAllStandardError().trimmed();
    const bool foundAMistake = command.contains("check") && process.exitCode() == 1;
    if (process.exitCode() != 0 && !foundAMistake)
        throw std::runtime_error(command.join(' ').toStdString() + ": " + said.toStdString());
    return {milliseconds, said.split('\n').back().toDouble() / 1024};
}

/// The medians of each, run in turn.
std::vector<Cost> costsOf(const std::vector<QStringList>& commands, int runs = 5) {
    std::vector<std::vector<double>> times(commands.size());
    std::vector<Cost> costs(commands.size());
    for (int run = 0; run < runs; ++run) {
        for (std::size_t index = 0; index < commands.size(); ++index) {
            costs[index] = costOf(commands[index]);
            times[index].push_back(costs[index].milliseconds);
        }
    }
    for (std::size_t index = 0; index < commands.size(); ++index) costs[index].milliseconds = median(times[index]);
    return costs;
}

/// Without its configuration file, which would add effects.
QStringList f3dDrawing(const QString& model, const QString& folder) {
    return {"f3d", model, "--dry-run", "--resolution=1920,1080", "--output=" + folder + "/theirs.png"};
}

/// Until the orange of the first house's roof is on the screen.
double launchMilliseconds() {
    const auto showsRoof = [] {
        const QImage row = QGuiApplication::primaryScreen()->grabWindow(0, 0, 190, 900, 1).toImage();
        for (int x = 0; x < row.width(); ++x) {
            if (qRed(row.pixel(x, 0)) > qBlue(row.pixel(x, 0)) + 120 && x > 330) return true;
        }
        return false;
    };
    QProcess window;
    const double milliseconds = millisecondsOf([&] {
        window.start(PROGRAM, QStringList());
        for (int polls = 0; !showsRoof(); ++polls) {
            if (polls > 5000) throw std::runtime_error("the window never showed its scene");
            QThread::msleep(2);
        }
    });
    window.kill();
    window.waitForFinished();
    while (showsRoof()) QThread::msleep(2);
    return milliseconds;
}

} // namespace

void reportBeside(const std::string& work, double ours, double theirs, const char* peer) {
    fmt::print("{:<48} {:>8.1f} {:>8.1f} {:>6.2f}×  {}\n", work, ours, theirs, theirs / ours, peer);
}

void commandsBesidePeers(const QString& model, const QString& folder) {
    const QStringList render{PROGRAM, "render", model, "--size", "1920x1080", "-o", folder + "/ours.png"};
    const std::vector<Cost> costs = costsOf({render + QStringList{"--pane", "device"},
                                             render,
                                             f3dDrawing(model, folder),
                                             {PROGRAM, "info", model},
                                             {"assimp", "info", model, "-r"}});
    reportBeside("  PNG of the device pane, ms", costs[0].milliseconds, costs[2].milliseconds, "F3D");
    reportBeside("  PNG of six panes, ms", costs[1].milliseconds, costs[2].milliseconds, "F3D, one view");
    reportBeside("  peak memory for one pane, MiB", costs[0].mebibytes, costs[2].mebibytes, "F3D");
    reportBeside("  info, ms", costs[3].milliseconds, costs[4].milliseconds, "assimp info -r");
}

void launchBesidePeer(const QString& folder) {
    const QString cube = folder + "/cube.obj";
    writeFile(folder + "/cube.scene.json", R"({"objects": [{"shape": "cube"}]})");
    costOf({PROGRAM, "mesh", folder + "/cube.scene.json", "--space", "model", "-o", cube});
    std::vector<double> ours;
    std::vector<double> theirs;
    for (int run = 0; run < 7; ++run) {
        ours.push_back(launchMilliseconds());
        theirs.push_back(costOf(f3dDrawing(cube, folder)).milliseconds);
    }
    reportBeside("Launch to the first frame, ms", median(ours), median(theirs), "F3D, a cube to a file");
}

void commands(const QString& folder) {
    const QStringList scenes{folder + "/small.scene.json", folder + "/model.obj", folder + "/large.obj",
                             folder + "/crowd.scene.json"};
    writeFile(scenes[0], writeScene(withDefaultDisplay(openingScene())));
    writeTestModel(scenes[1], 28'000);
    writeTestModel(scenes[2], 280'000);
    writeFile(scenes[3], writeScene(withDefaultDisplay(crowdOfHouses())));
    const QString out = folder + "/out";
    const std::vector<QStringList> commands{{"matrices"},
                                            {"trace", "--all", "--format", "csv"},
                                            {"clip", "--format", "json"},
                                            {"mesh", "--space", "ndc"},
                                            {"check"},
                                            {"check", "--mvp", "[[1,2,3,4],[5,6,7,8],[9,1,2,3],[4,5,6,7]]"},
                                            {"render", "-o", out + ".png"},
                                            {"render", "-o", out + ".svg"},
                                            {"render", "-o", out + ".pdf"},
                                            {"animate", "--frames", "25", "-o", out + ".png"}};
    fmt::print("\n{:<40} {:>9} {:>9} {:>9} {:>9}\n", "Whole commands, ms", "opening", "28k tris", "280k tris",
               "500 houses");
    for (const QStringList& command : commands) {
        std::vector<QStringList> each;
        for (const QString& scene : scenes) each.push_back(QStringList{PROGRAM} + command << scene);
        fmt::print("{:<40}", command.join(' ').remove(folder + "/").left(40).toStdString());
        for (const Cost& cost : costsOf(each, 3)) fmt::print(" {:>9.0f}", cost.milliseconds);
        fmt::print("\n");
    }
    for (const QStringList& command :
         std::vector<QStringList>{{"lessons"},
                                  {"handout", "--lesson", "1", "-o", out + ".pdf"},
                                  {"exercise", "--kind", "trace", "--count", "100", "-o", out + ".tex"},
                                  {"render", "--size", "7680x4320", "-o", out + ".png"}}) {
        fmt::print("{:<50} {:>9.0f}\n", command.join(' ').remove(folder + "/").toStdString(),
                   costsOf({QStringList{PROGRAM} + command}, 3)[0].milliseconds);
    }
}

} // namespace sixspaces::bench
