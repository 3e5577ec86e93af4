// A WireReader takes little-endian values off a packet. Reading past the end gives zeros and spoils it, since most of
// what a network carries is not the game's, and is no error.
#pragma once

#include <cstdint>
#include <cstring>
#include <string_view>

namespace sweepscope::packets {

class WireReader {
public:
    explicit WireReader(std::string_view bytes) : bytes_(bytes) {}

    std::string_view take(std::uint64_t size) {
        if (size > remaining()) {
            spoil();
            return {};
        }
        const std::string_view taken = bytes_.substr(position_, size);
        position_ += size;
        return taken;
    }
    template <class Value>
    Value read() {
        Value value{};
        if (const std::string_view taken = take(sizeof value); !taken.empty()) {
            std::memcpy(&value, taken.data(), sizeof value);
        }
        return value;
    }
    std::uint8_t u8() { return read<std::uint8_t>(); }
    std::uint16_t u16() { return read<std::uint16_t>(); }
    std::uint32_t u32() { return read<std::uint32_t>(); }
    void skip(std::uint64_t size) { take(size); }
    /// To a multiple of 4 from the start. A sender may leave off the padding at the very end.
    void align() { position_ = std::min(bytes_.size(), (position_ + 3) / 4 * 4); }

    void spoil() {
        spoiled_ = true;
        position_ = bytes_.size();
    }
    bool is_sound() const { return !spoiled_; }
    std::size_t remaining() const { return bytes_.size() - position_; }

private:
    std::string_view bytes_;
    std::size_t position_ = 0;
    bool spoiled_ = false;
};

} // namespace sweepscope::packets
