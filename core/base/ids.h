// The game's ids, each a distinct type. All of them print as "0x" and eight upper-case hex digits.
#pragma once

#include <fmt/format.h>

#include <compare>
#include <cstdint>
#include <functional>

namespace sweepscope {

/// A record of a dat. In the portal dat the top byte gives its type. 0 is "none".
struct DatId {
    std::uint32_t value = 0;

    constexpr std::uint8_t type() const { return static_cast<std::uint8_t>(value >> 24); }
    constexpr explicit operator bool() const { return value != 0; }
    auto operator<=>(const DatId&) const = default;
};

/// A server object's guid. Statics from the dats have 0.
struct ObjectId {
    std::uint32_t value = 0;

    constexpr explicit operator bool() const { return value != 0; }
    auto operator<=>(const ObjectId&) const = default;
};

/// 0xXXYY: the landblock XX to the east and YY to the north. It prints as 0xXXYYFFFF.
struct LandblockId {
    std::uint16_t value = 0;

    static constexpr LandblockId at(int x, int y) { return {static_cast<std::uint16_t>(x << 8 | y)}; }
    constexpr int x() const { return value >> 8; }
    constexpr int y() const { return value & 0xFF; }
    constexpr DatId terrain_record() const { return {std::uint32_t{value} << 16 | 0xFFFF}; }
    constexpr DatId info_record() const { return {std::uint32_t{value} << 16 | 0xFFFE}; }
    auto operator<=>(const LandblockId&) const = default;
};

/// 0xXXYYCCCC: land cell 0x0001 to 0x0040, or EnvCell 0x0100 to 0xFFFD, of landblock 0xXXYY. 0 is "no cell".
struct CellId {
    std::uint32_t value = 0;

    static constexpr std::uint16_t first_env_cell = 0x0100;
    static constexpr std::uint16_t last_env_cell = 0xFFFD;

    static constexpr CellId in(LandblockId landblock, std::uint32_t number) {
        return {std::uint32_t{landblock.value} << 16 | number};
    }
    constexpr LandblockId landblock() const { return {static_cast<std::uint16_t>(value >> 16)}; }
    constexpr std::uint16_t number() const { return static_cast<std::uint16_t>(value); }
    constexpr bool is_indoors() const { return number() >= first_env_cell; }
    constexpr bool is_land_cell() const { return number() >= 1 && number() <= 0x40; }
    constexpr bool is_env_cell() const { return is_indoors() && number() <= last_env_cell; }
    /// A land cell, an EnvCell, or 0xFFFF for the landblock as a whole.
    constexpr bool is_valid() const { return is_land_cell() || is_env_cell() || number() == 0xFFFF; }
    constexpr DatId record() const { return {value}; }
    constexpr explicit operator bool() const { return value != 0; }
    auto operator<=>(const CellId&) const = default;
};

template <class T>
concept GameId =
    std::same_as<T, DatId> || std::same_as<T, ObjectId> || std::same_as<T, LandblockId> || std::same_as<T, CellId>;

inline std::string to_hex(std::uint32_t value) {
    return fmt::format("0x{:08X}", value);
}

template <GameId Id>
std::string to_string(Id id) {
    if constexpr (std::same_as<Id, LandblockId>) {
        return to_hex(id.terrain_record().value);
    } else {
        return to_hex(id.value);
    }
}

} // namespace sweepscope

template <sweepscope::GameId Id>
struct fmt::formatter<Id> : fmt::formatter<fmt::string_view> {
    auto format(Id id, fmt::format_context& context) const {
        return fmt::formatter<fmt::string_view>::format(sweepscope::to_string(id), context);
    }
};

template <sweepscope::GameId Id>
struct std::hash<Id> {
    std::size_t operator()(Id id) const noexcept { return id.value; }
};
