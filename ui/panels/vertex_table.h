// Every vertex of the selected object in every space. Only the rows in sight are ever worked out.
#pragma once

#include <QTableView>

#include "ui/document/document.h"

namespace sixspaces {

class VertexTable : public QTableView {
    Q_OBJECT

public:
    explicit VertexTable(Document& document, QWidget* parent = nullptr);

protected:
    void showEvent(QShowEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void keyboardSearch(const QString& /*search*/) override {} // it would format every row

private:
    class Rows;

    void refresh();
    void widenColumns();

    Document& document_;
    Rows* rows_;
    bool refreshing_ = false;
};

} // namespace sixspaces
