// A dialog of labelled rows, whose buttons close it only if what they do succeeds.
#pragma once

#include <QDialog>
#include <QFormLayout>

#include "ui/shell/shell.h"

class QDialogButtonBox;
class QPushButton;

namespace sixspaces {

class FormDialog : public QDialog {
public:
    FormDialog(QWidget& parent, const QString& title);

    /// Without a label it takes the whole width, and `name` is also what a screen reader calls it.
    template <typename Widget>
    Widget* addRow(const QString& label, const char* name) {
        auto* widget = new Widget(this);
        widget->setObjectName(name);
        widget->setAccessibleName(label.isEmpty() ? name : QString(label).remove('&'));
        label.isEmpty() ? form_->addRow(widget) : form_->addRow(label, widget);
        return widget;
    }
    void showRow(QWidget* widget, bool shown) { form_->setRowVisible(widget, shown); }
    /// To the right of the rows.
    void addBeside(QWidget* widget);

    QPushButton* addButton(const QString& title, const char* name, const std::function<void()>& act);

    /// Shows an InputError from `act` under the rows. False after that, or if it was cancelled.
    bool attempt(const std::function<void()>& act);

    /// Cancel then asks whether to lose what was typed.
    void askBeforeClosingIf(std::function<bool()> hasWork) { hasWork_ = std::move(hasWork); }
    void reject() override;

private:
    std::function<bool()> hasWork_;
    QBoxLayout* body_;
    QFormLayout* form_;
    Banner* problem_;
    QDialogButtonBox* buttons_;
};

} // namespace sixspaces
