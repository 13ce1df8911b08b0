// Runs the real program, with no display.
#pragma once

#include <gmock/gmock.h>

#include <QProcess>
#include <nlohmann/json.hpp>

#include "tests/scratch_folder.h"

namespace sixspaces::test {

using Json = nlohmann::json;
using ::testing::HasSubstr;

struct Outcome {
    int status = -1; ///< Stays −1 after a crash.
    std::string out;
    std::string err;

    Json json() const { return Json::parse(out); }
};

/// `shellPrefix` is run first, in the same shell.
inline Outcome run(const QStringList& arguments, const QString& shellPrefix = {}) {
    QProcess process;
    process.start(
        "sh", QStringList{"-c", "unset DISPLAY WAYLAND_DISPLAY; " + shellPrefix + R"( exec "$0" "$@")", PROGRAM} +
                  arguments);
    process.waitForFinished();
    return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
            process.readAllStandardOutput().toStdString(), process.readAllStandardError().toStdString()};
}

inline void expectRefusal(const Outcome& outcome, const std::string& words) {
    EXPECT_EQ(outcome.status, 2) << words;
    EXPECT_THAT(outcome.err, HasSubstr(words));
    EXPECT_EQ(std::ranges::count(outcome.err, '\n'), 1) << outcome.err;
    EXPECT_EQ(outcome.out, "");
}

} // namespace sixspaces::test
