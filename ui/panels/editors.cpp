#include "ui/panels/editors.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QGridLayout>
#include <QLabel>
#include <QToolButton>
#include <cmath>

#include "core/text/expression.h"
#include "core/text/input_error.h"
#include "core/text/numbers.h"
#include "ui/panels/controls.h"

namespace sixspaces {
namespace {

template <typename BoxLayout>
BoxLayout* tightLayout(QWidget* widget, int spacing = 0) {
    auto* layout = new BoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    return layout;
}

class NumberEditor final : public Editor {
public:
    NumberEditor(Document& document, Setting setting, int indent, QWidget* parent)
        : Editor(parent), document_(document), setting_(std::move(setting)), key_(setting_.key()) {
        const Parameter& parameter = setting_.parameter;
        const QString name =
            toQString(parameter.label) + (setting_.axis ? QString(" ") + "xyz"[*setting_.axis] : "");
        setObjectName(toQString(key_));
        setToolTip(toQString(parameter.help));

        slider_ = new Slider(document,
                             setting_.axis ? std::array{Ink::X, Ink::Y, Ink::Z}[*setting_.axis] : Ink::Muted, this);
        box_ = new TextBox(
            document, [this](const QString& text) { return document_.setFromText(key_, text); }, this);
        slider_->setAccessibleName(name);
        box_->setAccessibleName(name);
        auto* heading = new QWidget(this);
        heading->setObjectName("label");
        heading->setFixedWidth(labelWidth - indent);
        tightLayout<QHBoxLayout>(heading)->addWidget(plainLabel(name, "", heading));
        if (parameter.isAutomatic) addAutomaticButton(heading);
        auto* row = tightLayout<QGridLayout>(this);
        row->addWidget(heading, 0, 0);
        row->addWidget(slider_, 0, 1);
        row->addWidget(box_, 0, 2);
        row->setColumnStretch(1, 1);

        connect(slider_, &QSlider::sliderPressed, this, [this] {
            document_.beginGesture();
            highlight();
        });
        connect(slider_, &QSlider::sliderReleased, this, [this] {
            document_.endGesture();
            highlight();
        });
        connect(slider_, &QSlider::valueChanged, this,
                [this](int notch) { document_.set(key_, snapped(range_.low + notch * range_.step, range_.step)); });
    }

    void refresh() override {
        const Scene& scene = document_.draft();
        const double value = std::get<double>(setting_.get(scene));
        const bool isAutomatic = setting_.parameter.isAutomaticIn(scene);
        const bool isAtFault = document_.problem() && document_.problem()->key == setting_.parameter.key;
        box_->setLook(isAtFault ? Ink::Bad : isAutomatic ? Ink::Muted : Ink::Text, lit_);
        if (automatic_ != nullptr) automatic_->setChecked(isAutomatic);

        const QSignalBlocker silent(slider_);
        const bool mayRescale = !slider_->isSliderDown() && (!document_.problem() || range_.low > range_.high);
        if (mayRescale && (value < range_.low || value > range_.high)) chooseRange(scene, value);
        box_->showNumber(value, setting_.parameter.unit == Unit::Degrees ? "°" : "");
        slider_->setValue(qRound((std::clamp(value, range_.low, range_.high) - range_.low) / range_.step));
    }

protected:
    void enterEvent(QEnterEvent* /*event*/) override { highlight(true); }
    void leaveEvent(QEvent* /*event*/) override { highlight(false); }

private:
    void addAutomaticButton(QWidget* heading) {
        automatic_ = quietButton(tr("auto"), tr("Follow the viewport"), heading);
        automatic_->setObjectName("pill");
        automatic_->setCheckable(true);
        heading->layout()->addWidget(automatic_);
        connect(automatic_, &QToolButton::clicked, this, [this](bool on) {
            document_.set(key_, on ? Value(std::string(automatic)) : setting_.get(document_.draft()));
        });
    }

    /// The useful range, widened if it does not hold the value.
    void chooseRange(const Scene& scene, double value) {
        range_ = setting_.parameter.range(scene, setting_.axis.value_or(0));
        if (std::isfinite(value) && setting_.parameter.unit != Unit::Count) {
            if (value < range_.low) range_.low = value - (range_.high - value) / 4;
            if (value > range_.high) range_.high = value + (value - range_.low) / 4;
        }
        constexpr double mostNotches = 400;
        const double span = range_.high - range_.low;
        if (span > mostNotches * range_.step) range_.step = roundFigure(span / (mostNotches / 2));
        range_.low = snapped(range_.low, range_.step);
        const bool isMapCoordinate = std::abs(range_.low + span / 2) > 1e4 * range_.step;
        box_->setFixedWidth((isMapCoordinate ? 84 : 56) * box_->font().pixelSize() / 12);
        slider_->setRange(0, qRound(span / range_.step));
    }

    void highlight(std::optional<bool> hovered = {}) {
        const bool lit = hovered.value_or(underMouse()) || slider_->isSliderDown();
        if (std::exchange(lit_, lit) != lit) document_.setHighlighted(key_, lit);
    }

    Document& document_;
    Setting setting_;
    std::string key_;
    Slider* slider_ = nullptr;
    TextBox* box_ = nullptr;
    QToolButton* automatic_ = nullptr;
    Range range_{1, -1, 1}; ///< Empty until the first refresh.
    bool lit_ = false;
};

class VectorEditor final : public Editor {
public:
    VectorEditor(Document& document, const Parameter& parameter, int indent, QWidget* parent) : Editor(parent) {
        auto* rows = tightLayout<QVBoxLayout>(this);
        rows->setContentsMargins(0, 0, 0, 3);
        for (int axis = 0; axis < 3; ++axis) {
            rows->addWidget(components_[axis] = new NumberEditor(document, {parameter, axis}, indent, this));
        }
    }

    void refresh() override {
        for (Editor* component : components_) component->refresh();
    }

private:
    std::array<Editor*, 3> components_{};
};

class MatrixEditor final : public Editor {
public:
    MatrixEditor(Document& document, Parameter parameter, QWidget* parent)
        : Editor(parent), document_(document), parameter_(std::move(parameter)) {
        setObjectName(toQString(parameter_.key));
        setToolTip(toQString(parameter_.help) +
                   tr(" Type a cell, or paste all 16 numbers row by row into any one."));
        auto* grid = tightLayout<QGridLayout>(this, 2);
        grid->setContentsMargins(0, 2, 0, 4);
        for (int cell = 0; cell < 16; ++cell) {
            TextBox* box = boxes_[cell] = new TextBox(
                document, [this, cell](const QString& text) { return accept(cell, text); }, this);
            box->setFixedWidth(49);
            box->setAccessibleName(tr("row %1, column %2").arg(cell / 4).arg(cell % 4));
            grid->addWidget(box, cell / 4, cell % 4);
        }
    }

    void refresh() override {
        matrix_ = std::get<Mat4>(parameter_.get(document_.draft()));
        for (int cell = 0; cell < 16; ++cell) {
            const double value = matrix_(cell / 4, cell % 4);
            boxes_[cell]->showNumber(value);
            boxes_[cell]->setLook(value == 0 ? Ink::Muted : Ink::Text, false);
        }
    }

private:
    bool accept(int cell, const QString& text) {
        Mat4 changed = matrix_;
        try {
            changed(cell / 4, cell % 4) = parseNumber(text.toStdString());
        } catch (const InputError& error) {
            if (text.count(',') + text.count(' ') + text.count('\t') + text.count(';') >= 3)
                return document_.setFromText(parameter_.key, text);
            document_.complain(QString::fromUtf8(error.what()));
            return false;
        }
        document_.set(parameter_.key, changed);
        return true;
    }

    Document& document_;
    Parameter parameter_;
    Mat4 matrix_ = Mat4::Identity();
    std::array<TextBox*, 16> boxes_{};
};

class FlagEditor final : public Editor {
public:
    FlagEditor(Document& document, Parameter parameter, QWidget* parent)
        : Editor(parent),
          document_(document),
          parameter_(std::move(parameter)),
          box_(new QCheckBox(toQString(parameter_.label), this)) {
        setObjectName(toQString(parameter_.key));
        setToolTip(toQString(parameter_.help));
        tightLayout<QHBoxLayout>(this)->addWidget(box_);
        connect(box_, &QCheckBox::clicked, this, [this](bool on) { document_.set(parameter_.key, on); });
    }

    void refresh() override { box_->setChecked(std::get<bool>(parameter_.get(document_.draft()))); }

private:
    Document& document_;
    Parameter parameter_;
    QCheckBox* box_;
};

QString titleOfChoice(const std::string& choice) {
    for (const NamedConvention& named : namedConventions()) {
        if (named.key == choice) return toQString(named.title);
    }
    return choice == "lookat" ? "lookAt" : toQString(choice).replace("..", "…");
}

class ChoiceEditor final : public Editor {
public:
    ChoiceEditor(Document& document, Parameter parameter, bool labelled, QWidget* parent)
        : Editor(parent),
          document_(document),
          parameter_(std::move(parameter)),
          chooser_(new Chooser(document, this)) {
        setObjectName(toQString(parameter_.key));
        setToolTip(toQString(parameter_.help));
        chooser_->setAccessibleName(toQString(parameter_.label));
        for (const std::string& choice : parameter_.choices)
            chooser_->addItem(titleOfChoice(choice), toQString(choice));
        auto* row = tightLayout<QHBoxLayout>(this);
        if (labelled) row->addWidget(plainLabel(toQString(parameter_.label), "", this), 1);
        row->addWidget(chooser_);
        connect(chooser_, &QComboBox::activated, this,
                [this](int index) { document_.set(parameter_.key, parameter_.choices[index]); });
    }

    void refresh() override {
        chooser_->setCurrentIndex(
            chooser_->findData(toQString(std::get<std::string>(parameter_.get(document_.draft())))));
    }

private:
    Document& document_;
    Parameter parameter_;
    Chooser* chooser_;
};

} // namespace

Editor* makeEditor(Document& document, const Parameter& parameter, QWidget* parent, int indent) {
    switch (parameter.kind) {
    case ValueKind::Number: return new NumberEditor(document, {parameter}, indent, parent);
    case ValueKind::Vector: return new VectorEditor(document, parameter, indent, parent);
    case ValueKind::Matrix: return new MatrixEditor(document, parameter, parent);
    case ValueKind::Flag: return new FlagEditor(document, parameter, parent);
    case ValueKind::Text: break;
    }
    return new ChoiceEditor(document, parameter, true, parent);
}

Editor* makeLargeEditor(Document& document, const Setting& setting, int pixelSize, QWidget* parent) {
    Editor* editor = setting.axis ? new NumberEditor(document, setting, 0, parent)
                                  : makeEditor(document, setting.parameter, parent);
    const int height = pixelSize * 3 / 2 + 2;
    for (QWidget* part : editor->findChildren<QWidget*>()) {
        const bool isBox = qobject_cast<QLineEdit*>(part) != nullptr;
        if (isBox && setting.kind() == ValueKind::Matrix) continue;
        part->setFont(isBox ? numberFont(pixelSize) : textFont(pixelSize));
        if (isBox) part->setFixedHeight(height);
        if (part->objectName() == "pill") part->hide();
    }
    editor->setStyleSheet(QString("QCheckBox::indicator { width: %1px; height: %1px; }").arg(pixelSize));
    return editor;
}

void putSlidersBelow(const std::vector<Editor*>& editors, int height) {
    for (const Editor* editor : editors) {
        for (QSlider* slider : editor->findChildren<QSlider*>()) {
            auto* grid = static_cast<QGridLayout*>(slider->parentWidget()->layout());
            grid->removeWidget(slider);
            grid->addWidget(slider, 1, 0, 1, 3);
            grid->setVerticalSpacing(0);
            grid->setRowMinimumHeight(1, height);
        }
    }
}

void lineUp(const std::vector<Editor*>& editors) {
    QList<QWidget*> labels;
    for (const Editor* editor : editors) labels << editor->findChildren<QWidget*>("label");
    int widest = 0;
    for (const QWidget* label : labels) widest = std::max(widest, label->findChild<QLabel*>()->sizeHint().width());
    for (QWidget* label : labels) label->setFixedWidth(widest + 4);
}

Editor* makeChoiceEditor(Document& document, const Parameter& parameter, QWidget* parent) {
    return new ChoiceEditor(document, parameter, false, parent);
}

} // namespace sixspaces
