#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <clocale>
#include <iostream>

#include "tests/bench/bench.h"
#include "ui/shell/main_window.h"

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
        if (wanted("sliders")) bench::sliders();
        if (wanted("reader")) bench::reader(folder.path());
        if (wanted("large")) bench::largeScenes(folder.path());
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
