#include "core/tools/captures/line_reader.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <utility>

namespace sweepscope::captures {
namespace {

constexpr std::size_t head_size = 4096;
constexpr std::size_t block_size = 64U << 10;

} // namespace

void Line::require_whole() const {
    if (too_long) {
        fail("is longer than the limit of {} MB", line_size_limit >> 20);
    }
}

LineReader::LineReader(const CaptureFile& file, const LinePlace& from)
    : name_(to_utf8(file.path)), bytes_(file), position_(from) {
    const std::string head = bytes_.read(0, head_size);
    if (head.find('\n') == std::string::npos && head.find('\r') < head.size() - std::min<std::size_t>(head.size(), 3)) {
        newline_ = "\r"; // unless it is the very end, where a line feed may be about to follow
    }
    if (head.starts_with("\xFF\xFE") || head.starts_with("\xFE\xFF")) {
        utf16_mark_ = head.substr(0, 2);
        newline_.insert(head.starts_with('\xFF') ? 1 : 0, 1, '\0');
        position_.offset = std::max<std::uint64_t>(position_.offset, utf16_mark_.size());
    }
}

std::optional<Line> LineReader::next() {
    Line line{position_};
    std::size_t end = find_newline(used_);
    while (end == std::string::npos) {
        std::size_t searched = (buffer_.size() - used_) / newline_.size() * newline_.size();
        if (searched > line_size_limit) {
            line.too_long = true;
            position_.offset += searched;
            used_ += std::exchange(searched, 0);
        }
        if (!refill()) {
            break;
        }
        end = find_newline(searched);
    }

    line.finished = end != std::string::npos;
    const std::size_t size = (line.finished ? end : buffer_.size()) - used_;
    if (size == 0 && !line.finished && !line.too_long) {
        return std::nullopt;
    }
    if (position_.number > line_count_limit) {
        fail("{}: has more than the limit of {} lines", name_, line_count_limit);
    }
    if (!line.too_long && size > 0) {
        line.place.size = static_cast<std::uint32_t>(size);
        line.text = decode(std::string_view(buffer_).substr(used_, size));
    }
    const std::size_t taken = size + (line.finished ? newline_.size() : 0);
    used_ += taken;
    position_.offset += taken;
    position_.number += line.finished ? 1 : 0;
    return line;
}

std::string LineReader::read(const LinePlace& place) {
    // The buffer starts at the position. Lines are mostly asked for in order, so it often has the next one.
    if (place.offset < position_.offset || place.offset + place.size > position_.offset + buffer_.size()) {
        position_ = place;
        buffer_.clear();
        bytes_.append(place.offset, std::max<std::size_t>(place.size, block_size), buffer_);
    }
    return decode(std::string_view(buffer_).substr(place.offset - position_.offset, place.size));
}

std::size_t LineReader::find_newline(std::size_t from) const {
    std::size_t found = buffer_.find(newline_, from);
    while (found != std::string::npos && found % newline_.size() != 0) {
        found = buffer_.find(newline_, found + 1);
    }
    return found;
}

bool LineReader::refill() {
    buffer_.erase(0, std::exchange(used_, 0));
    const std::size_t before = buffer_.size();
    bytes_.append(position_.offset + before, block_size, buffer_);
    return buffer_.size() > before;
}

std::string LineReader::decode(std::string_view bytes) const {
    return decode_text(std::string(utf16_mark_).append(bytes));
}

} // namespace sweepscope::captures
