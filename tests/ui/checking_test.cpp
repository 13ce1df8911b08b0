// The check panel, the status line's remedies, and exercises, in the real window.
#include <QLabel>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QToolButton>

#include "core/lesson/exercise.h"
#include "tests/ui/window_fixture.h"
#include "ui/panels/check_panel.h"
#include "ui/panels/status_line.h"

namespace sixspaces::test {
namespace {

class Checking : public WindowTest {
public:
    void paste(const QString& text, const QString& awaited) {
        named<QPlainTextEdit>("paste").setPlainText(text);
        const QTextBrowser& report = named<QTextBrowser>("report");
        ASSERT_TRUE(QTest::qWaitFor([&] { return report.toPlainText().contains(awaited); }))
            << report.toPlainText().toStdString();
    }
};

TEST_F(Checking, APasteIsShownBesideTheSceneAndCanBecomeIt) {
    press(Qt::Key_K, Qt::ControlModifier);
    paste("<b>1 2 3", "Found 3 numbers");
    paste("gluPerspective(45, 0.75, 2.5, 7)", "The aspect is upside down");
    EXPECT_EQ(card(CardId::OtherDevice).text().title, "Your picture");
    EXPECT_EQ(shown(CardId::OtherDevice, 0)[0], "3.22");
    EXPECT_EQ(std::ranges::count_if(card(CardId::OtherDevice).text().equation.terms[0].cells, &Cell::marked), 1);
    EXPECT_FALSE(window.document().isModified());

    named<CheckPanel>("check").findChild<QToolButton*>("outlined")->click();
    EXPECT_EQ(scene().projection.aspect, 0.75);
    EXPECT_EQ(display().layout, Layout::Pipeline);
    EXPECT_TRUE(slider("projection.aspect").isVisible());
    trigger("undo");
    EXPECT_EQ(scene(), openingScene());
}

TEST_F(Checking, TheStatusLineSaysWhyAnObjectIsGoneAndBringsItBack) {
    const StatusLine& status = *window.findChild<StatusLine*>();
    type(box("objects.0.transform.1.translate.z"), "30");
    EXPECT_THAT(status.unseen().toStdString(), HasSubstr("house: all 22 vertices are behind the eye"));
    const Scene lost = scene();
    named<QToolButton>("remedy").click();
    EXPECT_THAT(status.unseen().toStdString(), ::testing::Not(HasSubstr("house")));
    trigger("undo");
    EXPECT_EQ(scene(), lost);
}

TEST_F(Checking, AnExerciseIsAnsweredStageByStage) {
    trigger("exercises");
    const Exercise exercise = makeExercises(exerciseKinds().front(), 1, 1, {}).front();
    EXPECT_FALSE(named<QLineEdit>("answer 1").isEnabled());
    Answer wrong = exercise.answers[0];
    wrong.values[1].numerator += 50;
    const auto enter = [&](const Answer& answer) {
        named<QLineEdit>("answer 0").setText(toQString(answerText(answer)));
        QTest::keyClick(&named<QLineEdit>("answer 0"), Qt::Key_Return);
    };
    enter(wrong);
    EXPECT_EQ(named<QLabel>("verdict 0").text(), "✗ y is wrong");
    enter(exercise.answers[0]);
    EXPECT_TRUE(named<QLineEdit>("answer 1").isEnabled());
    named<QAbstractButton>("explore").click();
    EXPECT_EQ(scene().camera, exercise.scene.camera);
}

} // namespace
} // namespace sixspaces::test
