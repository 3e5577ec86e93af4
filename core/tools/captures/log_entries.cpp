#include "core/base/files.h"
#include "core/tools/captures/log_check.h"

namespace sweepscope::captures {
namespace {

class LogBuilder {
public:
    explicit LogBuilder(std::string origin) : origin_(std::move(origin)) {}

    void add(std::uint32_t number, std::string_view text) {
        std::optional<formats::LogLine> line;
        try {
            line = formats::parse_log_line(text);
        } catch (const Error& error) {
            if (log_.bad_lines.size() < bad_line_limit) {
                log_.bad_lines.push_back({number, error.what()});
            }
            if (++bad_line_count_ > skipped_line_limit) {
                fail("{}: has more than the limit of {} bad lines; line {}: {}", origin_, skipped_line_limit, number,
                     error.what());
            }
        }
        if (!line || merge(*line)) {
            return;
        }
        if (log_.entries.size() == log_entry_limit) {
            fail("{}: has more than the limit of {} probe lines", origin_, log_entry_limit);
        }
        log_.entries.push_back({number, std::move(*line)});
    }

    Log take() { return std::move(log_); }

private:
    // An object's shapes are logged one after another. A note that comes again starts a new registration.
    bool merge(const formats::LogLine& line) {
        const auto* next = std::get_if<formats::LoggedShapes>(&line);
        auto* last = log_.entries.empty() ? nullptr : std::get_if<formats::LoggedShapes>(&log_.entries.back().line);
        if (!next || !last || next->whole || last->whole || next->entity != last->entity ||
            next->model != last->model || next->note == last->note) {
            return false;
        }
        last->shapes.cylinders += next->shapes.cylinders;
        last->shapes.spheres += next->shapes.spheres;
        last->shapes.parts += next->shapes.parts;
        return true;
    }

    std::string origin_;
    Log log_;
    std::size_t bad_line_count_ = 0;
};

} // namespace

Log parse_log(std::string_view text) {
    LogBuilder builder("the log");
    std::uint32_t number = 0;
    for (const std::string_view line : split(text, '\n')) {
        builder.add(++number, line);
    }
    return builder.take();
}

Log read_log(const std::filesystem::path& path) {
    LogBuilder builder(to_utf8(path));
    LineReader reader(path);
    while (const std::optional<Line> line = reader.next()) {
        builder.add(line->place.number, line->text);
    }
    return builder.take();
}

} // namespace sweepscope::captures
