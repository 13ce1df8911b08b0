// The open scene, its undo history and how it is being looked at. Every change comes in through here.
#pragma once

#include <QObject>
#include <QTimer>
#include <QUndoStack>
#include <functional>
#include <memory>

#include "core/cards/equation.h"
#include "core/diagram/snapshot.h"
#include "core/io/scene_file.h"
#include "core/scene/settings.h"
#include "core/scene/validation.h"
#include "ui/render/theme.h"

namespace sixspaces {

/// False if `act` was cancelled, or failed and `complain` has been told why.
bool attempt(const std::function<void()>& act, const std::function<void(const QString&)>& complain);

/// The smallest text of a presentation, in design pixels.
inline constexpr double presentationPixels = 12;

class Document : public QObject {
    Q_OBJECT

public:
    Document();

    /// Starts again with no history. `path` is empty for a scene that has no file of its own.
    void reset(const SceneFile& contents, const QString& path, const QString& title);
    void markSaved(const QString& path);
    void markUnsaved();
    const QString& path() const { return path_; }
    const QString& title() const { return title_; }
    /// Trying things out in a lesson that has no file is not unsaved work.
    bool isModified() const;
    SceneFile contents() const { return {scene(), display_, *lesson_, stepIndex_}; }

    /// Always valid.
    const Scene& scene() const { return snapshot_->scene(); }
    const Snapshot& snapshot() const { return *snapshot_; }
    /// What the controls show. It differs from the scene while they hold an impossible value, which never
    /// enters the history or a file.
    const Scene& draft() const { return draft_ ? *draft_ : scene(); }
    const std::optional<Problem>& problem() const { return problem_; }
    void discardDraft();

    void set(const std::string& key, const Value& value);
    /// False, after a complaint, if the text cannot be read.
    bool setFromText(const std::string& key, const QString& text);
    /// A whole scene, which like a value is held as the draft if it is impossible.
    void propose(const QString& what, Scene after);
    /// For changes other than one value. It may also change what is followed. An impossible result is refused.
    void edit(const QString& what, const std::function<void(Scene&, Followed&)>& change);
    /// The same change to the scene and to every step of its lesson.
    void editEverywhere(const QString& what, const std::function<void(Scene&)>& change);

    /// Without steps if the scene is a plain one.
    const Lesson& lesson() const { return *lesson_; }
    std::size_t stepIndex() const { return stepIndex_; }
    /// Null without a lesson.
    const LessonStep* step() const { return lesson_->steps.empty() ? nullptr : &lesson_->steps[stepIndex_]; }
    /// Whether the scene has left its step's.
    bool isOnDetour() const { return step() != nullptr && step()->scene != scene(); }
    /// Undo brings a detour back.
    void goToStep(std::size_t index);
    /// The scene and the view stay as they are, unless `goThere`. Throws InputError past the limits.
    void editLesson(const QString& what, Lesson lesson, std::size_t index, bool goThere = false);
    /// Makes the scene and the view the step's own. Throws InputError.
    void keepInStep();

    /// Everything between these two is one undo step.
    void beginGesture();
    void endGesture();
    bool inGesture() const { return gesture_ != 0 || isSpinning(); }

    void undo();
    void redo();
    const QUndoStack& history() const { return history_; }

    /// Turns the selected object about its y axis until stopped.
    void setSpinning(bool on);
    bool isSpinning() const { return spin_.isActive(); }

    const Display& display() const { return display_; }
    void changeDisplay(const std::function<void(Display&)>& change);
    void setObserver(CardId card, const Observer& observer);

    /// Lights the cells that a number feeds, in place of any others; or puts them out.
    void setHighlighted(const std::string& key, bool on);
    const LitCells& litCells() const { return lit_; }

    struct Preferences {
        Theme theme;
        bool autoRefit = true;
        bool reducedMotion = false;
        bool dragTurnsObject = false;
        bool sliders = true;
        bool checking = false;
        bool vertexTable = false;
        bool presentsControls = true;
        double presentationZoom = 0; ///< Pixels for each design pixel; 0 when not presenting.
    };
    const Preferences& preferences() const { return preferences_; }
    bool isPresenting() const { return preferences_.presentationZoom > 0; }
    void setPreferences(const Preferences& preferences);

    /// Tells the user why something that they typed or asked for was not done.
    void complain(const QString& message) { emit complained(message); }
    /// False if `act` was cancelled, or failed and the user has been told why.
    bool attempt(const std::function<void()>& act);

signals:
    /// The scene, the draft, the display, the lit cells or the preferences.
    void changed();
    void observerChanged(sixspaces::CardId card);
    /// An edit has come to its end.
    void settled();
    void wasReset();
    /// Another step or lesson is on show, or the same one afresh. `changed` follows.
    void stepChanged();
    /// Going to another step has dropped a change to a lesson of the user's own.
    void leftDetour(std::size_t step);
    void fileStateChanged();
    void complained(const QString& message);

private:
    class Change;

    void commit(const QString& what, Scene after, const Followed& followed, int mergeId);
    void show(const Scene& scene, const Followed& followed);
    void showStep(const QString& what, const std::shared_ptr<const Lesson>& lesson, std::size_t index, int mergeId);
    void announce();
    void spinOneFrame();

    std::unique_ptr<const Snapshot> snapshot_;
    std::optional<Scene> draft_;
    std::optional<Problem> problem_;
    Display display_;
    std::shared_ptr<const Lesson> lesson_;
    std::shared_ptr<const Lesson> savedLesson_; ///< Null if nothing of the document is known to be in a file.
    std::size_t stepIndex_ = 0;
    Preferences preferences_;
    std::optional<std::string> highlightedKey_;
    std::optional<std::string> litFor_;
    LitCells lit_;
    QString path_;
    QString title_;
    int gesture_ = 0; ///< Numbers the present drag; 0 between drags.
    int spinId_ = 0;
    int lastId_ = 1; ///< 1 itself is for going from step to step.
    QTimer spin_;
    QUndoStack history_;
};

} // namespace sixspaces
