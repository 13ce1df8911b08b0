#include <fmt/format.h>

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <clocale>
#include <iostream>

#include "tests/bench/bench.h"
#include "ui/shell/main_window.h"

namespace {

void peers(QStringList models, const QString& folder) {
    using namespace sixspaces::bench;
    for (const int triangles : models.isEmpty() ? std::vector{28'000, 1'000'000} : std::vector<int>())
        writeTestModel(models.emplace_back(folder + QString("/%1-triangles.obj").arg(triangles)), triangles);
    fmt::print("\n{:<48} {:>8} {:>8} {:>7}\n", "Beside the peers", "ours", "theirs", "ratio");
    launchBesidePeer(folder);
    for (const QString& model : models) {
        fmt::print("{}\n", model.section('/', -1).toStdString());
        commandsBesidePeers(model, folder);
        dragsBesidePeer(model);
    }
}

} // namespace

int main(int argc, char** argv) {
    using namespace sixspaces;
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toUtf8());
    qputenv("XDG_DATA_HOME", folder.path().toUtf8());
    prepareApplication();
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    const QStringList names = QApplication::arguments().mid(1);
    const auto wanted = [&](const char* name) { return names.isEmpty() || names.contains(name); };
    try {
        if (wanted("peers")) peers(names.filter(".obj"), folder.path());
        if (wanted("commands")) bench::commands(folder.path());
        if (wanted("sliders")) bench::sliders();
        if (wanted("reader")) bench::reader(folder.path());
        if (wanted("large")) bench::largeScenes(folder.path());
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
