#include "ui/panels/lesson_panel.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QScrollArea>

#include "core/lesson/controls.h"
#include "ui/panels/controls.h"
#include "ui/panels/editors.h"
#include "ui/panels/step_notes.h"

namespace sixspaces {
namespace {

template <typename BoxLayout>
QWidget* holder(QWidget* parent) {
    auto* widget = new QWidget(parent);
    auto* layout = new BoxLayout(widget);
    layout->setContentsMargins({});
    layout->setSpacing(3);
    return widget;
}

/// Labelled with its object's name, if another of the keys has the same label.
Setting toldApart(const Scene& scene, const std::string& key, const std::vector<std::string>& keys) {
    Setting setting = findSetting(scene, key);
    const auto hasSameLabel = [&](const std::string& other) {
        const Setting rival = findSetting(scene, other);
        return other != key && rival.axis == setting.axis && rival.parameter.label == setting.parameter.label;
    };
    if (const QStringList parts = toQString(key).split('.');
        parts[0] == "objects" && std::ranges::any_of(keys, hasSameLabel))
        setting.parameter.label = toQString(scene.objects[parts[1].toUInt()].name).left(12).toStdString();
    return setting;
}

} // namespace

LessonPanel::LessonPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      header_(holder<QHBoxLayout>(this)),
      steps_(new Chooser(document, this)),
      lessonTitle_(plainLabel({}, "lessonTitle", this)),
      stepTitle_(plainLabel({}, "stepTitle", this)),
      scroller_(new QScrollArea(this)),
      notes_(new StepNotes(document, this)),
      controls_(holder<QVBoxLayout>(this)),
      footer_(holder<QHBoxLayout>(this)) {
    setObjectName("lesson");
    steps_->setObjectName("steps");
    steps_->setAccessibleName(tr("Go to a step"));
    steps_->showBriefly(Qt::UserRole);
    steps_->view()->setMinimumWidth(270);
    connect(steps_, &QComboBox::activated, this, [this](int index) { document_.goToStep(index); });
    for (QLabel* label : {lessonTitle_, stepTitle_}) {
        label->setWordWrap(true);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    static_cast<QBoxLayout*>(header_->layout())->addWidget(lessonTitle_, 1);
    addToHeader(steps_);

    scroller_->setWidget(notes_);
    scroller_->setFrameShape(QFrame::NoFrame);
    scroller_->setFocusPolicy(Qt::NoFocus);
    scroller_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller_->installEventFilter(this);

    controls_->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    // The controls keep to the bottom, so that text which changes under a drag never moves them.
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 10, 8);
    for (QWidget* part : std::initializer_list<QWidget*>{header_, stepTitle_, scroller_, controls_, footer_})
        column->addWidget(part, part == scroller_ ? 1 : 0);

    connect(&document, &Document::stepChanged, this, [this] {
        builtAt_ = 0; // the sliders' ranges follow the new scene
        listSteps();
    });
    connect(&document, &Document::changed, this, &LessonPanel::refresh);
}

void LessonPanel::addToHeader(QWidget* widget) {
    header_->layout()->addWidget(widget);
}

void LessonPanel::addToFooter(QWidget* widget, int stretch) {
    static_cast<QBoxLayout*>(footer_->layout())->addWidget(widget, stretch);
}

int LessonPanel::pixelSize() const {
    const double zoom = document_.preferences().presentationZoom;
    return zoom > 0 ? qCeil(presentationPixels * zoom - 1e-9) : std::clamp(width() / 19, 15, 22);
}

bool LessonPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    constexpr int scrollBarRoom = 10;
    if (event->type() == QEvent::Resize) notes_->fitTo(scroller_->size() - QSize(scrollBarRoom, 0), pixelSize());
    return false;
}

void LessonPanel::listSteps() {
    const std::vector<LessonStep>& steps = document_.lesson().steps;
    steps_->clear();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const std::string& name = steps[index].title.empty() ? steps[index].text : steps[index].title;
        steps_->addItem(QString("%1  %2").arg(index + 1).arg(toQString(name).simplified().left(60)),
                        tr("%1 of %2").arg(index + 1).arg(steps.size()));
    }
    steps_->setCurrentIndex(static_cast<int>(document_.stepIndex()));
    lessonTitle_->setText(toQString(document_.lesson().title).simplified().left(80));
}

void LessonPanel::refresh() {
    const LessonStep* step = document_.step();
    const bool presenting = document_.isPresenting();
    header_->setVisible(!presenting);
    footer_->setVisible(!presenting);
    QString title = step != nullptr ? toQString(step->title).simplified().left(80) : QString();
    if (step != nullptr && presenting)
        title = QString("%1/%2  %3").arg(document_.stepIndex() + 1).arg(document_.lesson().steps.size()).arg(title);
    stepTitle_->setText(title);
    stepTitle_->setVisible(!title.isEmpty());
    scroller_->setVisible(step != nullptr);
    refreshControls();
}

void LessonPanel::refreshControls() {
    const Scene& scene = document_.draft();
    std::vector<std::string> keys = document_.step() != nullptr ? document_.step()->controls
                                    : document_.isPresenting()  ? controlsFor(scene, document_.display())
                                                                : std::vector<std::string>();
    std::erase_if(keys, [&](const std::string& key) { return !hasSetting(scene, key); });
    for (std::string& key : keys) key = findSetting(scene, key).key(); // an object's place, not its name

    if (keys != builtFor_ || pixelSize() != builtAt_) {
        builtFor_ = keys;
        builtAt_ = pixelSize();
        for (Editor* editor : std::exchange(editors_, {})) {
            editor->setObjectName({});
            editor->hide();
            editor->deleteLater(); // it may be what caused this
        }
        const int controlSize = document_.isPresenting() ? builtAt_ : builtAt_ - 1;
        for (const std::string& key : keys) {
            editors_.push_back(makeLargeEditor(document_, toldApart(scene, key, keys), controlSize, controls_));
            editors_.back()->setObjectName("step " + toQString(key));
            controls_->layout()->addWidget(editors_.back());
        }
        lineUp(editors_);
        if (document_.step() == nullptr) putSlidersBelow(editors_, builtAt_ + 6);
        stepTitle_->setFont(textFont(builtAt_ + 2, QFont::DemiBold));
        QEvent resized(QEvent::Resize);
        eventFilter(scroller_, &resized);
    }
    for (Editor* editor : editors_) editor->refresh();
}

} // namespace sixspaces
