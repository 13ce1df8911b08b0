// Lessons, recording and presentation, in the real window.
#include <QAccessible>
#include <QMenuBar>
#include <QPlainTextEdit>
#include <QScrollArea>
#include <QScrollBar>
#include <QTextBlock>
#include <QToolButton>

#include "tests/ui/window_fixture.h"
#include "ui/document/shipped_lessons.h"
#include "ui/panels/step_notes.h"

namespace sixspaces::test {
namespace {

class Teaching : public WindowTest {
public:
    Document& document() { return window.document(); }
    StepNotes& notes() const { return named<StepNotes>("notes"); }

    void addStep(const QString& note) {
        onNext<QDialog>([note](QDialog& dialog) {
            QTest::keyClicks(dialog.focusWidget(), note);
            dialog.findChild<QAbstractButton*>("ok")->click();
        });
        press(Qt::Key_L, Qt::ControlModifier);
    }

    void present(const QSize& size) {
        window.resize(size);
        press(Qt::Key_F5);
        ASSERT_TRUE(QTest::qWaitFor([&] { return window.size() == size && document().isPresenting(); }));
    }

    void expectLegible(double leastPixels) {
        const double zoom = document().preferences().presentationZoom;
        EXPECT_GE(notes().pixelSize(), leastPixels);
        EXPECT_LE(notes().height(), notes().parentWidget()->height());
        const auto& equation = named<EquationView>("equation");
        if (equation.isVisible()) {
            EXPECT_GE(13 * equation.equationLayout().scale() * zoom, leastPixels);
        }
        for (const CardId id : display().shownCards()) {
            for (const Stroke& stroke : card(id).pane().picture().strokes)
                ASSERT_GE(stroke.pen.width * zoom, 2.999);
            for (const PlacedLabel& label : card(id).pane().picture().labels)
                ASSERT_NE(label.role, TextRole::Small);
        }
    }
};

TEST_F(Teaching, TheClickerStepsWhateverHasTheFocus) {
    trigger("lesson-columns");
    present({1280, 720});
    const QString key = "step objects.0.transform.2.translate.x";
    for (const bool inBox : {false, true}) {
        QWidget& focused = inBox ? static_cast<QWidget&>(box(key)) : slider(key);
        focused.setFocus();
        const Scene first = scene();
        press(Qt::Key_PageDown);
        EXPECT_EQ(document().stepIndex(), 1U);
        slider("step objects.0.transform.0.scale.x").setFocus();
        press(Qt::Key_PageUp);
        EXPECT_EQ(scene(), first);
    }
    slider(key).setFocus();
    press(Qt::Key_Period);
    EXPECT_EQ(window.grab().toImage().pixelColor(window.rect().center()), QColor(Qt::black));
    press(Qt::Key_Period);
    EXPECT_FALSE(named<QWidget>("blank").isVisible());

    press(Qt::Key_Right);
    const Scene moved = scene();
    ASSERT_TRUE(document().isOnDetour());
    press(Qt::Key_Escape);
    EXPECT_FALSE(document().isPresenting());
    EXPECT_TRUE(window.menuBar()->isVisible());
    EXPECT_EQ(scene(), moved);
}

TEST_F(Teaching, EveryStepIsLegibleFromTheBackRowWithoutScrolling) {
    present({1024, 768});
    for (const ShippedLesson& lesson : shippedLessons()) {
        trigger("lesson-" + toQString(lesson.key));
        for (const LessonStep& step : readScene(lesson.text).lesson.steps) {
            SCOPED_TRACE(lesson.key + ": " + step.title);
            QCoreApplication::processEvents();
            expectLegible(0.03 * 768);
            if (step.goal) trigger("solve-goal");
            for (std::size_t choice = 0; choice < step.choices.size(); ++choice) {
                notes().answer(choice);
                expectLegible(0.03 * 768);
            }
            expectLegible(0.03 * 768);
            trigger("next-space");
        }
    }
    EXPECT_EQ(window.size(), QSize(1024, 768));
}

TEST(Contrast, EveryInkOfAPresentationsTextReachesFourAndAHalf) {
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) { return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4); };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) + 0.0722 * linear(colour.blueF());
    };
    const auto contrast = [&](const QColor& a, const QColor& b) {
        return (std::max(luminance(a), luminance(b)) + 0.05) / (std::min(luminance(a), luminance(b)) + 0.05);
    };
    using enum Ink;
    for (const bool dark : {false, true}) {
        const Theme theme{.dark = dark, .bold = true};
        for (const Ink ink : {Text, Muted, Faint, Volume, X, Y, Z, W, Near, Far, Followed, Good, Bad})
            EXPECT_GE(contrast(theme.colour(ink), theme.colour(Paper)), 4.5) << dark << static_cast<int>(ink);
        for (const Ink ink : {Text, W, Followed})
            EXPECT_GE(contrast(theme.colour(ink), theme.highlight()), 4.5) << dark << static_cast<int>(ink);
    }
}

TEST_F(Teaching, ARightAnswerRevealsAndAGoalIsChecked) {
    trigger("lesson-orthographic-box");
    press(Qt::Key_PageDown);
    named<QAbstractButton>("answer A").click();
    EXPECT_THAT(notes().feedback().toStdString(), HasSubstr("Not quite"));
    EXPECT_TRUE(card(CardId::Device).pane().diagram().covered);
    named<QAbstractButton>("answer B").click();
    EXPECT_FALSE(card(CardId::Device).pane().diagram().covered);

    document().goToStep(3);
    EXPECT_THAT(notes().feedback().toStdString(), HasSubstr("Not there yet"));
    trigger("solve-goal");
    EXPECT_THAT(notes().feedback().toStdString(), HasSubstr("Done"));
    EXPECT_FALSE(document().isModified());

    const Scene detour = scene();
    press(Qt::Key_R);
    EXPECT_EQ(scene(), document().step()->scene);
    press(Qt::Key_Z);
    EXPECT_EQ(scene(), detour);
}

TEST_F(Teaching, TheTextFollowsASlider) {
    trigger("lesson-columns");
    type(box("step objects.0.transform.2.translate.x"), "-7/4");
    EXPECT_THAT(notes().text().toStdString(), HasSubstr("(−1.75, 0.50, 0)"));
}

TEST_F(Teaching, ARecordedLessonReopensAsItWasSeen) {
    addStep("first");
    press(Qt::Key_G);
    type(box("projection.near"), "4");
    drag(card(CardId::View).pane(), {20, 20}, {70, 45});
    QTest::keyClick(&card(CardId::View).pane(), Qt::Key_Plus);
    press(Qt::Key_Q, Qt::ShiftModifier);
    QTest::qWait(300); // for the panes to come to rest
    const Observer seen = display().observerOf(CardId::View);
    addStep("second");
    addStep("mistake");
    trigger("step-earlier");
    trigger("delete-step");
    ASSERT_EQ(document().lesson().steps.size(), 2U);
    EXPECT_THAT(document().step()->controls, ElementsAre("projection.near"));
    EXPECT_TRUE(document().isModified());

    const QString path = folder.path("mine.scene.json");
    willChooseFile(path);
    trigger("save");
    trigger("new");
    open(path);
    EXPECT_EQ(notes().text(), "first");
    EXPECT_EQ(scene(), openingScene());
    press(Qt::Key_PageDown);
    EXPECT_EQ(notes().text(), "second");
    EXPECT_EQ(scene().projection.distances.toNear, 4);
    EXPECT_EQ(*display().ghost, openingScene());
    EXPECT_THAT(shown(CardId::View, 4), ::testing::Each("?"));
    EXPECT_EQ(display().observerOf(CardId::View).halfExtent, seen.halfExtent);
    EXPECT_NEAR(display().observerOf(CardId::View).bearing.yaw, seen.bearing.yaw, 0.01);

    // A change that no step holds is not dropped without a question.
    type(box("step projection.near"), "3");
    EXPECT_TRUE(document().isModified());
    willAnswer(QMessageBox::Apply);
    trigger("save");
    EXPECT_EQ(readScene(contentsOf(path.toStdString())).lesson.steps[1].scene.projection.distances.toNear, 3);
    press(Qt::Key_A);
    willAnswer(QMessageBox::Apply);
    trigger("save");
    EXPECT_TRUE(readScene(contentsOf(path.toStdString())).lesson.steps[1].display.hidden.empty());

    type(box("step projection.near"), "2");
    press(Qt::Key_PageUp);
    EXPECT_THAT(banner("notice"), HasSubstr("not kept in step 2"));
}

TEST(Notes, AreOnlyEverText) {
    EXPECT_EQ(Prose("P*V*M, `a*b` and *c*", 14).document().toPlainText(), "P*V*M, a*b and c");
    const Prose prose("![a](" SOURCE_DIR "/resources/icons/sixspaces.png) [b](file:///c) <img src=\"d\"> <b>e</b>",
                      14);
    EXPECT_EQ(prose.document().toPlainText().trimmed(), "b <img src=\"d\"> <b>e</b>");
    for (auto piece = prose.document().begin().begin(); !piece.atEnd(); ++piece) {
        EXPECT_FALSE(piece.fragment().charFormat().isImageFormat());
        EXPECT_FALSE(piece.fragment().charFormat().isAnchor());
    }
}

TEST_F(Teaching, EveryControlHasAnAccessibleName) {
    const auto expectNames = [](const QWidget& top) {
        for (QWidget* widget : top.findChildren<QWidget*>()) {
            const bool isControl =
                widget->inherits("QAbstractButton") || (widget->focusPolicy() & Qt::TabFocus) != 0;
            if (!widget->isVisible() || !isControl || widget->objectName().startsWith("qt_")) continue;
            const QString name = QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
            EXPECT_TRUE(name.contains(QRegularExpression("\\w")))
                << widget->metaObject()->className() << " " << widget->objectName().toStdString();
        }
    };
    for (const char* id : {"vertex-table", "layout-step", "layout-compare", "layout-clipping", "layout-depth"}) {
        trigger(id);
        expectNames(window);
    }
    for (const char* id : {"add-step", "export-matrices", "export-picture", "glossary"}) {
        onNext<QDialog>([&](QDialog& dialog) {
            expectNames(dialog);
            dialog.reject();
        });
        trigger(id);
    }
    for (const char* id : {"lesson-frustum-to-cube", "next-space", "present", "next-space"}) {
        trigger(id);
        expectNames(window);
    }
}

TEST_F(Teaching, TheInvitationOpensTheFirstLessonAndThenGoes) {
    named<QToolButton>("invitation").click();
    EXPECT_EQ(document().lesson().title, shippedLessons().front().title);
    EXPECT_FALSE(named<QToolButton>("invitation").isVisible());
    EXPECT_EQ(MainWindow().findChild<QToolButton*>("invitation"), nullptr);
}

TEST_F(Teaching, APresentationsSlidersHaveRoomToMove) {
    trigger("present");
    for (const char* space : {"go-world", "go-view", "go-clip", "go-device"}) {
        trigger(space);
        QTest::qWait(50);
        int sliders = 0;
        for (const QSlider* each : window.findChildren<QSlider*>()) {
            if (!each->isVisible()) continue;
            EXPECT_GT(each->width(), 3 * each->height()) << space;
            ++sliders;
        }
        EXPECT_GT(sliders, 0) << space;
    }
}

} // namespace
} // namespace sixspaces::test
