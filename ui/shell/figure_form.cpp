#include "ui/shell/figure_form.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QPainter>
#include <QSpinBox>

#include "core/scene/limits.h"

namespace sixspaces {
namespace {

enum Background { White, Dark, Transparent };

QPixmap overCheckerboard(const QImage& image) {
    constexpr int side = 10;
    QPixmap board(image.size());
    board.fill(Qt::white);
    QPainter painter(&board);
    for (int y = 0; y < image.height(); y += side) {
        for (int x = y % (2 * side); x < image.width(); x += 2 * side)
            painter.fillRect(x, y, side, side, QColor(0xe4e4e4));
    }
    painter.drawImage(0, 0, image);
    return board;
}

} // namespace

FigureForm::FigureForm(FormDialog& dialog, const Document& document, const QSize& size)
    : document_(document),
      panes_(dialog.addRow<QComboBox>(tr("S&how"), "pane")),
      width_(dialog.addRow<QSpinBox>(tr("&Width"), "width")),
      height_(dialog.addRow<QSpinBox>(tr("H&eight"), "height")),
      background_(dialog.addRow<QComboBox>(tr("&Background"), "background")),
      equations_(dialog.addRow<QCheckBox>({}, "equations")),
      grey_(dialog.addRow<QCheckBox>({}, "greyscale")),
      preview_(new QLabel(&dialog)) {
    panes_->addItem(tr("What the window shows"), QString());
    for (const FigurePane& pane : figurePanes()) {
        if (suits(pane.layout, document.scene().projection))
            panes_->addItem(toQString(pane.title), toQString(pane.key));
    }
    background_->addItems({tr("White"), tr("Dark"), tr("Transparent")});
    background_->setCurrentIndex(document.preferences().theme.dark ? Dark : White);
    equations_->setText(tr("With e&quations"));
    equations_->setChecked(true);
    grey_->setText(tr("&Greyscale"));
    for (QSpinBox* box : {width_, height_}) {
        box->setRange(1, limits::pixels);
        box->setSuffix(tr(" px"));
    }
    preview_->setObjectName("preview");
    preview_->setFixedSize(640, 400);
    preview_->setAlignment(Qt::AlignCenter);
    dialog.addBeside(preview_);

    const auto useUsualSize = [this, size] {
        const QSize usual = size.isValid() ? size : figureSize(document_.scene(), {options().pane});
        width_->setValue(usual.width());
        height_->setValue(usual.height());
    };
    if (!size.isValid()) connect(panes_, &QComboBox::currentIndexChanged, this, useUsualSize);
    useUsualSize();
    connect(&timer_, &QTimer::timeout, this, &FigureForm::poll);
    timer_.start(50);
}

FigureOptions FigureForm::options() const {
    return {panes_->currentData().toString().toStdString(),
            {width_->value(), height_->value()},
            {.dark = background_->currentIndex() == Dark, .grey = grey_->isChecked()},
            equations_->isChecked(),
            background_->currentIndex() == Transparent};
}

void FigureForm::showOnly(const QString& pane) {
    panes_->setCurrentIndex(std::max(0, panes_->findData(pane)));
    panes_->setEnabled(pane.isEmpty());
}

void FigureForm::poll() {
    if (job_.valid()) {
        if (job_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return;
        attempt(
            [this] {
                QPixmap shown = overCheckerboard(job_.get());
                shown.setDevicePixelRatio(preview_->devicePixelRatioF());
                preview_->setPixmap(shown);
            },
            [this](const QString& message) { preview_->setText(message); });
    }
    FigureOptions wanted = options();
    if (std::exchange(drawnFor_, wanted) == wanted) return;
    wanted.size = wanted.size.boundedTo(wanted.size.scaled(1920, 1920, Qt::KeepAspectRatio)).expandedTo({1, 1});
    job_ = std::async(std::launch::async, [this, wanted, scene = document_.scene(), display = document_.display(),
                                           room = preview_->size() * preview_->devicePixelRatioF()] {
        return FigurePainter(progress_)
            .image(Snapshot(scene, display.followed), display, wanted)
            .scaled(room, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    });
}

} // namespace sixspaces
