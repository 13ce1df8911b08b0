#include "ui/panels/object_section.h"

#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QToolButton>

#include "core/scene/editing.h"
#include "ui/panels/controls.h"

namespace sixspaces {
namespace {

constexpr int gripWidth = 11;

QIcon swatch(Colour colour) {
    QPixmap square(12, 12);
    square.fill(toQColor(colour));
    return square;
}

} // namespace

ObjectSection::ObjectSection(Document& document, QWidget* parent)
    : Section(document, tr("Object"), parent),
      chooser_(new Chooser(document, this)),
      menuButton_(quietButton("⋯", tr("Add, duplicate, rename, colour, hide or delete objects"), this)),
      dropMark_(new QWidget(this)) {
    chooser_->setObjectName("object");
    chooser_->setAccessibleName(tr("Selected object"));
    heading().addWidget(chooser_);
    heading().addWidget(menuButton_);
    dropMark_->setObjectName("dropMark");
    dropMark_->hide();
    connect(chooser_, &QComboBox::activated, this, [&document](int index) {
        const auto object = static_cast<std::size_t>(index);
        if (object == document.display().followed.object) return;
        document.changeDisplay([&](Display& display) { display.followed = landmarkOf(document.scene(), object); });
    });
}

void ObjectSection::setMenu(QMenu* menu) {
    menuButton_->setMenu(menu);
}

std::size_t ObjectSection::selected() const {
    return document().display().followed.object;
}

std::string ObjectSection::signature() const {
    const Scene& scene = document().draft();
    if (scene.objects.empty()) return {};
    const Object& object = scene.objects[selected()];
    std::string text = std::to_string(selected()) + " " + object.parent + "\n";
    if (const auto* shape = std::get_if<Shape>(&object.source)) text += shape->kind->key;
    // A rotation's axis may be passing through x, y or z under a slider, which must not be taken away.
    for (const TransformStep& step : object.transform)
        text += showsMore() ? std::string(keyOf(step.kind)) : symbolOf(step);
    return text;
}

void ObjectSection::refreshHeading() {
    const Scene& scene = document().scene();
    std::vector<std::pair<std::string, Colour>> entries;
    for (const Object& object : scene.objects) {
        const auto* file = std::get_if<ModelFile>(&object.source);
        const char* state = file != nullptr && file->missing ? " (missing)" : object.hidden ? " (hidden)" : "";
        entries.emplace_back(object.name + state, scene.colourOf(entries.size()));
    }
    if (entries != listed_) {
        listed_ = std::move(entries);
        chooser_->clear();
        for (const auto& [name, colour] : listed_) chooser_->addItem(swatch(colour), toQString(name));
    }
    chooser_->setVisible(!listed_.empty());
    chooser_->setCurrentIndex(static_cast<int>(selected()));
    if (const QString name = plainToolTip(chooser_->currentText()); name != chooser_->toolTip())
        chooser_->setToolTip(name);
}

void ObjectSection::editSteps(const QString& what, const std::function<void(Object&)>& change) {
    document().edit(what, [&](Scene& scene, const Followed& followed) { change(scene.objects[followed.object]); });
}

void ObjectSection::addRows(QVBoxLayout& rows) {
    grips_.clear();
    const Scene& scene = document().draft();
    if (scene.objects.empty()) return rows.addWidget(plainLabel(tr("None yet: add one from ⋯"), "muted", this));
    const Object& object = scene.objects[selected()];
    const auto hasFreeAxis = [](const TransformStep& step) {
        return step.kind == StepKind::Rotate && !step.coordinateAxis();
    };
    if (std::ranges::any_of(object.transform, hasFreeAxis)) showMore();

    for (const Parameter& parameter : objectParameters(scene, selected())) {
        if (parameter.kind == ValueKind::Number) addEditor(rows, parameter);
    }
    for (std::size_t step = 0; step < object.transform.size(); ++step) addStepRows(rows, step);
    if (!object.parent.empty()) {
        QLabel* parent = plainLabel(tr("then the transform of %1").arg(toQString(object.parent)), "muted", this);
        parent->setWordWrap(true);
        parent->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        rows.addWidget(parent);
    }
    addStepFooter(rows);
}

void ObjectSection::addStepRows(QVBoxLayout& rows, std::size_t step) {
    QToolButton* grip = quietButton("⋮", tr("Drag to reorder this step, or click to move or remove it"), this);
    grip->setObjectName("grip");
    grip->setFixedWidth(gripWidth);
    grip->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    grip->setCursor(Qt::SizeVerCursor);
    grip->installEventFilter(this);
    grips_.push_back(grip);
    connect(grip, &QToolButton::clicked, this,
            [this, grip, step] { showStepMenu(step, grip->mapToGlobal(grip->rect().topRight())); });

    auto* row = new QHBoxLayout;
    auto* editors = new QVBoxLayout;
    rows.addLayout(row);
    row->addWidget(grip);
    row->addLayout(editors);
    for (Parameter& parameter : stepParameters(document().draft(), selected(), step)) {
        if (showsMore() && parameter.name() == "rotate") parameter.label = "rotate"; // its axis is on show below
        addEditor(*editors, parameter, gripWidth);
    }
}

void ObjectSection::addStepFooter(QVBoxLayout& rows) {
    QToolButton* add = quietButton(tr("+ add step"), tr("Add a step, which acts after those above it"), this);
    auto* menu = new QMenu(add);
    const auto offer = [&](const QString& title, const TransformStep& step) {
        menu->addAction(title, this, [this, step] {
            editSteps(tr("add a step"), [&](Object& object) { object.transform.push_back(step); });
        });
    };
    offer(tr("Translate"), TransformStep::neutral(StepKind::Translate));
    for (int axis = 0; axis < 3; ++axis)
        offer(tr("Rotate about %1").arg("xyz"[axis]), TransformStep::rotate(0, Vec3::Unit(axis)));
    offer(tr("Rotate about any axis"), TransformStep::rotate(0, Vec3::Ones()));
    offer(tr("Scale"), TransformStep::neutral(StepKind::Scale));
    offer(tr("Matrix"), TransformStep::neutral(StepKind::Matrix));
    add->setMenu(menu);

    QLabel* order = plainLabel(tr("the top step acts first"), "muted", this);
    order->setVisible(grips_.size() > 1);
    auto* row = new QHBoxLayout;
    rows.addLayout(row);
    row->addWidget(add);
    row->addStretch();
    row->addWidget(order);
}

void ObjectSection::showStepMenu(std::size_t step, const QPoint& globalPosition) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto offerMove = [&](const QString& title, std::size_t to) {
        const auto move = [this, step, to] {
            editSteps(tr("reorder steps"), [&](Object& object) { moveStep(object, step, to); });
        };
        menu->addAction(title, this, move)->setEnabled(to < grips_.size());
    };
    offerMove(tr("Act earlier"), step - 1);
    offerMove(tr("Act later"), step + 1);
    menu->addAction(tr("Remove this step"), this, [this, step] {
        editSteps(tr("remove a step"), [&](Object& object) {
            object.transform.erase(object.transform.begin() + static_cast<std::ptrdiff_t>(step));
        });
    });
    menu->popup(globalPosition);
}

std::size_t ObjectSection::stepAt(const QPoint& globalPosition) const {
    std::size_t step = 0;
    while (step + 1 < grips_.size() && grips_[step + 1]->mapFromGlobal(globalPosition).y() >= 0) ++step;
    return step;
}

bool ObjectSection::eventFilter(QObject* watched, QEvent* event) {
    const auto grip = std::ranges::find(grips_, watched);
    const bool released = event->type() == QEvent::MouseButtonRelease;
    if (grip == grips_.end() || (!released && event->type() != QEvent::MouseMove)) return false;
    const auto* mouse = static_cast<QMouseEvent*>(event);
    const auto from = static_cast<std::size_t>(grip - grips_.begin());
    const std::size_t to = stepAt(mouse->globalPosition().toPoint());
    const QWidget* target = grips_[to];
    dropMark_->setGeometry(0, target->mapTo(this, QPoint(0, to > from ? target->height() : 0)).y() - 1, width(), 2);
    dropMark_->setVisible(to != from && mouse->buttons().testFlag(Qt::LeftButton));
    dropMark_->raise();
    if (!released || to == from) return false;
    static_cast<QToolButton*>(watched)->setDown(false);
    editSteps(tr("reorder steps"), [&](Object& object) { moveStep(object, from, to); });
    return true;
}

} // namespace sixspaces
