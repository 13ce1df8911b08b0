// Hiding pictures and numbers for a class to predict, and highlighting numbers.
//
// A number's address is "clip", "clip.w", "P", "P[3]", "P[][2]" or "P[3][2]", with rows and columns as for column
// vectors. "ndc:clip" is only on that card. A term without a name goes by its place, as in "triangles:0[2][3]".
#pragma once

#include "core/cards/card.h"

namespace sixspaces {

/// "ndc:picture"
std::string pictureAddress(CardId card);

/// All that take in a cell: its own first, and its whole term's last. Empty for a sign such as "=".
std::vector<std::string> addressesOf(const Equation& equation, CardId card, const Cell& cell);

/// The address of the point or table that an equation arrives at.
std::optional<std::string> resultAddress(const Equation& equation, CardId card);

/// Throws InputError for one that could never match.
void checkAddress(std::string_view address);

void applyCovers(CardText& text, const Display& display, CardId card);

/// Takes away whichever of the display's covers hide this cell.
void uncover(Display& display, const Equation& equation, CardId card, const Cell& cell);

} // namespace sixspaces
