#include <filesystem>

#include "core/io/reports.h"
#include "core/io/scene_file.h"
#include "core/pipeline/visibility.h"
#include "core/scene/editing.h"
#include "core/scene/framing.h"
#include "core/scene/settings.h"
#include "core/scene/validation.h"
#include "tests/random_scenes.h"

namespace sixspaces::test {
namespace {

using ::testing::HasSubstr;

TEST(SceneFile, SavingKeepsEveryMatrixExactly) {
    Random random(7);
    for (int round = 0; round < 210; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        scene.objects[0].name = "a \"quoted\" \\ näme";
        scene.objects[1].parent = scene.objects[0].name;
        scene.projection.reversedZ = random.chance();
        scene.camera = convertedCamera(scene, static_cast<CameraType>(random.below(3)));
        scene.raster.cull = static_cast<Culling>(random.below(3));
        if (round % 5 == 0)
            scene = withSettings(scene, {"camera.type=matrix", "projection.type=matrix", "convention.ndc_y=down"});
        const std::string text = writeScene(withDefaultDisplay(scene));
        const SceneFile back = readScene(text);
        ASSERT_EQ(back.scene.raster, scene.raster);
        ASSERT_EQ(back.scene.objects, scene.objects) << text;
        ASSERT_EQ(evaluate(back.scene, 1).stage(Space::Device).fromModel,
                  evaluate(scene, 1).stage(Space::Device).fromModel)
            << text;
        ASSERT_EQ(writeScene(back), text);
    }
}

TEST(SceneFile, AFileOfVersionOneOpensWhole) {
    const SceneFile file = readScene(contentsOf(SOURCE_DIR "/tests/data/version-1.scene.json"),
                                     [](Object& object) { object.mesh = meshOf(shapeNamed("triangle")); });
    const Scene& scene = file.scene;
    ASSERT_EQ(scene.objects.size(), 3);
    EXPECT_EQ(scene.objects[0].mesh->vertices().size(), 5 * 4 + 2);
    EXPECT_EQ(scene.objects[0].colour, Colour{0x123456});
    EXPECT_TRUE(scene.objects[1].hidden);
    EXPECT_EQ(scene.objects[2].mesh->segments().size(), 2);
    EXPECT_EQ(scene.framebufferSize(), Vec2(1000, 700));
    EXPECT_TRUE(close(evaluate(scene, 2).trace({{1, 0, 0, 1}}).world.xyzw, Vec4(1, 2, -3, 1)));
    EXPECT_TRUE(close(projectionMatrix(scene).matrix.row(2), Vec4(0, 0, 1, 4).transpose()));
    EXPECT_EQ(file.display.followed, (Followed{2, 1}));
    EXPECT_EQ(file.display.layout, Layout::Step);
    EXPECT_EQ(file.display.observerOf(CardId::World).bearing, (Bearing{30, 10}));
    const auto again =
        readScene(writeScene(file), [](Object& object) { object.mesh = meshOf(shapeNamed("triangle")); });
    EXPECT_EQ(again.display, file.display);
}

TEST(SceneFile, ComplaintsNameThePlaceAndTheCause) {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"{\n\"camera\": {\"eye\": [1, 2, 3],\n}}", "line 3: JSON allows no comma before a closing bracket"},
        {"{\n\"camera\": {\"eye\": [1, 2 3]}}", "line 2: this is not valid JSON"},
        {"{'version': 1}", "line 1: JSON needs straight double quotes"},
        {R"({"camera": {)", "stops before its brackets are closed"},
        {R"({"camera": {}, "camera": {}})", R"(the key "camera" is given twice)"},
        {R"({"camera": {"eye": [1, 2]}})", "camera.eye: expected a list of 3 numbers, but found a list of 2 items"},
        {R"({"projection": {"fovy": "wide"}})", R"(projection.fovy: "wide" is not a number)"},
        {R"({"projection": {"left": -1}})", "projection.left: a projection of type perspective has no left"},
        {R"({"projection": {"type": "ortho", "left": -1, "right": 1}})", "type ortho also needs bottom and top"},
        {R"({"projection": {"type": "orthro"}})", R"(did you mean "ortho"?)"},
        {R"({"viewport": {"width": 10.5}})", "viewport.width: the viewport width counts pixels"},
        {R"({"objects": [{"shape": "cub"}]})", R"(objects.0.shape: unknown shape "cub"; did you mean "cube"?)"},
        {R"({"objects": [{"shape": "cube", "color": "#000000"}]})", R"(did you mean "colour"?)"},
        {R"({"objects": [{"shape": "cube", "transform": [{"rotate": 3}]}]})",
         "objects.0.transform.0: rotate and axis"},
        {R"({"objects": [{"shape": "cube", "transform": [{"scale": 2, "translate": [1, 0, 0]}]}]})",
         "each needs its own"},
        {R"({"objects": [{"vertices": [[0, 0, 0]], "faces": [[0, 0, 1]]}]})",
         "objects.0.faces.0: there is no vertex 1"},
        {R"({"objects": [{"shape": "sphere", "divisions": 1e9}]})",
         "objects.0.divisions: a sphere takes a whole number"},
        {R"({"objects": [{"name": "a", "shape": "cube"}, {"name": "a", "shape": "cube"}]})",
         "objects.1.name: another object"},
        {R"({"camera": {"eye": [1e300, 0, 0]}})", "camera.eye: a number must lie within"},
        {std::string(100'000, '['), "nested more than 32 deep"},
    };
    for (const auto& example : cases)
        EXPECT_THAT(complaintOf([&] { readScene(example.first); }), HasSubstr(example.second));
}

TEST(SceneFile, EveryExampleOpensWithSomethingInView) {
    int count = 0;
    for (const auto& entry : std::filesystem::directory_iterator(SOURCE_DIR "/resources/examples")) {
        const Scene scene = readScene(contentsOf(entry.path())).scene;
        const std::vector<PlacedObject> objects = placeObjects(scene, evaluate(scene));
        EXPECT_LT(std::ranges::count(objects, Fate::Outside, &PlacedObject::fate), objects.size()) << entry.path();
        ++count;
    }
    EXPECT_GE(count, 8);
}

TEST(Settings, ReachObjectsStepsAndComponents) {
    Scene scene = openingScene();
    scene.objects[1].name = "no.2";
    scene =
        withSettings(scene, {"objects.no.2.transform.1.translate.y=sqrt(4)", "objects.0.transform.0.rotate=-90°",
                             "projection.left=-3", "projection.type=ortho", "camera.up=(0; 0,5; 0)"});
    EXPECT_EQ(scene.objects[1].transform[1].vector, Vec3(2, 2, -1.5));
    EXPECT_EQ(scene.objects[0].transform[0].degrees, -90);
    EXPECT_EQ(scene.projection.window.left, -3);
    EXPECT_EQ(scene.camera.up, Vec3(0, 0.5, 0));
    EXPECT_THAT(complaintOf([&] { withSettings(scene, {"camera.eyes=1,2,3"}); }),
                HasSubstr(R"(did you mean "camera.eye"?)"));
    EXPECT_THAT(complaintOf([&] { withSettings(scene, {"objects.hose.hidden=true"}); }),
                HasSubstr(R"(did you mean "house"?)"));
    EXPECT_THAT(complaintOf([&] { withSettings(scene, {"objects.0.transform.7.rotate=1"}); }),
                HasSubstr("unknown key"));
}

TEST(Settings, TheManualListsEveryKey) {
    EXPECT_THAT(contentsOf(SOURCE_DIR "/docs/scene-files.md"), HasSubstr(parameterReference()))
        << "paste in: sixspaces keys";
}

TEST(Framing, HoldsAModelOfAnySizeAnywhere) {
    for (const auto& [size, away] : {std::pair(1.0, 0.0), {1e-9, 0}, {1e12, 0}, {0.1, 4684683}, {0, 5}}) {
        MeshData data{.vertices = meshOf(shapeNamed("house"))->vertices()};
        for (Vec3& vertex : data.vertices) vertex = size * vertex + Vec3(away, -away / 3, 0);
        const auto mesh = std::make_shared<const Mesh>(data);
        Scene scene = sceneAround({.name = "model", .mesh = mesh, .transform = startingSteps(*mesh)});
        ASSERT_EQ(localMatrix(scene.objects[0]), Mat4::Identity()) << "it keeps its own coordinates";
        if (away > 1e6) turnObject(scene.objects[0], 1, 20);
        ASSERT_FALSE(findProblem(scene)) << size;
        Box2 pixels;
        for (const Vec3& vertex : data.vertices) {
            const Trace trace = evaluate(scene).trace({position(vertex)});
            ASSERT_TRUE(trace.visible()) << size;
            pixels.extend(trace.device->xyzw.head<2>());
        }
        EXPECT_GE(pixels.sizes().y(), size > 0 ? 300 : 0) << size;
    }
}

TEST(Framing, CounterpartsAgreeAtTheTargetsDistance) {
    Random random(8);
    for (int round = 0; round < 126; ++round) {
        Scene scene = random.scene(namedProjections[round % 6], namedConventions()[round % 7]);
        scene.objects.clear();
        if (scene.projection.type == ProjectionType::Ortho) scene.projection.distances.toNear = -3;
        const Vec3 across = (scene.camera.target - scene.camera.eye).cross(random.vector(0.2));
        const auto pixelIn = [&](const Scene& side) {
            EXPECT_FALSE(findProblem(side));
            return Vec2(evaluate(side).trace({position(scene.camera.target + across)}).device->xyzw.head<2>());
        };
        ASSERT_TRUE(isPerspective(withPerspective(scene).projection));
        ASSERT_FALSE(isPerspective(withParallelProjection(scene).projection));
        ASSERT_TRUE(close(pixelIn(withPerspective(scene)), pixelIn(withParallelProjection(scene)), 1e-7)) << round;
    }
    const Scene there = withSettings(openingScene(), {"projection.type=ortho"});
    EXPECT_EQ(withSettings(there, {"projection.type=perspective"}).projection.fovyDegrees, 45);
}

TEST(Editing, ChildrenSurviveTheirParentsRenamingAndRemoval) {
    Scene scene = withSettings(openingScene(), {"objects.neighbour.parent=house", "objects.house.name=home"});
    EXPECT_EQ(scene.objects[1].parent, "home");
    const Mat4 before = evaluate(scene, 1).worldFromModel.matrix;
    const Colour colour = scene.colourOf(1);
    removeObject(scene, 0);
    EXPECT_FALSE(findProblem(scene));
    EXPECT_TRUE(close(evaluate(scene, 0).worldFromModel.matrix, before));
    EXPECT_EQ(scene.colourOf(0), colour);
    duplicateObject(scene, duplicateObject(scene, 0));
    EXPECT_EQ(scene.objects[2].name, "neighbour 3");
}

} // namespace
} // namespace sixspaces::test
