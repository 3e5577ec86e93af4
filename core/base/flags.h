// Flags<Enum> is a set of the bits that one enumeration names.
#pragma once

#include <cstdint>
#include <initializer_list>

namespace sweepscope {

template <class Enum>
class Flags {
public:
    constexpr Flags() = default;
    constexpr Flags(std::initializer_list<Enum> flags) {
        for (const Enum flag : flags) {
            set(flag);
        }
    }
    /// Bits that the enumeration does not name are kept.
    static constexpr Flags from_bits(std::uint32_t bits) {
        Flags flags;
        flags.bits_ = bits;
        return flags;
    }

    constexpr std::uint32_t bits() const { return bits_; }
    constexpr bool has(Enum flag) const { return (bits_ & static_cast<std::uint32_t>(flag)) != 0; }
    constexpr bool has_all(Flags flags) const { return (bits_ & flags.bits_) == flags.bits_; }
    constexpr bool has_any(Flags flags) const { return (bits_ & flags.bits_) != 0; }

    constexpr void set(Enum flag, bool on = true) {
        const auto bit = static_cast<std::uint32_t>(flag);
        bits_ = on ? bits_ | bit : bits_ & ~bit;
    }
    constexpr void clear(Enum flag) { set(flag, false); }

    friend constexpr Flags operator|(Flags a, Flags b) { return from_bits(a.bits_ | b.bits_); }
    bool operator==(const Flags&) const = default;

private:
    std::uint32_t bits_ = 0;
};

} // namespace sweepscope
