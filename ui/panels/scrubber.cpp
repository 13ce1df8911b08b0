#include "ui/panels/scrubber.h"

#include <QHBoxLayout>
#include <cmath>

#include "ui/panels/controls.h"

namespace sixspaces {
namespace {

constexpr int notchesPerLeg = 100;

} // namespace

Scrubber::Scrubber(Document& document, MorphPlayer& player, QWidget* parent) : QWidget(parent) {
    setObjectName("scrubber");
    auto* slider = new Slider(document, Ink::Followed, this);
    slider->setAccessibleName(tr("Position between model space and device space"));
    slider->setRange(notchesPerLeg, 6 * notchesPerLeg);
    slider->setSingleStep(notchesPerLeg / 20);
    slider->setTickInterval(notchesPerLeg);
    auto* speed = new Chooser(document, this);
    speed->setAccessibleName(tr("Speed"));
    for (const double factor : {0.25, 0.5, 1.0, 2.0, 4.0}) speed->addItem(QString::number(factor) + "×", factor);
    speed->setCurrentIndex(speed->findData(1.0));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(slider, 1);
    row->addWidget(speed);

    connect(speed, &QComboBox::currentIndexChanged, this,
            [&player, speed] { player.setSpeed(speed->currentData().toDouble()); });
    connect(slider, &QSlider::sliderPressed, &player, &MorphPlayer::pause);
    connect(slider, &QSlider::valueChanged, this, [&document](int notch) {
        const double position = static_cast<double>(notch) / notchesPerLeg;
        const bool isNearSpace =
            std::abs(position - std::round(position)) < 0.035; // so that a hand can stop on one
        document.changeDisplay(
            [&](Display& display) { display.setPosition(isNearSpace ? std::round(position) : position); });
    });
    connect(&document, &Document::changed, this, [&document, slider] {
        const QSignalBlocker silent(slider);
        slider->setValue(qRound(document.display().position() * notchesPerLeg));
    });
}

} // namespace sixspaces
