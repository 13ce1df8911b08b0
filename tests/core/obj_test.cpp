#include <fmt/format.h>

#include "core/io/obj_reader.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr const char* triangleText = "v 0.5 0 0\nv 2.5 0 0\nv 0.5 1.5 0\n";

MeshData randomMesh(Random& random, std::size_t vertexCount) {
    MeshData data;
    for (std::size_t index = 0; index < vertexCount; ++index) {
        const double reach = std::pow(10.0, static_cast<double>(random.below(12)) - 5);
        data.vertices.emplace_back(random.chance(0.2) ? Vec3(random.vector(9).array().round())
                                                      : random.vector(reach));
    }
    for (std::size_t element = random.below(2 * vertexCount); element > 0; --element) {
        std::vector<Index> corners(3 + random.below(4));
        for (Index& corner : corners) corner = static_cast<Index>(random.below(vertexCount));
        random.chance(0.1) ? data.addLine(corners) : data.addFace(corners);
    }
    return data;
}

/// Writes a mesh with a random mix of the habits that programs and people have.
class UntidyWriter {
public:
    explicit UntidyWriter(Random& random)
        : random_(random), rate_(random.between(0, 0.4)), ending_(random.below(4)), commas_(random.below(4)) {}

    std::string write(const MeshData& data) {
        text_ = sometimes() ? "\ufeff" : "";
        const auto writeVerticesUpTo = [&](std::size_t count) {
            for (; written_ < count; ++written_) vertex(data.vertices[written_]);
        };
        Index start = 0;
        for (const Index end : data.faceEnds) {
            writeVerticesUpTo(std::min(data.vertices.size(), written_ + random_.below(3)));
            element("f", std::span(data.corners).subspan(start, end - start));
            start = end;
        }
        for (const Edge& segment : data.segments) element("l", segment);
        writeVerticesUpTo(data.vertices.size());
        if (sometimes()) text_.erase(text_.find_last_not_of("\r\n") + 1);
        return text_;
    }

private:
    bool sometimes() { return random_.chance(rate_); }
    const char* oneOf(std::initializer_list<const char*> options) {
        return options.begin()[random_.below(options.size())];
    }
    std::string lineEnd() { return std::array{"\n", "\r\n", "\r"}[ending_ < 3 ? ending_ : random_.below(3)]; }
    std::string gap() {
        return !sometimes() ? " " : random_.chance(0.2) ? " \\" + lineEnd() : oneOf({"\t", "   ", " \t "});
    }

    void statement(const char* keyword, const std::vector<std::string>& words) {
        if (sometimes()) {
            text_ += oneOf({"", "# a comment", "# C:\\models\\", "vt 0.5 -1.#IND00", "vn 0 -nan(ind) 1",
                            "g left wing", "s off", "usemtl a\\b", "mtllib absent.mtl", "o W\xfcrfel"});
            text_ += lineEnd();
        }
        text_.append(sometimes() ? oneOf({"  ", "\t"}) : "").append(keyword);
        for (const std::string& word : words) text_.append(gap()).append(word);
        text_.append(sometimes() ? oneOf({" ", "\t", " # v 1 2 3", "#x"}) : "").append(lineEnd());
    }

    void vertex(const Vec3& at) {
        std::vector<double> numbers{at.x(), at.y(), at.z()};
        if (sometimes()) numbers.resize(std::array{4, 6, 7}[random_.below(3)], 1);
        std::vector<std::string> words;
        for (const double number : numbers) {
            std::string word =
                fmt::format(fmt::runtime(sometimes() ? oneOf({"{:+}", "{:.16E}", "{:.17g}"}) : "{}"), number);
            if (commas_ == 0) std::ranges::replace(word, '.', ',');
            words.push_back(word + (commas_ == 1 && words.size() + 1 < numbers.size() ? "," : ""));
        }
        statement("v", words);
    }

    void element(const char* keyword, std::span<const Index> indices) {
        std::vector<std::string> words;
        for (const Index index : indices) {
            const std::string number =
                index < written_ && sometimes() ? fmt::format("-{}", written_ - index) : std::to_string(index + 1);
            words.push_back(number + oneOf({"", "/7", "//12345678", "/3/4", "//", "/-1/-1"}));
        }
        statement(keyword, words);
    }

    Random& random_;
    double rate_;
    std::size_t ending_;
    std::size_t commas_;
    std::size_t written_ = 0;
    std::string text_;
};

void expectReadsBack(Random& random, std::size_t vertexCount) {
    const MeshData data = randomMesh(random, vertexCount);
    const Mesh wanted(data);
    const Model model = readObj(UntidyWriter(random).write(data));
    ASSERT_TRUE(model.mesh->vertices() == wanted.vertices());
    ASSERT_TRUE(model.mesh->segments() == wanted.segments());
    ASSERT_EQ(model.mesh->faceCount(), wanted.faceCount());
    for (std::size_t face = 0; face < wanted.faceCount(); ++face)
        ASSERT_TRUE(std::ranges::equal(model.mesh->face(face), wanted.face(face)));
    ASSERT_THAT(model.warnings, ElementsAre());
}

TEST(Obj, AnyMixOfHabitsReadsBackTheSame) {
    for (unsigned seed = 0; seed < 1500; ++seed) {
        Random random(seed);
        ASSERT_NO_FATAL_FAILURE(expectReadsBack(random, 1 + random.below(12))) << "seed " << seed;
    }
}

TEST(Obj, SoDoesAFileLargeEnoughForSeveralCores) {
    for (unsigned seed = 0; seed < 16; ++seed) {
        Random random(seed);
        ASSERT_NO_FATAL_FAILURE(expectReadsBack(random, 20'000)) << "seed " << seed;
    }
}

TEST(Obj, AFaultGivesItsLineWhateverTheEndings) {
    for (const std::string ending : {"\n", "\r\n", "\r"}) {
        std::string text;
        for (int line = 0; line < 90'000; ++line) text += "v 1 2 3" + ending;
        const auto complaint = [&](const char* line) {
            return complaintOf([&] { readObj(fmt::format("{0}{1}{2}{0}", text, line, ending)); });
        };
        EXPECT_EQ(complaint("f 1 2 180001"), "line 90001: there is no vertex 180001: the file has 180000 vertices");
        EXPECT_EQ(complaint("f 1 2 -90001"),
                  "line 90001: there is no vertex -90001: the file has 90000 vertices so far");
        EXPECT_THAT(complaint("f 1 2 4294967299"), HasSubstr("line 90001: there is no vertex 4294967299"));
        EXPECT_EQ(complaint("f 1 2.5 3"), "line 90001: \"2.5\" is not a vertex index");
        EXPECT_EQ(complaint("v 1 2"), "line 90001: a vertex needs x, y and z, but this has 2 numbers");
        EXPECT_EQ(complaint("v 1 2.0.1 3"), "line 90001: \"2.0.1\" is not a number");
        EXPECT_EQ(complaint("v 1 2-3"), "line 90001: \"2-3\" is not a number");
        EXPECT_THAT(complaint("v1 2 3"), HasSubstr("line 90001: \"v1\" needs a space"));
        EXPECT_THAT(complaint("v 0,5,0,0"), HasSubstr("line 90001: the commas"));
        EXPECT_THAT(complaint("v 1,234.5 0 0"), HasSubstr("line 90001: \"1,234.5\" is not a number"));
    }
}

TEST(Obj, ReadsWhatWasPastedFromASlide) {
    const Model model = readObj("V\u00a0−1.5f 0 0\nv 1,2,3\n\ufeffv 0 1 0\nF 1, 2, 3\n");
    EXPECT_THAT(model.mesh->vertices(), ElementsAre(Vec3(-1.5, 0, 0), Vec3(1, 2, 3), Vec3(0, 1, 0)));
    EXPECT_EQ(model.mesh->faceCount(), 1);
}

TEST(Obj, ReportsEachKindOfLossOnce) {
    const Model model = readObj(std::string("v 0 0 -1.#IND00\n") + triangleText +
                                "f 2 3 4\nf 1 2 3\nf 1 2\nf 1\ncurv 0 1 1 2\nvertex 1 2 3\n");
    EXPECT_THAT(model.warnings,
                ElementsAre(HasSubstr("2 faces of fewer than three corners (first on line 7)"),
                            HasSubstr("free-form"), HasSubstr("not OBJ (line 10)"), HasSubstr("Dropped 1 vertex")));
    EXPECT_EQ(model.verticesInFile, 4);
    EXPECT_EQ(model.facesInFile, 4);
    EXPECT_EQ(model.mesh->area(), 1.5);
}

TEST(Obj, ANameEndingInABackslashDoesNotSwallowAVertex) {
    EXPECT_EQ(readObj(std::string("mtllib C:\\models\\\n") + triangleText).mesh->vertices().size(), 3);
}

TEST(Obj, CanBeCancelled) {
    Progress progress;
    progress.cancelled = true;
    EXPECT_THROW(readObj(triangleText, progress), Cancelled);
}

} // namespace
} // namespace sixspaces::test
