#include "core/tools/captures/log_check.h"

#include "core/engine/motion/stage.h"
#include "core/engine/world/locate.h"
#include "core/model/scenario/edits.h"
#include "core/model/scenario/request_runner.h"
#include "core/tools/captures/capture_scenario.h"
#include "core/tools/captures/log_shapes.h"

#include <algorithm>

namespace sweepscope::captures {
namespace {

using explain::say;
using explain::Sentence;

// A log has two or three decimals, and a client's feet can rest 0.005 from retail's.
constexpr float log_rounding = 0.02f;
constexpr Vec3 camera_pivot{0, 0, 1.5f};

Agreement agreement_of(bool agrees) {
    return agrees ? Agreement::Matches : Agreement::Differs;
}

Sentence cell_link(CellId cell) {
    return {to_string(cell), Element::of(cell)};
}

class LogChecker {
public:
    explicit LogChecker(const Setting& setting)
        : setting_(&setting), runner_(setting.opened(), setting.options().rules),
          engine_(rules_label(runner_.view().rules())) {}

    LogCheck operator()(const formats::LoggedResolve& line) {
        const Position from = local_position(line.cell, line.start);
        const auto moved = [&](const Vec3& point) { return Frame(from.frame.origin + (point - line.start)); };
        const DynamicObjects& objects = objects_near(from);
        SweepRequest request{human_mover(), from, {line.cell, moved(line.target)}};
        if (line.grounded) {
            request = standing_request(runner_.sweeper(), objects, request.mover, request.from, request.to);
        }
        const SweepEnd own = outcome_of(runner_.sweeper().sweep(request, objects));

        LogCheck check;
        check.logged.normal = line.normal;
        if (line.end) {
            const CellId cell = line.end_cell ? line.end_cell : line.cell;
            check.logged.position = {cell, Frame(moved(*line.end).origin - block_offset(line.cell, cell))};
        }
        check.agreement = agreement_of(!line.end || (distance(*check.logged.position, *own.position) <= log_rounding &&
                                                     own.normal.has_value() == line.normal.has_value()));
        check.sentence = fmt::format("The logged sweep {}. With {}, a human {}. A log is rounded and does not give the "
                                     "mover's size, so this is not exact.",
                                     describe(check.logged, own), engine_, describe(own, check.logged));
        check.scenario = trial_scenario(*setting_, {request}, "Logged sweep");
        return check;
    }

    LogCheck operator()(const formats::LoggedCamera& line) {
        const Position player = local_position(line.root, line.player);
        const Position pivot{line.root, Frame(player.frame.origin + camera_pivot)};
        const Position eye{line.root, Frame(player.frame.origin + (line.eye - line.player))};
        DynamicObjects objects = objects_near(player);
        const CameraView seen =
            update_viewer({runner_.sweeper(), objects}, {}, viewer_mover(human_mover()), player, pivot, eye);

        LogCheck check{agreement_of(seen.pulled_in <= log_rounding)};
        check.logged = {eye, true, std::nullopt, false};
        check.sentence =
            check.agreement == Agreement::Matches
                ? fmt::format("The camera of {} reaches the logged eye at ({}).", engine_,
                              format_vector(eye.frame.origin))
                : fmt::format("The camera of {} would not be at the logged eye ({}): it is pulled in by {} m, to ({}).",
                              engine_, format_vector(eye.frame.origin), format_number(seen.pulled_in),
                              format_vector(seen.eye.origin_in(line.root.landblock())));
        Scenario& scenario = check.scenario.emplace(setting_->empty_scenario({}));
        scenario.name = "Logged camera";
        scenario.probes.push_back({unused_id(scenario, IdRange::Probe), scenario.name, FreeCamera{pivot, eye}});
        return check;
    }

    LogCheck operator()(const formats::LoggedShapes& line) const { return check_shapes(*setting_, line); }

    LogCheck operator()(const formats::LoggedCell& line) {
        const Position position = local_position(line.cell, line.position);
        const std::optional<Position> found = locate(runner_.view(), position);
        LogCheck check{agreement_of(found && found->cell == line.cell)};
        check.subject = Element::of(line.cell);
        check.logged = {position, true, std::nullopt, false};
        check.sentence = say("The log has a mover at ({}) in {}. A human's foot sphere there is in {}.",
                             format_vector(position.frame.origin), cell_link(line.cell),
                             found ? cell_link(found->cell) : Sentence("no cell"));
        return check;
    }

    LogCheck operator()(const formats::LoggedPolygon& line) {
        const EnvCell* cell = runner_.view().env_cell(line.cell);
        if (!cell) {
            fail("the world has no indoor cell {}", line.cell);
        }
        const Polygon* polygon = cell->shape->physics.find_polygon(line.id);
        if (!polygon) {
            return {Agreement::Differs,
                    say("Cell {} has no physics polygon {}.", cell_link(line.cell), std::to_string(line.id))};
        }
        const auto close = [](const Vec3& a, const Vec3& b) { return length(a - b) <= log_rounding; };
        LogCheck check{agreement_of(std::ranges::equal(polygon->corners(), line.corners, close))};
        check.subject = Element::of(line.cell).member(ElementKind::PhysicsPolygon, line.id);
        check.sentence =
            say("The logged corners {} those of {}.", check.agreement == Agreement::Matches ? "are" : "are not",
                Sentence(describe(check.subject), check.subject));
        return check;
    }

private:
    const DynamicObjects& objects_near(const Position& position) {
        const Cast& cast = *runner_.cast(setting_->surroundings({}), position.cell.landblock());
        cast.require_stated_spawns();
        return cast.objects;
    }

    Position local_position(CellId cell, const Vec3& client_point) {
        if (!runner_.view().cell(cell)) {
            fail("the world has no cell {}", cell);
        }
        return {cell, Frame(client_point - formats::client_offset(runner_.view(), cell, client_point))};
    }

    const Setting* setting_;
    RequestRunner runner_;
    std::string engine_;
};

} // namespace

LogCheck check_log_line(const Setting& setting, const formats::LogLine& line) {
    try {
        LogCheck check = std::visit(LogChecker(setting), line);
        if (check.scenario) {
            check.scenario->description = check.sentence.text();
        }
        return check;
    } catch (const Error& error) {
        return {Agreement::NotReplayed, fmt::format("It cannot be checked: {}.", error.what())};
    }
}

} // namespace sweepscope::captures
