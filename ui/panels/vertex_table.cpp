#include "ui/panels/vertex_table.h"

#include <QHeaderView>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "core/diagram/following.h"
#include "core/text/numbers.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

constexpr int verdictColumn = 7; // after the number and the six spaces

} // namespace

class VertexTable::Rows final : public QAbstractTableModel {
public:
    Rows(const Document& document, QObject* parent) : QAbstractTableModel(parent), document_(document) {}

    void recount() {
        const auto count = static_cast<int>(vertices().size());
        if (count == count_) return;
        beginResetModel();
        count_ = count;
        endResetModel();
    }

    int rowCount(const QModelIndex& /*parent*/) const override { return count_; }
    int columnCount(const QModelIndex& /*parent*/) const override { return verdictColumn + 1; }

    QVariant headerData(int column, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole || orientation != Qt::Horizontal) return {};
        if (column == 0 || column == verdictColumn) return column == 0 ? "#" : tr("Outside");
        const Space space = allSpaces[column - 1];
        return toQString(titleOf(space)) + (space == Space::Clip ? "  x, y, z, w" : "  x, y, z");
    }

    QVariant data(const QModelIndex& cell, int role) const override {
        if (role == Qt::TextAlignmentRole) return QVariant::fromValue(Qt::AlignRight | Qt::AlignVCenter);
        const bool isWanted = role == Qt::DisplayRole || role == Qt::ToolTipRole || role == Qt::ForegroundRole;
        if (!isWanted || static_cast<std::size_t>(cell.row()) >= vertices().size()) return {};
        const Trace trace = document_.snapshot().pipeline().trace({position(vertices()[cell.row()])});
        if (role == Qt::ForegroundRole) {
            const Ink clipped = cell.column() == verdictColumn ? Ink::Bad : Ink::Muted;
            return document_.preferences().theme.colour(trace.visible() ? Ink::Text : clipped);
        }
        if (cell.column() == 0) return cell.row();
        if (cell.column() == verdictColumn) return toQString(listed(trace.outside()));

        const Space space = allSpaces[cell.column() - 1];
        const auto point = trace.in(space);
        if (!point) return tr("w = 0");
        if (role == Qt::ToolTipRole) return toQString(pointText(*point, 15));
        QString text;
        for (int axis = 0; axis < (space == Space::Clip || point->w() != 1 ? 4 : 3); ++axis) {
            text += (axis > 0 ? " " : "") +
                    toQString(cellText((*point)[axis])).rightJustified(space == Space::Device && axis < 2 ? 6 : 5);
        }
        return text;
    }

private:
    std::span<const Vec3> vertices() const {
        const Object* object = document_.snapshot().selectedObject();
        return object == nullptr ? std::span<const Vec3>() : object->mesh->vertices();
    }

    const Document& document_;
    int count_ = 0;
};

VertexTable::VertexTable(Document& document, QWidget* parent)
    : QTableView(parent), document_(document), rows_(new Rows(document, this)) {
    setAccessibleName(tr("Vertex table"));
    setModel(rows_);
    setFont(numberFont(11));
    horizontalHeader()->setFont(textFont(12));
    horizontalHeader()->setDefaultAlignment(Qt::AlignCenter);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(30);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(19);
    verticalHeader()->setDefaultSectionSize(19);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setFrameShape(NoFrame);
    setWordWrap(false);
    setAlternatingRowColors(true);
    connect(&document, &Document::changed, this, &VertexTable::refresh);
    connect(verticalScrollBar(), &QScrollBar::valueChanged, this, &VertexTable::widenColumns);
}

/// Columns only grow, so that they hold still while a slider moves.
void VertexTable::widenColumns() {
    for (int column = 0; column < verdictColumn; ++column) {
        const int needed = std::max(sizeHintForColumn(column) + 6, horizontalHeader()->sectionSizeHint(column));
        if (needed > columnWidth(column)) setColumnWidth(column, needed);
    }
}

void VertexTable::showEvent(QShowEvent* event) {
    QTableView::showEvent(event);
    for (int column = 0; column < verdictColumn; ++column) setColumnWidth(column, 0);
    refresh();
    QTimer::singleShot(0, this, [this] { scrollTo(currentIndex(), PositionAtCenter); }); // once it has its size
}

void VertexTable::refresh() {
    if (isHidden()) return;
    const QScopedValueRollback guard(refreshing_, true);
    rows_->recount();
    const auto vertex = document_.display().followed.vertex;
    const int row = vertex ? static_cast<int>(*vertex) : -1;
    if (row != currentIndex().row()) setCurrentIndex(rows_->index(row, 0));
    widenColumns();
    viewport()->update();
}

void VertexTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (refreshing_ || !current.isValid()) return;
    document_.changeDisplay([&](Display& display) {
        display.followed = {display.followed.object, static_cast<Index>(current.row())};
    });
}

} // namespace sixspaces
