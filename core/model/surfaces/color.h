// A Color is sRGB with straight alpha. `colors` is the one table that the view, the trees and the plots share.
#pragma once

#include <cstdint>

namespace sweepscope {

struct Color {
    std::uint8_t r = 255;
    std::uint8_t g = 255;
    std::uint8_t b = 255;
    std::uint8_t a = 255;

    /// From 0xRRGGBB.
    static constexpr Color rgb(std::uint32_t bits) {
        return {static_cast<std::uint8_t>(bits >> 16), static_cast<std::uint8_t>(bits >> 8),
                static_cast<std::uint8_t>(bits)};
    }
    /// The same hue with an opacity from 0 to 1.
    constexpr Color faded(float opacity) const { return {r, g, b, static_cast<std::uint8_t>(opacity * 255)}; }

    bool operator==(const Color&) const = default;
};

namespace colors {

// The results of a sweep, from Okabe and Ito's palette, which stays distinct under every common colour blindness.
inline constexpr Color ok = Color::rgb(0x009E73);
inline constexpr Color adjusted = Color::rgb(0x56B4E9);
inline constexpr Color slid = Color::rgb(0xF0E442);
inline constexpr Color collided = Color::rgb(0xD55E00);

inline constexpr Color selection = Color::rgb(0xFFB638);
inline constexpr Color mover = Color::rgb(0xF2F5FA);
/// Where a mover asked to go, and where the server says that it is.
inline constexpr Color wanted = Color::rgb(0xAEB6C2);
/// The second of two runs: another engine's answer, or other rules.
inline constexpr Color other_run = Color::rgb(0xCC79A7);
inline constexpr Color contact_plane = Color::rgb(0x5FE0D0);
inline constexpr Color normal = Color::rgb(0xFFFFFF);
inline constexpr Color searched_cell = Color::rgb(0x3D8BFF);
inline constexpr Color registered_cell = Color::rgb(0xE69F00);
inline constexpr Color portal = Color::rgb(0xB98CFF);
inline constexpr Color round_shape = Color::rgb(0x7FD4FF);
inline constexpr Color problem = Color::rgb(0xFF4D6A);

// Collision polygons by what owns them, and by their slope.
inline constexpr Color terrain = Color::rgb(0x7E9A78);
inline constexpr Color room = Color::rgb(0xB9BEC8);
inline constexpr Color shell = Color::rgb(0xD2B48C);
inline constexpr Color fixture = Color::rgb(0x8FA9CC);
inline constexpr Color spawn = Color::rgb(0xC9A0C0);
inline constexpr Color walkable = Color::rgb(0x5FB3A0);
inline constexpr Color too_steep = Color::rgb(0xE69F00);
inline constexpr Color wall = Color::rgb(0x9AA0AA);
inline constexpr Color water = Color::rgb(0x2E8BFF);
/// Where drawn and collision geometry disagree.
inline constexpr Color collides_unseen = Color::rgb(0xFF6A2B);
inline constexpr Color seen_only = Color::rgb(0x3FA7F5);

inline constexpr Color axis_x = Color::rgb(0xF0625D);
inline constexpr Color axis_y = Color::rgb(0x7BD160);
inline constexpr Color axis_z = Color::rgb(0x5A9BFF);

inline constexpr Color text = Color::rgb(0xE6E9EE);
inline constexpr Color quiet_text = Color::rgb(0xA3ABB8);
inline constexpr Color background = Color::rgb(0x1B1F26);

} // namespace colors

} // namespace sweepscope
