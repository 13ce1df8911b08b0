// Seeded random use of the real window. SIXSPACES_MONKEY_ACTIONS and SIXSPACES_MONKEY_SEED make a longer or other
// run.
#include <QOpenGLContext>
#include <QOpenGLFunctions>
#include <QPlainTextEdit>
#include <QRegularExpression>
#include <QToolButton>

#include "tests/ui/window_fixture.h"

namespace sixspaces::test {
namespace {

class Monkey : public WindowTest {
public:
    template <typename Item>
    Item anyOf(const QList<Item>& items) {
        return items[static_cast<qsizetype>(random.below(items.size()))];
    }

    template <typename Widget>
    QList<Widget*> visible() const {
        QList<Widget*> widgets = window.findChildren<Widget*>();
        widgets.removeIf([](const Widget* widget) { return !widget->isVisible() || !widget->isEnabled(); });
        return widgets;
    }

    QPoint anyPointOf(const QWidget& widget) {
        return {static_cast<int>(random.below(widget.width())), static_cast<int>(random.below(widget.height()))};
    }

    void triggerAnyCommand() {
        static const QRegularExpression opensDialog(
            "^(new|open|save|quit|example|export|copy|add-model|locate|rename|colour|shortcuts|about|sidebar|"
            "dark|lesson|add-step|edit-step|glossary|exercises)");
        QList<QAction*> actions = window.findChildren<QAction*>(QRegularExpression("^[a-z]"));
        actions.removeIf([](const QAction* action) {
            return !action->isEnabled() || action->objectName().startsWith("qt_") ||
                   action->objectName().contains(opensDialog);
        });
        anyOf(actions)->trigger();
    }

    void usePane() {
        Pane& pane = *anyOf(visible<Pane>());
        const std::vector<Handle>& handles = pane.diagram().handles;
        const QPointF place = handles.empty() || random.chance()
                                  ? QPointF(anyPointOf(pane))
                                  : pane.positionOf(handles[random.below(handles.size())].at);
        if (!QRectF(0, 0, pane.width() - 1, pane.height() - 1).contains(place)) return;
        const QPoint from = place.toPoint();
        const auto modifiers = anyOf<Qt::KeyboardModifiers>({{}, Qt::ShiftModifier, Qt::ControlModifier});
        if (random.chance()) return drag(pane, from, anyPointOf(pane), modifiers);
        random.chance() ? QTest::mouseClick(&pane, Qt::LeftButton, {}, from)
                        : QTest::keyClick(&pane, anyOf<Qt::Key>({Qt::Key_Plus, Qt::Key_Minus, Qt::Key_Up}));
    }

    void act() {
        const std::size_t kind = random.below(12);
        if (kind < 4) return triggerAnyCommand();
        if (kind < 7) return usePane();
        if (auto& paste = named<QPlainTextEdit>("paste"); paste.isVisible() && kind < 9) {
            paste.setPlainText(anyOf<QString>(
                {"", "gluLookAt(1, 2, 3, 0, 0, 0, 0, 1, 0)", "P = 1 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0",
                 "glm::perspective(50.f, 2.f, 1.f, 9.f)", "mvp 1 2 3 4 5 6 7 8 9 1 2 3 4 5 6 1e30"}));
            return QTest::keyClick(&named<QComboBox>("role"), random.chance() ? Qt::Key_Down : Qt::Key_Up);
        }
        if (visible<QSlider>().isEmpty() || visible<QComboBox>().isEmpty() || visible<QLineEdit>().isEmpty())
            return triggerAnyCommand();
        if (kind < 9) {
            QSlider& any = *anyOf(visible<QSlider>());
            return drag(any, anyPointOf(any), anyPointOf(any));
        }
        if (kind == 9)
            return type(*anyOf(visible<QLineEdit>()),
                        anyOf<QString>({"0", "1", "-1", "1e-30", "1e30", "inf", "x", "2/3", "1, 2, 3, 0"}));
        if (kind == 10) {
            QComboBox& any = *anyOf(visible<QComboBox>());
            return QTest::keyClick(&any, random.chance() ? Qt::Key_Down : Qt::Key_Up);
        }
        QToolButton& any = *anyOf(visible<QToolButton>());
        if (any.isCheckable() && any.menu() == nullptr) any.click();
    }

    /// Whatever runs by the clock would make each run of a seed a different one.
    void holdStill() {
        window.document().setSpinning(false);
        for (const char* name : {"play", "play-backwards"}) {
            if (named<QAction>(name).isChecked()) named<QAction>(name).trigger();
        }
        if (!named<QAction>("reduced-motion").isChecked()) named<QAction>("reduced-motion").trigger();
    }

    static void expectSane(CardView& view) {
        static const QRegularExpression notANumber(R"(\b(nan|inf)\b)");
        std::string text = view.text().title + " " + view.text().subtitle;
        for (const Term& term : view.text().equation.terms) {
            for (const Cell& cell : term.cells) text += " " + cell.text;
        }
        for (const std::string& line : view.text().formula.value_or(Formula{}).legend) text += " " + line;
        for (const PlacedLabel& label : view.pane().picture().labels) text += " " + label.text;
        ASSERT_FALSE(toQString(text).contains(notANumber)) << text;
        ASSERT_NE(QOpenGLContext::currentContext(), nullptr);
        ASSERT_EQ(QOpenGLContext::currentContext()->functions()->glGetError(), 0U) << text;
    }

    void run() {
        const Scene first = scene();
        const std::string lesson = writeScene({.lesson = window.document().lesson()});
        const int actions = std::max(400, qEnvironmentVariableIntValue("SIXSPACES_MONKEY_ACTIONS"));
        for (int action = 0; action < actions; ++action) {
            act();
            holdStill();
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            const std::string file = writeScene(window.document().contents());
            for (CardView* view : visible<CardView>())
                ASSERT_NO_FATAL_FAILURE(expectSane(*view)) << "action " << action << file;
            ASSERT_NO_THROW(readScene(file)) << file;
            if (action % 200 < 199) continue;
            while (named<QAction>("undo").isEnabled()) named<QAction>("undo").trigger();
            ASSERT_EQ(scene(), first);
            ASSERT_EQ(writeScene({.lesson = window.document().lesson()}), lesson);
        }
    }

    Random random{static_cast<unsigned>(qEnvironmentVariableIntValue("SIXSPACES_MONKEY_SEED"))};
};

TEST_F(Monkey, NothingBreaksAndEverythingCanBeUndone) {
    run();
}

TEST_F(Monkey, NorInALesson) {
    trigger("lesson-what-w-is-for");
    run();
}

} // namespace
} // namespace sixspaces::test
