// The lines that OpenAC's probes print into its log. Lines with no known tag are not ours, and are passed over.
#include "core/base/error.h"
#include "core/base/overloaded.h"
#include "core/tools/captures/capture_format.h"
#include "core/tools/captures/openac_log_checks.h"

#include <map>

namespace sweepscope::captures {
namespace {

using formats::LoggedResolve;
using formats::LoggedShapes;
using formats::LogLine;

Entry log_entry(const LogLine& line) {
    const auto sweep = [](const LoggedResolve& resolve) {
        return Entry{.name = "a sweep",
                     .mover = resolve.entity,
                     .cell = resolve.cell,
                     .wanted = length(resolve.target - resolve.start),
                     .moved = resolve.end ? std::optional(length(*resolve.end - resolve.start)) : std::nullopt};
    };
    return std::visit(
        Overloaded{sweep,
                   [](const formats::LoggedCamera& camera) { return Entry{.name = "the camera", .cell = camera.root}; },
                   [](const LoggedShapes& shapes) { return Entry{.name = "shapes", .mover = shapes.entity}; },
                   [](const formats::LoggedCell& pick) { return Entry{.name = "a cell", .cell = pick.cell}; },
                   [](const formats::LoggedPolygon& face) { return Entry{.name = "a polygon", .cell = face.cell}; }},
        line);
}

class LogLister {
public:
    std::optional<Entry> read(const Line& line) {
        std::optional<LogLine> parsed = formats::parse_log_line(line.text);
        if (!parsed || merge_shapes(*parsed)) {
            return std::nullopt;
        }
        if (auto* sweep = std::get_if<LoggedResolve>(&*parsed)) {
            if (!line.finished && !lines.empty() && !sweep->hit.has_value()) {
                fail("it is cut short");
            }
            tell_body_from_camera(*sweep);
        }
        return log_entry(lines.emplace_back(std::move(*parsed)));
    }

    std::vector<LogLine> lines;

private:
    // An object's shapes are logged one after another. A note that comes again starts a new registration.
    bool merge_shapes(const LogLine& line) {
        const auto* next = std::get_if<LoggedShapes>(&line);
        auto* last = lines.empty() ? nullptr : std::get_if<LoggedShapes>(&lines.back());
        if (!next || !last || next->whole || last->whole || next->entity != last->entity ||
            next->model != last->model || next->note == last->note) {
            return false;
        }
        last->shapes.cylinders += next->shapes.cylinders;
        last->shapes.spheres += next->shapes.spheres;
        last->shapes.parts += next->shapes.parts;
        return true;
    }

    // The camera's lines bear its player's id, and look like a fall's. But a fall goes on from where the body was.
    void tell_body_from_camera(LoggedResolve& sweep) {
        const auto body = body_ends_.find(sweep.entity);
        if (body != body_ends_.end() && length(body->second - sweep.start) <= log_rounding) {
            sweep.may_be_camera = false;
        }
        if (!sweep.may_be_camera && sweep.end) {
            body_ends_[sweep.entity] = *sweep.end;
        }
    }

    std::map<ObjectId, Vec3> body_ends_;
};

void list_openac_log(Listing& listing, Progress& progress) {
    LogLister lister;
    list_lines(listing, progress, [&lister](const Line& line) { return lister.read(line); });
    listing.read_held = [lines = std::make_shared<const std::vector<LogLine>>(std::move(lister.lines))](
                            std::size_t index, const RecordContext& context) {
        return record_of((*lines)[index], context);
    };
}

} // namespace

extern const CaptureFormat openac_log_format{
    .patterns = "*.log *.txt", .recognises_line = formats::has_log_tag, .list_file = list_openac_log};

} // namespace sweepscope::captures
