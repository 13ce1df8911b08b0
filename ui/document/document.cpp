#include "ui/document/document.h"

#include <QFileInfo>

#include "core/cards/highlights.h"
#include "core/scene/editing.h"
#include "core/text/input_error.h"

namespace sixspaces {

/// The scene before and after. Meshes are shared, so both are small.
class Document::Change final : public QUndoCommand {
public:
    struct State {
        Scene scene;
        Followed followed;
    };

    Change(Document& document, const QString& what, State after, int mergeId)
        : QUndoCommand(what),
          document_(document),
          before_{document.scene(), document.display().followed},
          after_(std::move(after)),
          mergeId_(mergeId) {}

    int id() const override { return mergeId_ == 0 ? -1 : mergeId_; }
    void undo() override { show(before_); }
    void redo() override { show(after_); }

    bool mergeWith(const QUndoCommand* later) override {
        after_ = static_cast<const Change*>(later)->after_;
        setObsolete(after_.scene == before_.scene); // dragged back to where it began
        return true;
    }

private:
    /// A vertex picked since stays picked, unless this change is what moved the selection.
    void show(const State& state) {
        const bool movedSelection =
            before_.followed != after_.followed || before_.scene.objects.size() != after_.scene.objects.size();
        document_.show(state.scene, movedSelection ? state.followed : document_.display().followed);
    }

    Document& document_;
    State before_;
    State after_;
    int mergeId_;
};

Document::Document() {
    constexpr int spinInterval = 25; // milliseconds
    spin_.setInterval(spinInterval);
    connect(&spin_, &QTimer::timeout, this, &Document::spinOneFrame);
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileStateChanged);
    reset(withDefaultDisplay(openingScene()), {}, {});
}

void Document::reset(const SceneFile& contents, const QString& path, const QString& title) {
    spin_.stop();
    gesture_ = 0;
    highlightedKey_.reset();
    path_ = path;
    title_ = title.isEmpty() ? tr("Untitled") : title;
    display_ = contents.display;
    snapshot_.reset();
    show(contents.scene, display_.followed);
    history_.clear();
    emit wasReset();
    announce();
    emit fileStateChanged();
}

void Document::markSaved(const QString& path) {
    path_ = path;
    title_ = QFileInfo(path).fileName();
    history_.setClean();
    emit fileStateChanged();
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
    try {
        set(key, findSetting(draft(), key).parse(text.toStdString()));
        return true;
    } catch (const InputError& error) {
        complain(QString::fromUtf8(error.what()));
        return false;
    }
}

void Document::set(const std::string& key, const Value& value) {
    try {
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
    } catch (const InputError& error) {
        complain(QString::fromUtf8(error.what()));
    }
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
