#include "ui/document/document.h"

#include <QFileInfo>

#include "core/cards/highlights.h"
#include "core/io/model.h"
#include "core/scene/editing.h"
#include "core/text/input_error.h"

namespace sixspaces {

/// The scene before and after. Meshes are shared, so both are small.
class Document::Change final : public QUndoCommand {
public:
    struct State {
        Scene scene;
        Followed followed;
        std::shared_ptr<const Lesson> lesson; ///< Null where the change is to the scene alone.
        std::size_t step = 0;
        std::shared_ptr<const Display> display; ///< Null where the view stays as it is.
    };

    Change(Document& document, const QString& what, State after, int mergeId)
        : QUndoCommand(what),
          document_(document),
          before_{document.scene(), document.display().followed, after.lesson ? document.lesson_ : nullptr,
                  document.stepIndex_,
                  after.display ? std::make_shared<const Display>(document.display()) : nullptr},
          after_(std::move(after)),
          mergeId_(mergeId) {}

    int id() const override { return mergeId_ == 0 ? -1 : mergeId_; }
    void undo() override { show(before_); }
    void redo() override { show(after_); }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Change*>(later)->after_;
        setObsolete(after_.scene == before_.scene &&
                    (!after_.lesson || after_.step == before_.step)); // dragged back to where it began
        return true;
    }

private:
    /// A vertex picked since stays picked, unless this change is what moved the selection.
    void show(const State& state) {
        const bool movedSelection =
            before_.followed != after_.followed || before_.scene.objects.size() != after_.scene.objects.size();
        document_.show(state.scene,
                       movedSelection || state.display ? state.followed : document_.display().followed);
        if (state.display) document_.display_ = *state.display;
        if (!state.lesson) return;
        document_.lesson_ = state.lesson;
        document_.stepIndex_ = state.step;
        document_.highlightedKey_.reset();
        emit document_.stepChanged();
    }

    Document& document_;
    State before_;
    State after_;
    int mergeId_;
};

bool attempt(const std::function<void()>& act, const std::function<void(const QString&)>& complain) {
    try {
        act();
        return true;
    } catch (const InputError& error) {
        complain(QString::fromUtf8(error.what()));
    } catch (const std::bad_alloc&) {
        complain(QObject::tr("There is not enough memory for that."));
    } catch (const Cancelled&) {
        return false;
    }
    return false;
}

bool Document::attempt(const std::function<void()>& act) {
    return sixspaces::attempt(act, [this](const QString& message) { complain(message); });
}

Document::Document() {
    constexpr int spinInterval = 25; // milliseconds
    spin_.setInterval(spinInterval);
    connect(&spin_, &QTimer::timeout, this, &Document::spinOneFrame);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::fileStateChanged);
    reset(withDefaultDisplay(openingScene()), {}, {});
}

void Document::reset(const SceneFile& contents, const QString& path, const QString& title) {
    spin_.stop();
    gesture_ = 0;
    highlightedKey_.reset();
    path_ = path;
    title_ = title.isEmpty() ? tr("Untitled") : title;
    display_ = contents.display;
    savedLesson_ = lesson_ = std::make_shared<const Lesson>(contents.lesson);
    stepIndex_ = contents.step;
    preferences_.sliders = contents.lesson.steps.empty(); // a lesson brings its own
    snapshot_.reset();
    show(contents.scene, display_.followed);
    history_.clear();
    emit wasReset();
    emit stepChanged();
    announce();
    emit fileStateChanged();
}

void Document::markSaved(const QString& path) {
    path_ = path;
    title_ = QFileInfo(path).fileName();
    savedLesson_ = lesson_;
    history_.setClean();
    emit fileStateChanged();
}

void Document::markUnsaved() {
    savedLesson_.reset();
    emit fileStateChanged();
}

bool Document::isModified() const {
    if (lesson_ != savedLesson_) return true;
    return !history_.isClean() && (step() == nullptr || (!path_.isEmpty() && isOnDetour()));
}

void Document::showStep(const QString& what, const std::shared_ptr<const Lesson>& lesson, std::size_t index,
                        int mergeId) {
    spin_.stop();
    gesture_ = 0;
    const LessonStep& wanted = lesson->steps[index];
    history_.push(new Change(
        *this, what,
        {wanted.scene, wanted.display.followed, lesson, index, std::make_shared<const Display>(wanted.display)},
        mergeId));
    announce();
}

void Document::goToStep(std::size_t index) {
    constexpr int betweenSteps = 1;
    if (index >= lesson_->steps.size()) return;
    const std::size_t from = stepIndex_;
    const bool dropsWork = index != from && isOnDetour() && isModified() && !isPresenting();
    showStep(tr("go to a step"), lesson_, index, betweenSteps);
    if (dropsWork) emit leftDetour(from);
}

void Document::editLesson(const QString& what, Lesson lesson, std::size_t index, bool goThere) {
    std::size_t objects =
        lesson.steps.empty() ? 0 : lesson.steps.front().scene.objects.size(); // as a file counts them
    for (const LessonStep& each : lesson.steps)
        objects += each.scene.objects.size() + (each.display.ghost ? each.display.ghost->objects.size() : 0);
    checkLessonSize(lesson.steps.size(), objects);
    auto shared = std::make_shared<const Lesson>(std::move(lesson));
    if (goThere && !shared->steps.empty()) return showStep(what, shared, index, 0);
    spin_.stop();
    history_.push(new Change(*this, what, {scene(), display_.followed, std::move(shared), index}, 0));
    announce();
}

void Document::keepInStep() {
    Lesson lesson = *lesson_;
    lesson.steps[stepIndex_] = recorded(*step(), scene(), display_);
    validate(lesson.steps[stepIndex_]);
    editLesson(tr("change a step"), std::move(lesson), stepIndex_, true);
}

void Document::editEverywhere(const QString& what, const std::function<void(Scene&)>& change) {
    Change::State after{scene(), display_.followed, nullptr, stepIndex_};
    change(after.scene);
    validate(after.scene);
    if (display_.ghost) {
        Display display = display_;
        changeGhost(display, change);
        after.display = std::make_shared<const Display>(std::move(display));
    }
    if (step() != nullptr) {
        Lesson lesson = *lesson_;
        changeEveryScene(lesson, change);
        after.lesson = std::make_shared<const Lesson>(std::move(lesson));
    }
    history_.push(new Change(*this, what, std::move(after), 0));
    announce();
    emit settled();
}

void Document::show(const Scene& scene, const Followed& followed) {
    display_.follow(snapshot_ ? snapshot_->scene().projection : scene.projection, scene.projection);
    snapshot_ = std::make_unique<const Snapshot>(scene, followed);
    display_.followed = snapshot_->followed();
    draft_.reset();
    problem_.reset();
}

void Document::announce() {
    try {
        const bool isSteady = gesture_ != 0 && litFor_ == highlightedKey_; // the same cells stay lit through a drag
        litFor_ = highlightedKey_;
        if (!isSteady)
            lit_ = highlightedKey_ ? cellsFedBy(*snapshot_, findSetting(scene(), *highlightedKey_)) : LitCells{};
    } catch (const InputError&) { // its control has just gone
        highlightedKey_.reset();
        lit_ = {};
    }
    emit changed();
}

void Document::commit(const QString& what, Scene after, const Followed& followed, int mergeId) {
    draft_.reset();
    problem_.reset();
    if (after != scene()) history_.push(new Change(*this, what, {std::move(after), followed}, mergeId));
    announce();
    if (mergeId == 0) emit settled();
}

bool Document::setFromText(const std::string& key, const QString& text) {
    return attempt([&] { set(key, findSetting(draft(), key).parse(text.toStdString())); });
}

void Document::set(const std::string& key, const Value& value) {
    attempt([&] {
        const Setting setting = findSetting(draft(), key);
        const QString what = tr("change %1").arg(toQString(setting.parameter.label));
        // A choice converts from the rest of the scene, so that has to be a possible one.
        if (!setting.parameter.choices.empty() || setting.parameter.derived) discardDraft();
        Scene after = draft();
        setting.set(after, value);
        if (draft_ && findProblem(after)) { // it may be fine in itself, and then must outlast the impossible value
            Scene alone = scene();
            setting.set(alone, value);
            if (!findProblem(alone) && alone != scene())
                history_.push(new Change(*this, what, {std::move(alone), display_.followed}, gesture_));
        }
        propose(what, std::move(after));
    });
}

void Document::propose(const QString& what, Scene after) {
    problem_ = findProblem(after);
    if (!problem_) return commit(what, std::move(after), display_.followed, gesture_);
    draft_ = std::move(after);
    announce();
}

void Document::edit(const QString& what, const std::function<void(Scene&, Followed&)>& change) {
    Scene after = scene();
    Followed followed = display_.followed;
    change(after, followed);
    if (const auto problem = findProblem(after)) return complain(toQString(problem->sentence));
    commit(what, std::move(after), followed, gesture_);
}

void Document::discardDraft() {
    if (draft_) commit({}, scene(), display_.followed, 0);
}

void Document::beginGesture() {
    gesture_ = ++lastId_;
}

void Document::endGesture() {
    if (std::exchange(gesture_, 0) != 0) emit settled();
}

void Document::undo() {
    setSpinning(false);
    if (draft_) return discardDraft();
    history_.undo();
    announce();
    emit settled();
}

void Document::redo() {
    setSpinning(false);
    history_.redo();
    announce();
    emit settled();
}

void Document::setSpinning(bool on) {
    if (on == isSpinning()) return;
    spinId_ = ++lastId_;
    on ? spin_.start() : spin_.stop();
    emit changed();
    if (!on) emit settled();
}

void Document::spinOneFrame() {
    if (scene().objects.empty()) return setSpinning(false);
    if (draft_) return;
    Scene after = scene();
    turnObject(after.objects[display_.followed.object], 1, 1);
    if (findProblem(after)) return setSpinning(false);
    // During a drag the spin joins that drag's undo step, or the two would interleave in hundreds of steps.
    commit(tr("spin"), std::move(after), display_.followed, gesture_ != 0 ? gesture_ : spinId_);
}

void Document::changeDisplay(const std::function<void(Display&)>& change) {
    const Display before = display_;
    change(display_);
    display_.follow(scene().projection, scene().projection);
    if (display_ == before) return;
    if (display_.followed != before.followed) {
        display_.pixel.reset();
        snapshot_ = std::make_unique<const Snapshot>(scene(), display_.followed);
        display_.followed = snapshot_->followed();
    }
    announce();
    if (!inGesture()) emit settled();
}

void Document::setObserver(CardId card, const Observer& observer) {
    if (display_.observerOf(card) == observer) return;
    display_.observerOf(card) = observer;
    emit observerChanged(card);
}

void Document::setHighlighted(const std::string& key, bool on) {
    if (on == (highlightedKey_ == key)) return;
    highlightedKey_ = on ? std::optional(key) : std::nullopt;
    announce();
}

void Document::setPreferences(const Preferences& preferences) {
    preferences_ = preferences;
    emit changed();
}

} // namespace sixspaces
