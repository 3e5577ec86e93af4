// The window's look: dark, quiet and dense.
#pragma once

#include <QColor>
#include <QFont>

namespace sweepscope::ui::theme {

inline constexpr QColor window{0x2B, 0x2D, 0x31};
/// The background of lists, trees and plots.
inline constexpr QColor base{0x1E, 0x20, 0x23};
inline constexpr QColor grid{0x3C, 0x3F, 0x45};
inline constexpr QColor text{0xDC, 0xDE, 0xE2};
inline constexpr QColor dim_text{0x9A, 0x9F, 0xA8};
inline constexpr QColor disabled_text{0x66, 0x6A, 0x72};
inline constexpr QColor highlight{0x2F, 0x54, 0x82};
inline constexpr QColor link{0x7C, 0xB8, 0xFF};
/// A value that has just changed, and warnings.
inline constexpr QColor changed{0xF2, 0xC9, 0x5C};
inline constexpr QColor error{0xFF, 0x7B, 0x72};
inline constexpr QColor good{0x7E, 0xD3, 0x9B};

/// Sets the application's style, palette and font.
void apply();

/// For ids and numbers.
QFont fixed_font();

} // namespace sweepscope::ui::theme
