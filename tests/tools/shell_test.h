// For tests that run other programs, in a scratch folder.
#pragma once

#include "tests/cli/program.h"

namespace sixspaces::test {

class ShellTest : public ::testing::Test {
public:
    /// It must succeed.
    std::string shell(const QString& command) const {
        QProcess process;
        process.setWorkingDirectory(folder.path(""));
        process.start("sh", {"-c", command});
        process.waitForFinished(200'000);
        std::string out = process.readAllStandardOutput().toStdString();
        EXPECT_EQ(process.exitCode(), 0)
            << command.toStdString() << out.substr(out.size() - std::min<std::size_t>(out.size(), 1500))
            << process.readAllStandardError().toStdString();
        return out;
    }

    ScratchFolder folder;
};

} // namespace sixspaces::test
