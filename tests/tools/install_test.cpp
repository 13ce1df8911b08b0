// The Debian package, unpacked away from the build.
#include <QRegularExpression>

#include "tests/tools/shell_test.h"

namespace sixspaces::test {
namespace {

using Package = ShellTest;

TEST_F(Package, HoldsAProgramADesktopEntryAManualAndALibraryThatAllWork) {
    shell("cpack --config '" BINARY_DIR "/CPackConfig.cmake' -B . && dpkg-deb -x sixspaces_*.deb root");
    EXPECT_THAT(shell("dpkg-deb -f sixspaces_*.deb Depends"),
                ::testing::AllOf(HasSubstr("libqt6widgets6"), HasSubstr("libassimp")));

    folder.write("a.off", "OFF\n3 1 0\n0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"); // which needs the import helper
    shell("root/usr/bin/sixspaces render a.off -o a.png && root/usr/bin/sixspaces handout --lesson 1 -o a.pdf");
    shell("desktop-file-validate root/usr/share/applications/sixspaces.desktop");
    shell(
        "appstreamcli validate-tree --no-net root && test -s "
        "root/usr/share/icons/hicolor/scalable/apps/sixspaces.svg");

    const std::string manual = folder.read("root/usr/share/man/man1/sixspaces.1");
    const QString help =
        QString::fromStdString(run({"--help"}).out).section("Subcommands:", 1).section("Examples:", 0, 0);
    int commands = 0;
    for (const auto& command : QRegularExpression(R"(\n  (\w+) )").globalMatch(help)) {
        EXPECT_THAT(manual, HasSubstr(".TP\n.B " + command.captured(1).toStdString() + "\n"));
        ++commands;
    }
    EXPECT_GT(commands, 10);

    shell(
        "cmake -S root/usr/share/doc/sixspaces/docs/example -B example -DCMAKE_PREFIX_PATH=\"$PWD/root/usr\" && "
        "cmake --build example");
    // The point is 5 ahead and 2 up, so under a fovy of 90° it is 0.4 of the way from the middle to the top.
    EXPECT_THAT(shell("example/follow"), ::testing::ContainsRegex("Device: +400 +420 +0.9 +1"));
}

TEST_F(Package, ADecimalCommaLocaleChangesNothing) {
    shell("mkdir locales && localedef -i de_DE -f UTF-8 locales/de_DE.UTF-8");
    const QString german = "export LOCPATH='" + folder.path("locales") + "' LC_ALL=de_DE.UTF-8;";
    ASSERT_EQ(shell(german + "/usr/bin/printf %.1f 2"), "2,0");
    const QString model = folder.write("a.obj", "v 0.5 0 0\nv 1.25 0 0\nv 0 1.5 0\nf 1 2 3\n");
    for (const QStringList& arguments :
         std::vector<QStringList>{{"trace", model, "--set", "projection.fovy=sqrt(900.5)", "--format", "csv"},
                                  {"render", "-o", "-", "--format", "svg"},
                                  {"check", "--projection", "gluPerspective(45.0, 4.0/3, 2.5, 7)"},
                                  {"exercise", "--kind", "depth"}}) {
        EXPECT_EQ(run(arguments).status, 0);
        EXPECT_EQ(run(arguments, german).out, run(arguments).out);
    }
}

} // namespace
} // namespace sixspaces::test
