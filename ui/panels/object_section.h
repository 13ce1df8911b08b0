// The selected object: which one it is, its shape's controls, and its transform steps.
#pragma once

#include "ui/panels/section.h"

class QLabel;
class QMenu;

namespace sixspaces {

class Chooser;

class ObjectSection final : public Section {
    Q_OBJECT

public:
    ObjectSection(Document& document, QWidget* parent);

    /// The commands that add, rename and remove objects.
    void setMenu(QMenu* menu);

protected:
    std::string signature() const override;
    void addRows(QVBoxLayout& rows) override;
    void refreshHeading() override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    std::size_t selected() const;
    void editSteps(const QString& what, const std::function<void(Object&)>& change);
    void addStepRows(QVBoxLayout& rows, std::size_t step);
    void addStepFooter(QVBoxLayout& rows);
    void showStepMenu(std::size_t step, const QPoint& globalPosition);
    /// The step whose rows are at this height, or the nearest.
    std::size_t stepAt(const QPoint& globalPosition) const;

    Chooser* chooser_;
    QToolButton* menuButton_;
    QWidget* dropMark_;
    std::vector<QWidget*> grips_;
    std::vector<std::pair<std::string, Colour>> listed_;
};

} // namespace sixspaces
