// The parameters, and under them the API calls that would give the same matrices.
#pragma once

#include <QWidget>

#include "ui/document/document.h"

class QMenu;

namespace sixspaces {

class ObjectSection;

class Sidebar : public QWidget {
    Q_OBJECT

public:
    explicit Sidebar(Document& document, QWidget* parent = nullptr);

    void setObjectMenu(QMenu* menu);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void spaceRows();

    ObjectSection* objectSection_ = nullptr;
};

} // namespace sixspaces
