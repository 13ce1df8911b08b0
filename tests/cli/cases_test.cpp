// Runs tests/data/cases. A case has `args` and a `scene` or a `file`. Then either `expect` gives paths into the
// JSON output and their values ("#" is a list's length; null in a list is not checked), or `refuse` gives words
// of which the complaint must hold one.
#include <fstream>

#include "tests/cli/program.h"

namespace sixspaces::test {
namespace {

constexpr const char* casesFolder = SOURCE_DIR "/tests/data/cases/";

bool matches(const Json& got, const Json& wanted, double tolerance) {
    if (wanted.is_number())
        return got.is_number() && std::abs(got.get<double>() - wanted.get<double>()) <= tolerance;
    if (!wanted.is_array()) return got == wanted;
    return got.is_array() && std::ranges::equal(got, wanted, [&](const Json& item, const Json& other) {
               return other.is_null() || matches(item, other, tolerance);
           });
}

Json lookUp(const Json& answer, std::string path) {
    std::ranges::replace(path, '.', '/');
    if (path.ends_with("/#")) return answer.at(Json::json_pointer("/" + path.substr(0, path.size() - 2))).size();
    return answer.at(Json::json_pointer("/" + path));
}

std::vector<Json> allCases() {
    std::vector<Json> cases;
    for (const QString& name : QDir(casesFolder).entryList({"*.json"})) {
        for (const Json& example : Json::parse(std::ifstream(casesFolder + name.toStdString())))
            cases.push_back(example);
    }
    return cases;
}

class Case : public ::testing::TestWithParam<std::size_t> {
public:
    static const std::vector<Json>& all() {
        static const std::vector<Json> cases = allCases();
        return cases;
    }
};

TEST_P(Case, Holds) {
    const Json& example = all()[GetParam()];
    const ScratchFolder folder;
    const QString input = example.contains("file")
                              ? QString::fromStdString(casesFolder + example["file"].get<std::string>())
                              : folder.write("case.scene.json", QByteArray::fromStdString(example["scene"].dump()));
    QStringList arguments;
    for (const Json& argument : example["args"]) arguments << QString::fromStdString(argument);
    const Outcome outcome = run(arguments << input << "--format"
                                          << "json");

    if (example.contains("refuse")) {
        const QString message = QString::fromStdString(outcome.err).remove(input).toLower();
        EXPECT_EQ(outcome.status, 2);
        const auto isSaid = [&](const Json& words) { return message.contains(QString::fromStdString(words)); };
        EXPECT_TRUE(std::any_of(example["refuse"].begin(), example["refuse"].end(), isSaid)) << outcome.err;
        return;
    }
    ASSERT_EQ(outcome.status, example.value("status", 0)) << outcome.err;
    if (example.contains("includes")) {
        const Json findings = outcome.json()["findings"];
        const auto isWanted = [&](const Json& it) {
            return it["cause"] == example["includes"]["findings"]["cause"];
        };
        EXPECT_TRUE(std::ranges::any_of(findings, isWanted)) << findings;
    }
    const Json expected = example.value("expect", Json::object());
    for (const auto& item : expected.items()) {
        const Json got = lookUp(outcome.json(), item.key());
        EXPECT_TRUE(matches(got, item.value(), example.value("tolerance", 1e-9)))
            << item.key() << " is " << got << ", not " << item.value();
    }
}

INSTANTIATE_TEST_SUITE_P(Cases, Case, ::testing::Range<std::size_t>(0, Case::all().size()), [](const auto& which) {
    std::string name = Case::all()[which.param]["id"];
    std::ranges::replace(name, '-', '_');
    return name;
});

} // namespace
} // namespace sixspaces::test
