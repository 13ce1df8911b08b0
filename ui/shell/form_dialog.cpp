#include "ui/shell/form_dialog.h"

#include <QDialogButtonBox>
#include <QMessageBox>
#include <QPushButton>

namespace sixspaces {

FormDialog::FormDialog(QWidget& parent, const QString& title)
    : QDialog(&parent),
      body_(new QHBoxLayout),
      form_(new QFormLayout),
      problem_(new Banner("problem", this)),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel, this)) {
    setWindowTitle(title);
    body_->addLayout(form_);
    auto* column = new QVBoxLayout(this);
    column->addLayout(body_, 1);
    column->addWidget(problem_);
    column->addWidget(buttons_);
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::addBeside(QWidget* widget) {
    body_->addWidget(widget, 1);
}

QPushButton* FormDialog::addButton(const QString& title, const char* name, const std::function<void()>& act) {
    QPushButton* button = buttons_->addButton(title, QDialogButtonBox::AcceptRole);
    button->setObjectName(name);
    connect(button, &QPushButton::clicked, this, [this, act] {
        if (attempt(act)) accept();
    });
    return button;
}

void FormDialog::reject() {
    if (!hasWork_ || !hasWork_() ||
        QMessageBox::question(this, windowTitle(), tr("Discard what you have typed?"),
                              QMessageBox::Discard | QMessageBox::Cancel) == QMessageBox::Discard)
        QDialog::reject();
}

bool FormDialog::attempt(const std::function<void()>& act) {
    problem_->hide();
    return sixspaces::attempt(act, [this](const QString& message) { problem_->say(message); });
}

} // namespace sixspaces
