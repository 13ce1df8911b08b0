// The six spaces in a row, with the step between each pair. Choosing one makes it the current space.
#pragma once

#include <QWidget>

#include "ui/document/document.h"

namespace sixspaces {

class PipelineStrip : public QWidget {
    Q_OBJECT

public:
    explicit PipelineStrip(Document& document, QWidget* parent = nullptr);
};

} // namespace sixspaces
