#include "ui/panels/check_panel.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QTextBrowser>
#include <QToolButton>

#include "core/check/calls.h"
#include "core/check/recovery.h"
#include "core/check/unseen.h"
#include "core/text/input_error.h"
#include "core/text/words.h"
#include "ui/panels/banner.h"
#include "ui/panels/controls.h"

namespace sixspaces {
namespace {

QString paragraph(const std::string& text, const QColor& colour, const QString& heading = {}) {
    return QString("<p style=\"color: %1\"><b>%2</b> %3</p>")
        .arg(colour.name(), heading.toHtmlEscaped(), toQString(text).toHtmlEscaped());
}

QString findingsHtml(const Diagnosis& diagnosis, const Theme& theme) {
    QString html;
    for (std::size_t index = 0; index < diagnosis.findings.size(); ++index) {
        const Finding& finding = diagnosis.findings[index];
        const QString heading =
            diagnosis.startsAlternative(index) ? QObject::tr("Or, in %1:") : QObject::tr("In %1:");
        html += paragraph(finding.message, theme.colour(Ink::Text), heading.arg(toQString(finding.stage)));
    }
    return html;
}

} // namespace

CheckPanel::CheckPanel(Document& document, QWidget* parent)
    : QWidget(parent),
      document_(document),
      role_(new Chooser(document, this)),
      paste_(new QPlainTextEdit(this)),
      report_(new QTextBrowser(this)),
      adopt_(quietButton(tr("Turn it into sliders"), tr("Make the scene's own parameters from the paste"), this)) {
    setObjectName("check");
    role_->setObjectName("role");
    role_->setAccessibleName(tr("Which matrix it is"));
    role_->addItems({tr("as it is named"), tr("the model matrix"), tr("the view matrix"), tr("the projection"),
                     tr("the product, MVP")});
    paste_->setObjectName("paste");
    paste_->setAccessibleName(tr("Your matrix or calls"));
    paste_->setPlaceholderText(tr("Paste a matrix as your program prints it, or calls such as gluLookAt(…)"));
    paste_->setFont(numberFont(11));
    paste_->setFixedHeight(150);
    paste_->setTabChangesFocus(true);
    report_->setObjectName("report");
    report_->setAccessibleName(tr("What was found"));
    report_->setFrameShape(QFrame::NoFrame);
    report_->setFont(textFont(14));
    adopt_->setObjectName("outlined");
    QToolButton* close = quietButton("×", tr("Close the check"), this);

    auto* heading = new QHBoxLayout;
    heading->addWidget(plainLabel(tr("Check"), "heading", this), 1);
    heading->addWidget(role_);
    heading->addWidget(close);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(10, 6, 8, 8);
    column->addLayout(heading);
    column->addWidget(paste_);
    column->addWidget(report_, 1);
    column->addWidget(adopt_, 0, Qt::AlignLeft);

    pause_.setSingleShot(true);
    pause_.setInterval(120);
    connect(&pause_, &QTimer::timeout, this, &CheckPanel::judge);
    connect(paste_, &QPlainTextEdit::textChanged, &pause_, qOverload<>(&QTimer::start));
    connect(role_, &QComboBox::currentIndexChanged, this, &CheckPanel::judge);
    connect(adopt_, &QToolButton::clicked, this, &CheckPanel::adopt);
    connect(close, &QToolButton::clicked, this, [this] {
        Document::Preferences preferences = document_.preferences();
        preferences.checking = false;
        document_.setPreferences(preferences);
    });
    connect(&document, &Document::changed, this, [this] {
        if (!isVisible() || pause_.isActive()) return;
        if (document_.scene() != judgedAgainst_ || document_.display().followed.object != judgedObject_ ||
            document_.preferences().theme != writtenIn_)
            pause_.start();
    });
}

Submission CheckPanel::submission() const {
    const std::string text = paste_->toPlainText().toStdString();
    const std::vector<Role> roles =
        role_->currentIndex() > 0 ? std::vector{allRoles[role_->currentIndex() - 1]} : rolesIn(text);
    if (roles.empty() && !readCalls(text)) {
        readPasted(text, Role::Mvp); // which says if it is no matrix at all
        throw InputError("the paste does not say which matrix this is, so choose it above");
    }
    Submission given;
    for (const Role role : roles) given.emplace_back(role, readPasted(text, role));
    return given;
}

void CheckPanel::judge() {
    const Theme& theme = writtenIn_ = document_.preferences().theme;
    judgedAgainst_ = document_.scene();
    judgedObject_ = document_.display().followed.object;
    QString html;
    std::optional<Scene> theirs;
    adopt_->setEnabled(false);
    try {
        if (paste_->toPlainText().trimmed().isEmpty()) {
            const Diagnosis seen = diagnoseVisibility(document_.snapshot(), std::nullopt);
            for (const Finding& finding : seen.findings) html += paragraph(finding.message, theme.colour(Ink::Bad));
            for (const std::string& note : seen.notes) html += paragraph(note, theme.colour(Ink::Muted));
        } else {
            const Submission given = submission();
            const Comparison result = compare(judgedAgainst_, judgedObject_, given);
            const Verdict verdict = result.diagnosis.verdict;
            const std::array headings{tr("✓ Correct for this scene"), tr("✓ Another matrix, the same picture"),
                                      tr("✗ Not this scene's")};
            if (!given.empty())
                html = paragraph({}, theme.colour(verdict == Verdict::Wrong ? Ink::Bad : Ink::Good),
                                 headings[static_cast<std::size_t>(verdict)]);
            html += findingsHtml(result.diagnosis, theme);
            for (const Finding& finding : recover(judgedAgainst_, judgedObject_, given).findings)
                html += paragraph(finding.message, theme.colour(Ink::Muted),
                                  tr("Your %1, taken as it is:").arg(toQString(finding.stage)));
            for (const std::string& note : result.diagnosis.notes)
                html += paragraph(note, theme.colour(Ink::Muted));
            if (!given.empty()) theirs = result.theirs;
            adopt_->setEnabled(true);
        }
    } catch (const InputError& error) {
        html = paragraph(asSentence(QString::fromUtf8(error.what())).toStdString(), theme.colour(Ink::Bad));
    }
    report_->setHtml(html);
    if (isVisible()) showTheirs(theirs);
}

void CheckPanel::showTheirs(const std::optional<Scene>& theirs) {
    document_.changeDisplay([&](Display& display) {
        if (theirs && !display.theirs) {
            layoutBefore_ = display.layout;
            display.show(Layout::Compare);
        }
        if (!theirs && display.theirs && display.layout == Layout::Compare)
            display.show(layoutBefore_.value_or(Layout::Pipeline));
        display.theirs = theirs ? std::make_shared<const Scene>(*theirs) : nullptr;
    });
}

void CheckPanel::adopt() {
    document_.attempt([this] {
        const auto calls = readCalls(paste_->toPlainText().toStdString());
        const std::size_t object = document_.display().followed.object;
        const Scene adopted = calls ? withCalls(document_.scene(), object, calls)
                                    : recover(document_.scene(), object, submission()).scene;
        validate(adopted);
        Document::Preferences preferences = document_.preferences();
        preferences.checking = false;
        preferences.sliders = true;
        document_.setPreferences(preferences);
        document_.propose(tr("use the paste"), adopted);
    });
}

void CheckPanel::showEvent(QShowEvent* /*event*/) {
    paste_->setFocus();
    pause_.start();
}

void CheckPanel::hideEvent(QHideEvent* /*event*/) {
    pause_.stop();
    if (!document_.preferences().checking) showTheirs(std::nullopt);
}

} // namespace sixspaces
