#include "core/cards/covers.h"

#include <fmt/format.h>

#include <algorithm>
#include <regex>

#include "core/text/input_error.h"
#include "core/text/words.h"

namespace sixspaces {
namespace {

using Addresses = std::vector<std::string>;

const Addresses& matrixNames() {
    static const Addresses names{"M", "V", "P", "viewport", "MODELVIEW", "MVP", "P", "P"}; // by MatrixId
    return names;
}

bool isSign(const Term& term) {
    return term.cells.size() == 1 && !term.cells.front().value && term.ink == Ink::Muted;
}

/// Compare's cards show two scenes, whose points and matrices have the same names.
bool isOneOfTwoSides(CardId card) {
    return card >= CardId::PerspectiveVolume && card <= CardId::OtherDevice;
}

/// Those that mention the card come last.
Addresses everyAddress(const Equation& equation, CardId card, std::size_t termIndex, std::size_t index) {
    const Term& term = equation.terms[termIndex];
    if (isSign(term) || term.style == TermStyle::Sum) return {};
    if (term.style == TermStyle::Table && index < term.columns) return {}; // its heading
    std::size_t row = index / term.columns;
    std::size_t column = index % term.columns;
    if (term.transposed) std::swap(row, column);

    const bool isNamed = term.space || term.matrix;
    Addresses own;
    if (term.space) {
        const std::string name(keyOf(*term.space));
        own = {fmt::format("{}.{}", name, "xyzw"[term.cells.size() == 1 ? 3 : row]), name}; // a lone cell is w
    } else {
        const std::string name =
            term.matrix ? matrixNames()[static_cast<std::size_t>(*term.matrix)] : std::to_string(termIndex);
        own = {fmt::format("{}[{}][{}]", name, row, column), fmt::format("{}[{}]", name, row),
               fmt::format("{}[][{}]", name, column), name};
    }
    Addresses all = isNamed ? own : Addresses();
    for (const std::string& address : own) all.push_back(fmt::format("{}:{}", keyOf(card), address));
    return all;
}

Addresses everyAddress(const Equation& equation, CardId card, const Cell& cell) {
    for (std::size_t term = 0; term < equation.terms.size(); ++term) {
        const std::vector<Cell>& cells = equation.terms[term].cells;
        const auto found = std::ranges::find(cells, &cell, [](const Cell& it) { return &it; });
        if (found != cells.end()) return everyAddress(equation, card, term, found - cells.begin());
    }
    return {};
}

} // namespace

std::string pictureAddress(CardId card) {
    return std::string(keyOf(card)) + ":picture";
}

Addresses addressesOf(const Equation& equation, CardId card, const Cell& cell) {
    Addresses all = everyAddress(equation, card, cell);
    const auto mentionsCard = [](const std::string& address) { return address.find(':') != std::string::npos; };
    if (all.empty() || mentionsCard(all.front())) return all;
    std::erase_if(all, [&](const std::string& address) { return mentionsCard(address) != isOneOfTwoSides(card); });
    return all;
}

std::optional<std::string> resultAddress(const Equation& equation, CardId card) {
    auto result = std::ranges::find(equation.terms, Ink::Followed, &Term::ink);
    if (result == equation.terms.end() && !equation.terms.empty()) --result;
    if (result == equation.terms.end()) return std::nullopt;
    const Addresses addresses = addressesOf(equation, card, result->cells.back());
    return addresses.empty() ? std::nullopt : std::optional(addresses.back());
}

void checkAddress(std::string_view address) {
    static const std::regex form(R"((\w+:)?(\w+)(\.[xyzw]|\[\d+\]|\[\d*\]\[\d+\])?)");
    const std::string text(address);
    std::smatch parts;
    if (text.size() > 60 || !std::regex_match(text, parts, form))
        throw InputError(inQuotes(text) + " is not of the form clip, clip.w, P, P[3][2] or ndc:picture");

    Addresses known = matrixNames();
    for (const Space space : allSpaces) known.emplace_back(keyOf(space));
    if (parts[1].matched) {
        cardNamed(text.substr(0, text.find(':')));
        if (parts[2] == "picture" || parts.str(2).find_first_not_of("0123456789") == std::string::npos) return;
    }
    if (parts.str(3).find_first_of("456789") != std::string::npos)
        throw InputError(inQuotes(text) + " is outside the matrix, whose rows and columns run from 0 to 3");
    if (std::ranges::count(known, parts.str(2)) == 0) throw InputError(unknownName("name", parts.str(2), known));
}

void applyCovers(CardText& text, const Display& display, CardId card) {
    if (display.hidden.empty() && display.highlighted.empty()) return;
    Equation& equation = text.equation;
    bool anyHidden = false;
    for (std::size_t term = 0; term < equation.terms.size(); ++term) {
        for (std::size_t index = 0; index < equation.terms[term].cells.size(); ++index) {
            Cell& cell = equation.terms[term].cells[index];
            for (const std::string& address : everyAddress(equation, card, term, index)) {
                cell.marked = cell.marked || display.highlighted.contains(address);
                if (!display.hidden.contains(address)) continue;
                cell = {.text = "?", .hidden = true};
                anyHidden = true;
                break;
            }
        }
    }
    // Whatever is said in words, or worked out at length, would give the answer away.
    if (anyHidden || display.hidden.contains(pictureAddress(card))) text.subtitle.clear();
    if (!anyHidden) return;
    equation = withoutWorking(std::move(equation));
    equation.remark.reset();
    if (text.formula) text.formula->legend.clear();
}

void uncover(Display& display, const Equation& equation, CardId card, const Cell& cell) {
    for (const std::string& address : everyAddress(equation, card, cell)) display.hidden.erase(address);
}

} // namespace sixspaces
