// Where a student pastes matrices or calls, to have them judged, described, or made into the scene.
#pragma once

#include <QWidget>

#include "core/check/diagnosis.h"
#include "ui/document/document.h"

class QPlainTextEdit;
class QTextBrowser;
class QToolButton;

namespace sixspaces {

class Chooser;

class CheckPanel : public QWidget {
    Q_OBJECT

public:
    explicit CheckPanel(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Throws InputError.
    Submission submission() const;
    void judge();
    void showTheirs(const std::optional<Scene>& theirs);
    void adopt();

    Document& document_;
    Chooser* role_;
    QPlainTextEdit* paste_;
    QTextBrowser* report_;
    QToolButton* adopt_;
    QTimer pause_;
    Theme writtenIn_;
    Scene judgedAgainst_;
    std::size_t judgedObject_ = 0;
    std::optional<Layout> layoutBefore_; ///< While the student's pipeline is on show.
};

} // namespace sixspaces
