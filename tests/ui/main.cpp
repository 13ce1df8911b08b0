#include <gmock/gmock.h>

#include <QApplication>
#include <QTemporaryDir>
#include <clocale>

#include "ui/shell/main_window.h"

int main(int argc, char** argv) {
    ::testing::InitGoogleMock(&argc, argv);
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    sixspaces::prepareApplication();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    return RUN_ALL_TESTS();
}
