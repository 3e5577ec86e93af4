#include "core/formats/packets/mixed_pcapng.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <vector>

namespace sweepscope::packets {
namespace {

constexpr std::uint32_t section_block = 0x0A0D0D0A;
constexpr std::uint32_t interface_block = 1;
constexpr std::uint32_t simple_packet_block = 3;
constexpr std::uint32_t enhanced_packet_block = 6;
/// Its type, its length, and either its length again or a section's byte-order mark.
constexpr std::size_t least_block = 12;
constexpr std::size_t largest_block = std::size_t{16} << 20U;

struct CaptureInterface {
    int link_type = 0;
    std::uint64_t ticks_per_second = 1'000'000;
};

/// 0 if there are too many to count.
std::uint64_t ticks_of_resolution(std::uint32_t option) {
    const double ticks = std::pow((option & 0x80U) != 0 ? 2.0 : 10.0, option & 0x7FU);
    return ticks < 1e19 ? static_cast<std::uint64_t>(ticks) : 0;
}

class BlockWalk {
public:
    BlockWalk(const PacketFile& file, const FrameTaker& take) : unread_(file.contents), take_(take) {
        if (!unread_) {
            stream_.open(file.path, std::ios::binary);
        }
    }

    bool walk() {
        for (bool is_first = true; fill(0, least_block); is_first = false) {
            if (number_at(block_, 0, 4) == section_block) {
                is_big_endian_ = number_at(block_, 8, 4) == 0x1A2B3C4D;
                interfaces_.clear();
            } else if (is_first) {
                return false;
            }
            const std::size_t size = field(4);
            if (size < least_block || size > largest_block || size % 4 != 0) {
                return false;
            }
            if (!fill(least_block, size)) {
                break;
            }
            if (field(size - 4) != size || !take_block()) {
                return false;
            }
        }
        return unread_ || stream_.eof();
    }

private:
    /// Reads the block's bytes from `begin` to `end`. False if the file ends first.
    bool fill(std::size_t begin, std::size_t end) {
        block_.resize(end);
        if (!unread_) {
            return static_cast<bool>(stream_.read(&block_[begin], static_cast<std::streamsize>(end - begin)));
        }
        const std::size_t copied = unread_->copy(&block_[begin], end - begin);
        unread_->remove_prefix(copied);
        return copied == end - begin;
    }

    std::uint32_t field(std::size_t offset, std::size_t size = 4) const {
        std::uint32_t value = 0;
        for (std::size_t i = 0; i < size; ++i) {
            value = value << 8U | number_at(block_, offset + (is_big_endian_ ? i : size - 1 - i), 1);
        }
        return value;
    }

    bool take_block() {
        switch (field(0)) {
        case interface_block:
            return add_interface();
        case simple_packet_block: // it has no time, so it takes that of the frame before
            return block_.size() >= 16 && take_frame(0, 12, std::min<std::size_t>(field(8), block_.size() - 16));
        case enhanced_packet_block:
            if (field(8) < interfaces_.size()) {
                set_time(std::uint64_t{field(12)} << 32U | field(16), interfaces_[field(8)].ticks_per_second);
            }
            return take_frame(field(8), 28, field(20));
        default:
            return true;
        }
    }

    bool add_interface() {
        constexpr std::uint32_t resolution_option = 9;
        CaptureInterface added{static_cast<int>(field(8, 2))};
        for (std::size_t at = 16; at + 8 < block_.size(); at += 4 + (field(at + 2, 2) + 3) / 4 * 4) {
            if (field(at, 2) == resolution_option) {
                added.ticks_per_second = ticks_of_resolution(field(at + 4, 1));
            }
        }
        interfaces_.push_back(added);
        return added.ticks_per_second != 0;
    }

    void set_time(std::uint64_t ticks, std::uint64_t per_second) {
        frame_.seconds = static_cast<std::int64_t>(ticks / per_second);
        frame_.fraction = static_cast<double>(ticks % per_second) / static_cast<double>(per_second);
    }

    bool take_frame(std::size_t interface_index, std::size_t offset, std::uint64_t size) {
        if (interface_index >= interfaces_.size() || offset + size + 4 > block_.size()) {
            return false;
        }
        frame_.link_type = interfaces_[interface_index].link_type;
        frame_.bytes = std::string_view(block_).substr(offset, size);
        take_(frame_);
        return true;
    }

    std::optional<std::string_view> unread_;
    std::ifstream stream_;
    const FrameTaker& take_;
    std::string block_;
    bool is_big_endian_ = false;
    std::vector<CaptureInterface> interfaces_;
    LinkFrame frame_;
};

} // namespace

bool read_mixed_pcapng(const PacketFile& file, std::uint64_t skipped, Progress& progress, const FrameTaker& take) {
    std::uint64_t met = 0;
    const FrameTaker take_new = [&](const LinkFrame& frame) {
        const bool is_new = ++met > skipped;
        if (is_new) {
            take(frame);
        }
        progress.advance(is_new ? frame.bytes.size() : 0);
    };
    return BlockWalk(file, take_new).walk();
}

} // namespace sweepscope::packets
