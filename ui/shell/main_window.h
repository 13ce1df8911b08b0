// Puts the panels, the cards and the menus together round one document.
#pragma once

#include <QMainWindow>

#include "ui/document/document.h"
#include "ui/shell/file_commands.h"
#include "ui/shell/shell.h"

namespace sixspaces {

class LessonPanel;
class Presentation;
class Sidebar;
class VertexTable;

/// Call before the QApplication is made.
void prepareApplication();

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    MainWindow(const MainWindow&) = delete;
    MainWindow& operator=(const MainWindow&) = delete;
    ~MainWindow() override;

    Document& document() { return document_; }
    Board& board() const { return *board_; }
    FileCommands& files() const { return *files_; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void addMenus();
    QWidget* makeTopBar();
    QWidget* makeTopicBar();
    void arrange();
    void sizeColumns();
    void showProblem(const QString& sentence, const Banner::Offer& offer = {});
    void followDocument();

    Document document_;
    MorphPlayer player_{document_};
    Theme styledFor_;
    Sidebar* sidebar_;
    LessonPanel* lessonPanel_;
    QWidget* checkPanel_;
    Board* board_;
    VertexTable* table_;
    Banner* notice_;
    Banner* problem_; ///< Floats over the top bar, so that nothing moves in the middle of a drag.
    StatusLine* status_;
    Shell shell_;
    FileCommands* files_ = nullptr;
    Presentation* presentation_ = nullptr;
    QMenu* topicMenu_ = nullptr;
    QMenu* exportMenu_ = nullptr;
    std::array<QWidget*, 2> spareButtons_{}; ///< Left out of a narrow window.
    std::optional<Problem> shownProblem_;
};

} // namespace sixspaces
