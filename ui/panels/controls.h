// The small widgets that the panels are made of.
#pragma once

#include <QComboBox>
#include <QLineEdit>
#include <QSlider>
#include <functional>

#include "ui/document/document.h"

class QLabel;
class QToolButton;

namespace sixspaces {

/// Jumps to wherever it is pressed, and leaves the wheel to the panel, so that scrolling never changes a number.
class Slider : public QSlider {
public:
    Slider(const Document& document, Ink ink, QWidget* parent);

    /// Where the knob is drawn for a value.
    QPoint positionOf(int value) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    /// 1, or more for a tall slider.
    double scale() const { return std::max(1.0, height() / 26.0); }
    int knobRoom() const { return qRound(9 * scale()); }

    const Document& document_;
    Ink ink_;
};

/// Shows as much of a value as fits, and all of it for editing. Enter or leaving the box accepts; Esc goes back.
class TextBox : public QLineEdit {
public:
    /// `accept` returns whether it could use the text.
    TextBox(const Document& document, std::function<bool(const QString&)> accept, QWidget* parent);

    void showText(const QString& brief, const QString& full);
    void showNumber(double value, const QString& suffix = {});
    void setLook(Ink ink, bool lit);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void finish();
    void leave();
    void showStored();

    const Document& document_;
    std::function<bool(const QString&)> accept_;
    QString brief_;
    QString full_;
    Ink ink_ = Ink::Text;
    bool lit_ = false;
    bool refused_ = false;
};

/// A drop-down list that looks like a quiet label until it is used.
class Chooser : public QComboBox {
public:
    Chooser(const Document& document, QWidget* parent);

    /// While closed, shows the item's data of this role in place of its text.
    void showBriefly(Qt::ItemDataRole role) { shownRole_ = role; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    const Document& document_;
    Qt::ItemDataRole shownRole_ = Qt::DisplayRole;
};

/// `role` picks its rule in the style sheet. The text is never read as markup.
QLabel* plainLabel(const QString& text, const char* role, QWidget* parent);

/// Without a frame until hovered.
QToolButton* quietButton(const QString& text, const QString& help, QWidget* parent);

/// Does, and shows, what the action does.
QToolButton* buttonFor(QAction* action, const char* role);

/// For a tooltip, which would otherwise read a user's text as markup.
QString plainToolTip(const QString& text);

} // namespace sixspaces
