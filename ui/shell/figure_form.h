// The rows of a dialog that choose a figure's options, with a preview that is drawn in the background.
#pragma once

#include <future>

#include "ui/export/figure.h"
#include "ui/shell/form_dialog.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QSpinBox;

namespace sixspaces {

class FigureForm : public QObject {
public:
    /// Without a `size`, it follows the choice of pane.
    FigureForm(FormDialog& dialog, const Document& document, const QSize& size = {});
    FigureForm(const FigureForm&) = delete;
    FigureForm& operator=(const FigureForm&) = delete;
    ~FigureForm() override { progress_.cancelled = true; }

    FigureOptions options() const;
    /// Fixes the pane; or with an empty key, frees the choice again.
    void showOnly(const QString& pane);

private:
    void poll();

    const Document& document_;
    QComboBox* panes_;
    QSpinBox* width_;
    QSpinBox* height_;
    QComboBox* background_;
    QCheckBox* equations_;
    QCheckBox* grey_;
    QLabel* preview_;
    QTimer timer_;
    std::optional<FigureOptions> drawnFor_;
    Progress progress_;
    std::future<QImage> job_;
};

} // namespace sixspaces
