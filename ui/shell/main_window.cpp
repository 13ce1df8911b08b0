#include "ui/shell/main_window.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QToolButton>

#include "ui/panels/check_panel.h"
#include "ui/panels/controls.h"
#include "ui/panels/editors.h"
#include "ui/panels/lesson_panel.h"
#include "ui/panels/pipeline_strip.h"
#include "ui/panels/scrubber.h"
#include "ui/panels/sidebar.h"
#include "ui/panels/status_line.h"
#include "ui/panels/topic_bar.h"
#include "ui/panels/vertex_table.h"
#include "ui/panes/board.h"
#include "ui/render/offscreen_context.h"
#include "ui/shell/edit_commands.h"
#include "ui/shell/figure_export.h"
#include "ui/shell/help_commands.h"
#include "ui/shell/lesson_buttons.h"
#include "ui/shell/lesson_commands.h"
#include "ui/shell/matrix_export.h"
#include "ui/shell/model_commands.h"
#include "ui/shell/object_commands.h"
#include "ui/shell/presentation.h"
#include "ui/shell/style.h"
#include "ui/shell/teaching_commands.h"
#include "ui/shell/topic_commands.h"
#include "ui/shell/view_commands.h"

namespace sixspaces {
namespace {

QWidget* rule(Qt::Orientation orientation) {
    auto* line = new QWidget;
    line->setObjectName("rule");
    orientation == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
    return line;
}

template <typename BoxLayout>
QWidget* stacked(std::initializer_list<QWidget*> widgets, const QWidget* stretched) {
    auto* holder = new QWidget;
    auto* layout = new BoxLayout(holder);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* widget : widgets) layout->addWidget(widget, widget == stretched ? 1 : 0);
    return holder;
}

/// Before any widget is made, so that each takes the right font.
Theme restorePreferences(Document& document) {
    const QSettings settings;
    const Theme theme{settings.value("dark", false).toBool()};
    document.setPreferences({.theme = theme,
                             .autoRefit = settings.value("autoRefit", true).toBool(),
                             .reducedMotion = settings.value("reducedMotion", false).toBool()});
    applyStyle(theme);
    return theme;
}

void storePreferences(const Document::Preferences& preferences) {
    QSettings settings;
    settings.setValue("dark", preferences.theme.dark);
    settings.setValue("reducedMotion", preferences.reducedMotion);
    settings.setValue("autoRefit", preferences.autoRefit);
}

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

void prepareApplication() {
    QCoreApplication::setOrganizationName("sixspaces");
    QCoreApplication::setApplicationName("sixspaces");
    QCoreApplication::setApplicationVersion(SIXSPACES_VERSION);
    QGuiApplication::setDesktopFileName("sixspaces");
}

MainWindow::MainWindow()
    : styledFor_(restorePreferences(document_)),
      sidebar_(new Sidebar(document_, this)),
      lessonPanel_(new LessonPanel(document_, this)),
      checkPanel_(new CheckPanel(document_, this)),
      board_(new Board(document_, this)),
      table_(new VertexTable(document_, this)),
      notice_(new Banner("notice", this)),
      problem_(new Banner("problem", this)),
      status_(new StatusLine(document_, this)),
      shell_{*this, document_, player_, *board_, *notice_, *status_} {
    setWindowIcon(QIcon(":/icons/sixspaces.png"));
    setAcceptDrops(true);
    allowContextsOnOtherThreads();
    addMenus();
    arrange();
    followDocument();
    if (!restoreGeometry(QSettings().value("geometry").toByteArray())) {
        constexpr QSize titleBar(0, 40);
        resize(QSize(1600, 900).boundedTo(screen()->availableSize() - titleBar));
    }
    board_->view(CardId::World).pane().setFocus();
}

MainWindow::~MainWindow() {
    // The widgets refer to the document, so they must go before it does.
    document_.blockSignals(true);
    const QObjectList parts = children();
    for (QObject* part : parts) {
        if (part->isWidgetType()) delete part;
    }
}

void MainWindow::addMenus() {
    files_ = new FileCommands(shell_, *menuBar()->addMenu(tr("&File")));
    addEditCommands(shell_, *menuBar()->addMenu(tr("&Edit")));
    QMenu* objectMenu = menuBar()->addMenu(tr("&Object"));
    addObjectCommands(shell_, *objectMenu);
    sidebar_->setObjectMenu(objectMenu);

    QMenu* viewMenu = menuBar()->addMenu(tr("&View"));
    auto* paneMenu = new QMenu(tr("T&his pane"), viewMenu);
    addViewCommands(shell_, *viewMenu, *paneMenu);

    addProjectionCommands(shell_, *menuBar()->addMenu(tr("&Projections")));
    topicMenu_ = menuBar()->addMenu(tr("&Topics"));
    addTopicCommands(shell_, *topicMenu_);
    auto* recordingMenu = new QMenu(tr("&This step"), this);
    addLessonCommands(shell_, *files_, *menuBar()->addMenu(tr("&Lessons")));
    QMenu* teachMenu = menuBar()->addMenu(tr("Te&ach"));
    presentation_ = new Presentation(shell_, *teachMenu);
    addTeachingCommands(shell_, *teachMenu, *paneMenu);
    teachMenu->addSeparator();
    addRecordingCommands(shell_, *teachMenu, *recordingMenu);
    exportMenu_ = menuBar()->addMenu(tr("E&xport"));
    addFigureExports(shell_, *exportMenu_, *paneMenu);
    addMatrixExports(shell_, *exportMenu_, *paneMenu);
    addHelpCommands(shell_, *menuBar()->addMenu(tr("&Help")));

    exportMenu_->addSeparator();
    exportMenu_->addAction(shell_.command("exercises"));
    for (const char* id : {"dark", "reduced-motion", "auto-refit"})
        connect(shell_.command(id), &QAction::triggered, this,
                [this] { storePreferences(document_.preferences()); });

    furnishLessonPanel(shell_, lessonPanel_, *recordingMenu);
    inviteToFirstLesson(shell_, *menuBar());

    auto* back = new QAction(tr("Leave an impossible value, a presentation or an enlarged pane"), this);
    back->setShortcut(Qt::Key_Escape);
    addAction(back);
    connect(back, &QAction::triggered, this, [this] {
        problem_->hide();
        if (document_.problem()) return document_.discardDraft();
        if (presentation_->back()) return;
        document_.changeDisplay([](Display& display) { display.enlarged.reset(); });
    });
}

QWidget* MainWindow::makeTopBar() {
    auto* bar = new QWidget(this);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(9, 1, 9, 5);
    row->setSpacing(3);
    for (const char* id : {"layout-pipeline", "layout-step", "layout-compare"})
        row->addWidget(buttonFor(shell_.command(id), "layout"));
    QToolButton* topics = quietButton(tr("Topics"), tr("A closer look at one part of the pipeline"), bar);
    topics->setObjectName("layout");
    topics->setCheckable(true);
    topics->setMenu(topicMenu_);
    row->addWidget(topics);
    row->addStretch();
    row->addWidget(new PipelineStrip(document_));
    row->addStretch();

    // While either of these is on, a button says so and ends it.
    QToolButton* spin = buttonFor(shell_.command("spin"), "layout");
    QToolButton* turns = buttonFor(shell_.command("drag-turns"), "layout");
    spin->defaultAction()->setIconText(tr("Pause"));
    turns->defaultAction()->setIconText(tr("Turning"));
    Editor* convention = makeChoiceEditor(document_, findSetting(document_.scene(), "convention").parameter, bar);
    QToolButton* exportButton = quietButton(tr("Export"), tr("Copy or save matrices and pictures"), bar);
    exportButton->setObjectName("outlined");
    exportButton->setMenu(exportMenu_);
    spareButtons_ = {buttonFor(shell_.command("present"), "outlined"), exportButton};
    bar->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    bar->setMinimumWidth(960);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{spin, turns, convention, spareButtons_[0], spareButtons_[1]})
        row->addWidget(widget);
    shell_.keepCurrent(bar, [=, this] {
        topics->setChecked(document_.display().layout > Layout::Compare);
        spin->setVisible(document_.isSpinning());
        turns->setVisible(document_.preferences().dragTurnsObject);
        convention->refresh();
        bar->setVisible(!document_.isPresenting());
    });
    return bar;
}

QWidget* MainWindow::makeTopicBar() {
    auto* bar = new TopicBar(document_, this);
    for (const char* id : {"previous-space", "next-space", "play-backwards", "play"})
        bar->addSwitch(Layout::Step, buttonFor(shell_.command(id), "switch"));
    bar->addSwitch(Layout::Step, new Scrubber(document_, player_), 100);
    for (const char* id : {"detail-arithmetic", "detail-factors", "detail-memory", "combined"})
        bar->addSwitch(Layout::Step, buttonFor(shell_.command(id), "switch"));
    for (const char* id : {"divide-first", "winding"})
        bar->addSwitch(Layout::Clipping, buttonFor(shell_.command(id), "switch"));
    bar->addParameter(Layout::Clipping, "raster.cull");
    bar->addParameter(Layout::Depth, "projection.reversed_z");
    bar->addParameter(Layout::Depth, "raster.depth");
    return bar;
}

void MainWindow::sizeColumns() {
    sidebar_->setFixedWidth(std::clamp(width() * 19 / 100, 232, 300));
    for (QWidget* button : spareButtons_) button->setVisible(width() > 1100); // the menus have the same
    checkPanel_->setFixedWidth(std::clamp(width() / 4, 280, 440));
    const bool hasNotes = document_.step() != nullptr;
    lessonPanel_->setFixedWidth(
        document_.isPresenting()
            ? std::max(width() * (hasNotes ? 32 : 25) / 100, height() * (hasNotes ? 48 : 42) / 100)
            : std::clamp(width() * (sidebar_->isHidden() ? 25 : 20) / 100, 230, 420));
}

void MainWindow::arrange() {
    auto* splitter = new QSplitter(Qt::Vertical);
    splitter->addWidget(board_);
    splitter->addWidget(table_);
    splitter->setChildrenCollapsible(false);
    splitter->setSizes({3000, 1000});
    QWidget* right = stacked<QVBoxLayout>({notice_, makeTopicBar(), splitter, status_}, splitter);
    QWidget* body = stacked<QHBoxLayout>({sidebar_, rule(Qt::Vertical), lessonPanel_, checkPanel_, right}, right);
    setCentralWidget(stacked<QVBoxLayout>({makeTopBar(), presentation_->bar(), rule(Qt::Horizontal), body}, body));

    shell_.keepCurrent(this, [this] {
        const Document::Preferences& wanted = document_.preferences();
        const bool presenting = document_.isPresenting();
        menuBar()->setVisible(!presenting);
        status_->setVisible(!presenting);
        sidebar_->setVisible(!presenting && wanted.sliders && !wanted.checking);
        checkPanel_->setVisible(!presenting && wanted.checking);
        table_->setVisible(!presenting && wanted.vertexTable);
        lessonPanel_->setVisible(presenting ? wanted.presentsControls
                                            : document_.step() != nullptr && !wanted.checking);
        sizeColumns();
    });
}

void MainWindow::followDocument() {
    const auto showTitle = [this] {
        setWindowTitle(QString(document_.title()).replace("[*]", "[*][*]") + "[*] — Six Spaces");
        setWindowModified(document_.isModified());
    };
    connect(&document_, &Document::fileStateChanged, this, showTitle);
    showTitle();
    connect(&document_, &Document::complained, this, [this](const QString& message) { showProblem(message); });
    connect(&document_, &Document::wasReset, notice_, &QWidget::hide);
    for (const auto ending : {&Document::wasReset, &Document::settled}) {
        connect(&document_, ending, this,
                [this] { problem_->setVisible(problem_->isVisible() && document_.problem()); });
    }
    shell_.keepCurrent(this, [this] {
        if (const Theme& theme = document_.preferences().theme;
            std::exchange(styledFor_, theme).dark != theme.dark) {
            applyStyle(theme);
            update();
        }
        const std::optional<Problem>& problem = document_.problem();
        if (std::exchange(shownProblem_, problem) == problem) return;
        if (!problem) return problem_->hide();
        showProblem(toQString(problem->sentence), {tr("Go back"), [this] { document_.discardDraft(); }});
    });
}

void MainWindow::showProblem(const QString& sentence, const Banner::Offer& offer) {
    problem_->say(sentence, offer);
    // In place of the top bar, so that no card moves or is covered in the middle of a drag.
    const int barHeight = sidebar_->parentWidget()->y();
    problem_->setGeometry(0, centralWidget()->y(), width(), std::max(barHeight, problem_->heightForWidth(width())));
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    sizeColumns();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!files_->mayDiscardWork()) return event->ignore();
    if (!document_.isPresenting()) QSettings().setValue("geometry", saveGeometry());
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event).isEmpty()) return;
    event->setDropAction(Qt::CopyAction);
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = droppedFile(*event);
    const bool adds = event->modifiers().testFlag(Qt::ControlModifier) && !hasSceneName(path);
    event->setDropAction(Qt::CopyAction);
    event->accept();
    // Later, so that the file manager is not kept waiting on a question.
    QTimer::singleShot(
        0, this, [=, this] { shell_.attempt([&] { adds ? addModelToScene(shell_, path) : files_->open(path); }); });
}

} // namespace sixspaces
