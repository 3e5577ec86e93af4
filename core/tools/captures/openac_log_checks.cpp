#include "core/tools/captures/openac_log_checks.h"

#include "core/engine/motion/stage.h"
#include "core/engine/world/locate.h"
#include "core/formats/openac/resolve_sweep.h"
#include "core/tools/explain/phrases.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

using explain::say;
using explain::Sentence;

Agreement agreement_of(bool agrees) {
    return agrees ? Agreement::Matches : Agreement::Differs;
}

// OpenAC sweeps the camera as it does a body: by a point one radius below the centre of its sphere.
Mover logged_camera_mover() {
    Mover camera = viewer_mover(human_mover());
    camera.spheres[0].center.z = camera.spheres[0].radius;
    return camera;
}

class LogChecker {
public:
    explicit LogChecker(const RecordContext& context)
        : runner_(context.runner), surroundings_(context.world.surroundings(std::nullopt)),
          tolerance_(std::max<double>(log_rounding, context.world.options().tolerance)) {}

    Record operator()(const formats::LoggedResolve& line) {
        const Position from = local_position(line.cell, line.start);
        const Vec3 offset = line.start - from.frame.origin;
        SweepRequest request{human_mover(), from, {line.cell, Frame(line.target - offset)}};
        if (line.grounded) {
            request = standing_request(runner_.sweeper(), objects_at(from), request.mover, request.from, request.to);
        }
        Record record{{{request, surroundings_, logged_answer(line, offset), {"mover", "human"}}}};
        if (line.may_be_camera) {
            request.mover = logged_camera_mover();
            record.readings.insert(record.readings.begin(),
                                   {request, surroundings_, record.readings[0].answer, {"mover", "camera"}});
        }
        if (!line.end || !line.end_cell) {
            record.doubt = fmt::format("the line has no {}; if the log is wrapped, save it with each line whole",
                                       line.end ? "cell= after its out=" : "out=");
        }
        return record;
    }

    Record operator()(const formats::LoggedCamera& line) {
        constexpr Vec3 pivot_offset{0, 0, 1.5f};
        const Position player = local_position(line.root, line.player);
        const Position pivot{line.root, Frame(player.frame.origin + pivot_offset)};
        const Position eye{line.root, Frame(player.frame.origin + (line.eye - line.player))};
        const Mover viewer = viewer_mover(human_mover());
        DynamicObjects objects = objects_at(player);
        const CameraView seen = update_viewer({runner_.sweeper(), objects}, {}, viewer, player, pivot, eye);

        OwnVerdict verdict{.agreement = agreement_of(seen.pulled_in <= tolerance_),
                           .function = "update_viewer",
                           .topic = "the logged eye is where the camera would have been pulled in",
                           .camera = FreeCamera{pivot, eye}};
        const std::string engine = explain::rules_name(runner_.view().rules());
        verdict.sentence =
            verdict.agreement == Agreement::Matches
                ? fmt::format("The camera of {} reaches the logged eye at ({}).", engine,
                              format_vector(eye.frame.origin))
                : fmt::format("The camera of {} would not be at the logged eye ({}): it is pulled in by {} m, to ({}).",
                              engine, format_vector(eye.frame.origin), format_number(seen.pulled_in),
                              format_vector(seen.eye.origin_in(line.root.landblock())));
        const formats::RecordedAnswer logged{.origin = eye.frame.origin, .landblock = eye.cell.landblock()};
        return {{{SweepRequest{viewer, pivot, eye}, surroundings_, logged}}, verdict};
    }

    Record operator()(const formats::LoggedShapes& line) const {
        return {.verdict = check_shapes(runner_.view().world(), runner_.view().rules(), line)};
    }

    Record operator()(const formats::LoggedCell& line) {
        Position position = local_position(line.seed, line.position);
        // Where two cells hold the point, the one that was picked is as good as the other.
        if (runner_.view().cell(line.cell)) {
            position = {line.cell, Frame(position.origin_in(line.cell.landblock()))};
        }
        const std::optional<Position> found = locate(runner_.view(), position);
        return {.verdict = OwnVerdict{
                    .agreement = agreement_of(found && found->cell == line.cell),
                    .sentence = say("The log has a mover at ({}) in {}. A human's foot sphere there is in {}.",
                                    format_vector(position.frame.origin), explain::link(line.cell),
                                    found ? explain::link(found->cell) : Sentence("no cell")),
                    .function = "build_cell_array",
                    .topic = "the logged cell does not hold the centre of the foot sphere",
                    .subject = Element::of(position.cell)}};
    }

    Record operator()(const formats::LoggedPolygon& line) const {
        const EnvCell* cell = runner_.view().env_cell(line.cell);
        if (!cell) {
            fail("the world has no indoor cell {}", line.cell);
        }
        OwnVerdict verdict{Agreement::Differs,
                           say("Cell {} has no physics polygon {}.", explain::link(line.cell), std::to_string(line.id)),
                           "bsp_find_collisions", "a logged polygon is not the one in the dats"};
        if (const Polygon* polygon = cell->shape->physics.find_polygon(line.id)) {
            const auto close = [this](const Vec3& a, const Vec3& b) { return length(a - b) <= tolerance_; };
            const bool same = std::ranges::equal(polygon->corners(), line.corners, close);
            verdict.agreement = agreement_of(same);
            verdict.subject = Element::of(line.cell).member(ElementKind::PhysicsPolygon, line.id);
            verdict.sentence = say("The logged corners {} those of {}.", same ? "are" : "are not",
                                   Sentence(describe(verdict.subject), verdict.subject));
        }
        return {.verdict = verdict};
    }

private:
    Position local_position(CellId cell, const Vec3& client_point) const {
        if (!runner_.view().cell(cell)) {
            fail("the world has no cell {}", cell);
        }
        return {cell, Frame(client_point - formats::client_offset(runner_.view(), cell, client_point))};
    }

    const DynamicObjects& objects_at(const Position& place) const {
        return runner_.objects(surroundings_, place.cell.landblock());
    }

    formats::RecordedAnswer logged_answer(const formats::LoggedResolve& line, const Vec3& offset) const {
        formats::RecordedAnswer answer{.cell = line.end_cell, .tolerance = tolerance_};
        if (line.end) {
            const CellId cell = line.end_cell && *line.end_cell ? *line.end_cell : line.cell;
            answer.origin = *line.end - offset - block_offset(line.cell, cell);
            answer.landblock = cell.landblock();
            answer.may_be_failure = cell == line.cell && !line.normal && *line.end == line.start;
        }
        if (line.hit.has_value()) {
            answer.collision_normal.emplace(line.normal);
        }
        return answer;
    }

    RequestRunner& runner_;
    Surroundings surroundings_;
    double tolerance_;
};

} // namespace

Record record_of(const formats::LogLine& line, const RecordContext& context) {
    return std::visit(LogChecker(context), line);
}

} // namespace sweepscope::captures
