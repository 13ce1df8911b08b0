#include "ui/render/theme.h"

#include <array>

namespace sixspaces {
namespace {

QFont fontOf(const QStringList& families, QFont::StyleHint hint, int pixelSize, QFont::Weight weight) {
    QFont font(families);
    font.setStyleHint(hint);
    font.setPixelSize(pixelSize);
    font.setWeight(weight);
    // Unhinted widths stay true under any zoom, and grey smoothing stays true on any background.
    font.setHintingPreference(QFont::PreferVerticalHinting);
    // Shaping would swap in other forms of − and =, which text copied from a PDF then loses.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(QFont::NoSubpixelAntialias | QFont::PreferNoShaping));
    return font;
}

} // namespace

QColor Theme::colour(Ink ink) const {
    constexpr std::array<std::array<QRgb, 2>, 17> lightAndDark{{
        {0x1d222b, 0xeceff4}, // Text
        {0x5a6578, 0xa6b0c0}, // Muted
        {0x8e97a6, 0x737d8e}, // Faint
        {0xe0e4eb, 0x323946}, // Grid
        {0xffffff, 0x1e232c}, // Paper
        {0xf6f8fb, 0x252b36}, // Surface
        {0x2a3140, 0x10131a}, // Outline
        {0x4f5d78, 0xa3b1ca}, // Volume
        {0xbf4f00, 0xff9150}, // X
        {0x007f5c, 0x35cf9f}, // Y
        {0x0068a6, 0x62b8f5}, // Z
        {0x7a45b8, 0xc4a0f5}, // W
        {0xa36a00, 0xf2b632}, // Near
        {0x0f78ba, 0x56b4e9}, // Far
        {0xc8166e, 0xff74b6}, // Followed
        {0x007f5c, 0x35cf9f}, // Good
        {0xc4281c, 0xff8578}, // Bad
    }};
    if (bold && ink == Ink::Faint) return toned(dark ? 0x8791a2 : 0x6a7382);
    return toned(lightAndDark[static_cast<std::size_t>(ink)][dark ? 1 : 0]);
}

QColor Theme::colour(const Pen& pen) const {
    QColor result = colour(pen.ink);
    if (pen.colour) result = dark ? toQColor(*pen.colour).lighter(115) : toQColor(*pen.colour).darker(130);
    result.setAlphaF(pen.opacity);
    return toned(result);
}

QColor Theme::toned(const QColor& colour) const {
    const int level = qGray(colour.rgb());
    return grey ? QColor(level, level, level, colour.alpha()) : colour;
}

QColor toQColor(Colour colour) {
    return {static_cast<QRgb>(colour.rgb)};
}

QFont textFont(int pixelSize, QFont::Weight weight) {
    return fontOf({"Inter", "Segoe UI", "Helvetica Neue", "DejaVu Sans"}, QFont::SansSerif, pixelSize, weight);
}

QFont numberFont(int pixelSize) {
    return fontOf({"JetBrains Mono", "Consolas", "Menlo", "DejaVu Sans Mono"}, QFont::Monospace, pixelSize,
                  QFont::Normal);
}

} // namespace sixspaces
