#include <gmock/gmock.h>

#include <QApplication>
#include <QTemporaryDir>
#include <clocale>

#include "ui/shell/main_window.h"

int main(int argc, char** argv) {
    ::testing::InitGoogleMock(&argc, argv);
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    // A test that starts this program again shares its folder of unsaved work.
    if (!qEnvironmentVariableIsSet("SIXSPACES_TEST_DATA")) qputenv("SIXSPACES_TEST_DATA", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", qgetenv("SIXSPACES_TEST_DATA"));
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", "xcb");
    sixspaces::prepareApplication();
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    std::setlocale(LC_NUMERIC, "C");
    return RUN_ALL_TESTS();
}
