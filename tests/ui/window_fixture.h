// The real window, driven by mouse and key events.
#pragma once

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QFileDialog>
#include <QMessageBox>
#include <QSettings>
#include <QTest>

#include "tests/random_scenes.h"
#include "tests/scratch_folder.h"
#include "ui/panels/controls.h"
#include "ui/panes/board.h"
#include "ui/shell/main_window.h"

namespace sixspaces::test {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

class WindowTest : public ::testing::Test {
public:
    void SetUp() override {
        window.resize(1280, 720);
        window.show();
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
    }
    void TearDown() override { QSettings().clear(); }

    const Scene& scene() { return window.document().scene(); }
    const Display& display() { return window.document().display(); }
    CardView& card(CardId id) const { return window.board().view(id); }

    template <typename Widget>
    Widget& named(const QString& name) const {
        auto* widget = window.findChild<Widget*>(name);
        if (widget == nullptr) throw std::logic_error("there is no " + name.toStdString());
        return *widget;
    }
    Slider& slider(const QString& key) const {
        return *static_cast<Slider*>(named<QWidget>(key).findChild<QSlider*>());
    }
    QLineEdit& box(const QString& key) const { return *named<QWidget>(key).findChild<QLineEdit*>(); }

    void trigger(const QString& id) const {
        named<QAction>(id).trigger();
        QCoreApplication::processEvents();
    }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        window.activateWindow();
        ASSERT_TRUE(QTest::qWaitForWindowActive(&window));
        QTest::keyClick(window.focusWidget() != nullptr ? window.focusWidget() : &window, key, modifiers);
        QCoreApplication::processEvents();
    }

    static void type(QLineEdit& into, const QString& text) {
        into.setFocus();
        into.selectAll();
        QTest::keyClicks(&into, text);
        QTest::keyClick(&into, Qt::Key_Return);
    }

    void choose(const QString& key, const QString& text) const {
        auto* chooser = qobject_cast<QComboBox*>(&named<QWidget>(key));
        if (chooser == nullptr) chooser = named<QWidget>(key).findChild<QComboBox*>();
        chooser->showPopup();
        chooser->view()->setCurrentIndex(chooser->model()->index(chooser->findText(text), 0));
        QTest::keyClick(chooser->view(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    static void moveHeld(QWidget& widget, const QPoint& to, Qt::KeyboardModifiers modifiers = {}) {
        QMouseEvent move(QEvent::MouseMove, to, widget.mapToGlobal(to), Qt::NoButton, Qt::LeftButton, modifiers);
        QCoreApplication::sendEvent(&widget, &move);
    }

    static void drag(QWidget& widget, const QPoint& from, const QPoint& to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(&widget, Qt::LeftButton, modifiers, from);
        for (int step = 1; step <= 4; ++step) moveHeld(widget, from + (to - from) * step / 4, modifiers);
        QTest::mouseRelease(&widget, Qt::LeftButton, modifiers, to);
    }

    /// The texts of one term of a card's equation, as painted.
    std::vector<std::string> shown(CardId id, std::size_t term) const {
        std::vector<std::string> texts;
        for (const Cell& cell : card(id).text().equation.terms.at(term).cells) texts.push_back(cell.text);
        return texts;
    }

    /// Empty while the banner is hidden.
    std::string banner(const char* role) const {
        return named<Banner>(role).isVisible() ? named<Banner>(role).text().toStdString() : "";
    }

    /// Runs `answer` on the next modal dialog of this class.
    template <typename Dialog>
    void onNext(const std::function<void(Dialog&)>& answer) {
        auto* timer = new QTimer(&window);
        QObject::connect(timer, &QTimer::timeout, &window, [timer, answer] {
            auto* dialog = qobject_cast<Dialog*>(QApplication::activeModalWidget());
            if (dialog == nullptr) return;
            timer->stop();
            answer(*dialog);
        });
        timer->start(10);
    }

    void willChooseFile(const QString& path) {
        onNext<QFileDialog>([path](QFileDialog& dialog) {
            dialog.findChild<QLineEdit*>("fileNameEdit")->setText(path);
            static_cast<QDialog&>(dialog).accept();
        });
    }

    void willAnswer(QMessageBox::StandardButton button) {
        onNext<QMessageBox>([button](QMessageBox& question) { question.button(button)->click(); });
    }

    void open(const QString& path) {
        willChooseFile(path);
        trigger("open");
    }

    ScratchFolder folder;
    MainWindow window;
};

} // namespace sixspaces::test
