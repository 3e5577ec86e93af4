#include "core/tools/captures/capture_format.h"

#include <algorithm>

namespace sweepscope::captures {

// The table: a declaration, and a place in the order in which formats are asked.
extern const CaptureFormat tick_format;
extern const CaptureFormat query_format;
extern const CaptureFormat openac_capture_format;
extern const CaptureFormat openac_log_format;
extern const CaptureFormat ace_log_format;
extern const CaptureFormat packet_format;

std::span<const CaptureFormat* const> capture_formats() {
    static constexpr std::array all{&tick_format,       &query_format,   &openac_capture_format,
                                    &openac_log_format, &ace_log_format, &packet_format};
    return all;
}

namespace {

const CaptureFormat* format_of_line(std::string_view line) {
    const std::string lower = to_lower(line);
    const auto found = std::ranges::find_if(capture_formats(), [&lower](const CaptureFormat* format) {
        return format->recognises_line && format->recognises_line(lower);
    });
    return found == capture_formats().end() ? nullptr : *found;
}

} // namespace

const CaptureFormat* find_format(const CaptureFile& file, Progress& progress) {
    CaptureBytes bytes(file);
    const std::string start = bytes.read(0, 64);
    for (const CaptureFormat* format : capture_formats()) {
        if (format->recognises_start && format->recognises_start(start)) {
            return format;
        }
    }
    progress.start(bytes.size());
    LineReader lines(file);
    while (const std::optional<Line> line = lines.next()) {
        // Sweepscope's own files can quote a record, in a description for instance.
        if (line->text.find(R"("sweepscope-)") != std::string::npos &&
            line->text.find(R"("format")") != std::string::npos) {
            return nullptr;
        }
        if (const CaptureFormat* format = format_of_line(line->text)) {
            return format;
        }
        progress.advance(line->place.size);
    }
    return nullptr;
}

const CaptureFormat* format_of(std::string_view head) {
    Progress unwatched;
    return find_format(pasted_capture(std::string(head)), unwatched);
}

} // namespace sweepscope::captures
