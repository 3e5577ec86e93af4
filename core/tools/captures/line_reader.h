// A LineReader goes through a text file that may be huge and may still be growing, in UTF-8 or UTF-16.
#pragma once

#include "core/tools/captures/capture_file.h"

#include <optional>

namespace sweepscope::captures {

inline constexpr std::uint32_t line_size_limit = 16U << 20;
/// Blank ones included.
inline constexpr std::uint32_t line_count_limit = 50'000'000;

struct LinePlace {
    std::uint64_t offset = 0;
    /// In bytes of the file, without the newline.
    std::uint32_t size = 0;
    /// From 1.
    std::uint32_t number = 1;
};

struct Line {
    LinePlace place;
    /// As UTF-8. Empty if it is `too_long`.
    std::string text;
    bool too_long = false;
    /// It has its newline, so no more will be added to it.
    bool finished = false;

    /// Throws Error if it is too long.
    void require_whole() const;
};

class LineReader {
public:
    /// Throws Error if the file cannot be opened.
    explicit LineReader(const CaptureFile& file, const LinePlace& from = {});

    /// None at the end of the file. Throws Error past the limit on lines.
    std::optional<Line> next();
    /// Where next() goes on.
    const LinePlace& position() const { return position_; }

    /// A line that was found earlier. Not to be mixed with next().
    std::string read(const LinePlace& place);

    std::uint64_t file_size() const { return bytes_.size(); }

private:
    std::size_t find_newline(std::size_t from) const;
    bool refill();
    std::string decode(std::string_view bytes) const;

    std::string name_;
    CaptureBytes bytes_;
    std::string utf16_mark_; // empty for UTF-8
    std::string newline_ = "\n";
    std::string buffer_;
    std::size_t used_ = 0; // the bytes of the buffer that lie before the position
    LinePlace position_;
};

} // namespace sweepscope::captures
