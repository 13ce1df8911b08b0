// Carries the Step layout by hand from model space to device space, and sets the speed at which it plays.
#pragma once

#include <QWidget>

#include "ui/document/morph_player.h"

namespace sixspaces {

class Scrubber : public QWidget {
    Q_OBJECT

public:
    Scrubber(Document& document, MorphPlayer& player, QWidget* parent = nullptr);
};

} // namespace sixspaces
