#include "core/tools/captures/line_reader.h"

#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/text.h"

#include <utility>

namespace sweepscope::captures {
namespace {

constexpr std::size_t head_size = 4096;
constexpr std::size_t block_size = 64U << 10;

void append_from(std::ifstream& file, std::uint64_t offset, std::size_t count, std::string& bytes) {
    const std::size_t before = bytes.size();
    bytes.resize(before + count);
    file.clear();
    file.seekg(static_cast<std::streamoff>(offset));
    bytes.resize(before + file.read(&bytes[before], static_cast<std::streamsize>(count)).gcount());
}

} // namespace

LineReader::LineReader(const std::filesystem::path& path, const LinePlace& from)
    : name_(to_utf8(path)), position_(from) {
    std::error_code error;
    const auto status = std::filesystem::status(path, error);
    if (!error && !is_regular_file(status)) {
        fail("{}: is a {}, not a file", name_, is_directory(status) ? "folder" : "pipe or a device");
    }
    file_size_ = std::filesystem::file_size(path, error);
    file_.open(path, std::ios::binary);
    if (error || !file_) {
        fail("{}: {}", name_, error ? error.message() : "cannot be opened");
    }
    append_from(file_, 0, head_size, head_);
    if (head_.find('\n') == std::string::npos &&
        head_.find('\r') < head_.size() - std::min<std::size_t>(head_.size(), 3)) {
        newline_ = "\r"; // unless it is the very end, where a line feed may be about to follow
    }
    if (head_.starts_with("\xFF\xFE") || head_.starts_with("\xFE\xFF")) {
        utf16_mark_ = head_.substr(0, 2);
        newline_.insert(head_.starts_with('\xFF') ? 1 : 0, 1, '\0');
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
        append_from(file_, place.offset, std::max<std::size_t>(place.size, block_size), buffer_);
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
    append_from(file_, position_.offset + before, block_size, buffer_);
    return buffer_.size() > before;
}

std::string LineReader::decode(std::string_view bytes) const {
    return decode_text(std::string(utf16_mark_).append(bytes));
}

} // namespace sweepscope::captures
