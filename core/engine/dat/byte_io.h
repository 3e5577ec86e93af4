// ByteReader and ByteWriter have the same members, so that one function can describe a layout to both.
#pragma once

#include "core/base/error.h"

#include <bit>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace sweepscope::dat {

static_assert(std::endian::native == std::endian::little, "The dats' numbers are copied as they are stored");

class ByteReader {
public:
    static constexpr bool reading = true;
    /// The items of all a record's lists, and its BSP nodes. Pixels and text do not count.
    static constexpr std::size_t item_limit = 4'000'000;

    explicit ByteReader(std::string_view bytes) : bytes_(bytes) {}

    void raw(void* data, std::size_t size) {
        if (size > remaining()) {
            cut_short(size);
        }
        std::memcpy(data, bytes_.data() + position_, size);
        position_ += size;
    }
    void align() {
        std::uint32_t junk = 0;
        raw(&junk, (4 - position_ % 4) % 4);
    }
    /// Refuses a count that the rest of the record cannot hold, before anything is allocated for it.
    void expect(std::size_t count, std::size_t least_size, std::string_view what) const {
        if (count > remaining() / least_size) {
            refuse(fmt::format("{} {} do not fit in the {} bytes that remain", count, what, remaining()));
        }
    }
    /// An item takes far more memory than its bytes do, and a compressed record has a thousand bytes for one.
    void count_items(std::size_t count) {
        items_ += count;
        if (items_ > item_limit) {
            refuse(fmt::format("it has more than the limit of {} items", item_limit));
        }
    }
    void skip_rest() { position_ = bytes_.size(); }
    std::size_t remaining() const { return bytes_.size() - position_; }
    [[noreturn]] void refuse(std::string_view cause) const { fail("at byte {}: {}", position_, cause); }

private:
    [[noreturn]] void cut_short(std::size_t size) const;

    std::string_view bytes_;
    std::size_t position_ = 0;
    std::size_t items_ = 0;
};

class ByteWriter {
public:
    static constexpr bool reading = false;

    void raw(const void* data, std::size_t size);
    void align();
    void skip_rest() {}
    [[noreturn]] static void refuse(std::string_view cause) { fail("{}", cause); }

    std::string take() { return std::move(bytes_); }

private:
    std::string bytes_;
};

} // namespace sweepscope::dat
