#include "core/tools/captures/report_checker.h"

#include "core/tools/explain/phrases.h"

#include <algorithm>

namespace sweepscope::captures {

using explain::metres;
using explain::say;
using explain::Sentence;

/// Across planes and along walls a leg depends on where the client's frames fell.
constexpr float rough_leg_tolerance = 0.05f;

bool is_near_cell(const Position& at, const std::function<CellId(const Position&)>& cell_of) {
    constexpr std::array<Vec3, 7> nudges{
        {{0, 0, 0}, {1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    return std::ranges::any_of(nudges, [&](const Vec3& nudge) {
        Position nudged = at;
        nudged.frame.origin += nudge * report_tolerance;
        return cell_of(nudged) == at.cell;
    });
}

std::optional<ReportFault> ReportChecker::run(const Position& at, const Position* from) {
    for (const auto check : {&ReportChecker::check_cell, &ReportChecker::check_clear, &ReportChecker::check_support}) {
        if (auto mismatch = (this->*check)(at)) {
            return mismatch;
        }
    }
    return from ? check_leg(*from, at) : std::nullopt;
}

std::optional<ReportFault> ReportChecker::check_cell(const Position& at) {
    const auto cell_of = [this](const Position& spot) { return pick_cell(runner_.view(), mover_, spot); };
    if (is_near_cell(at, cell_of)) {
        return std::nullopt;
    }
    const CellId picked = cell_of(at);
    return ReportFault{ReportFaultKind::Cell, support_request(mover_, at),
                       say("The client names cell {}, but the engine finds its foot sphere in {}.",
                           explain::link(at.cell), picked ? explain::link(picked) : "no cell")};
}

std::optional<ReportFault> ReportChecker::check_clear(const Position& at) {
    PlacementRequest request{mover_, at, false};
    for (Sphere& sphere : request.mover.spheres) {
        sphere.radius = std::max(sphere.radius - report_tolerance / mover_.scale, sphere.radius / 2);
    }
    const SweepResult& placed = runner_.sweeper().place(request, objects_);
    // A placement pushes a body out of what it can, and being lifted off the ground is the next check's matter.
    const float shift = length(horizontal(at.get_offset(placed.position)));
    if (placed.ok && shift <= report_tolerance) {
        return std::nullopt;
    }
    return ReportFault{ReportFaultKind::Solid, request, "The client stands where the engine has something solid.",
                       shift};
}

std::optional<ReportFault> ReportChecker::check_support(const Position& at) {
    const SweepRequest request = support_request(mover_, at);
    const SweepResult& result = runner_.sweeper().sweep(request, objects_);
    if (!ends_standing(result)) {
        return ReportFault{ReportFaultKind::Above, request,
                           say("The client stands, but the engine finds no walkable ground within {} below it.",
                               metres(mover_.step_down))};
    }
    const float above = -at.get_offset(result.position).z;
    if (std::abs(above) <= report_tolerance) {
        return std::nullopt;
    }
    return ReportFault{
        above > 0 ? ReportFaultKind::Above : ReportFaultKind::Below, request,
        say("The client stands {} {} the engine's ground.", metres(std::abs(above)), above > 0 ? "above" : "below"),
        std::abs(above)};
}

std::optional<ReportFault> ReportChecker::check_leg(const Position& from, const Position& to) {
    Pacer pacer(runner_.sweeper(), objects_, mover_, from);
    // A start that is off the ground has its own verdict, and the end of a fall says nothing of walking.
    if (!pacer.is_standing() || distance(pacer.position(), from) > 2 * report_tolerance) {
        return std::nullopt;
    }
    const Leg leg = pacer.walk_level_with(to);
    if (leg.left_ground) {
        return std::nullopt;
    }
    const float apart = distance(pacer.position(), to);
    const Vec3 ahead = direction_of(from.frame.get_heading());
    const float short_by = dot(pacer.position().get_offset(to), ahead);
    const float radius = mover_.spheres[0].radius * mover_.scale;
    // The client's last frame may have reached further than the report, and been turned aside by what is there.
    const auto is_exact = [&] { return leg.is_exact && pacer.stride(ahead * (2 * radius)); };
    const bool is_rough = apart > report_tolerance && !is_exact();
    if (apart <= (is_rough ? rough_leg_tolerance : report_tolerance)) {
        leg_length_ = distance(from, to);
        return std::nullopt;
    }
    const Sentence run = say("The client ran {} straight on", metres(distance(from, to)));
    if (!leg.arrived && short_by > radius) {
        return ReportFault{ReportFaultKind::Blocked, leg.request,
                           say("{}, but the engine stops it {} short.", run, metres(short_by)), apart};
    }
    return ReportFault{is_rough ? ReportFaultKind::RoughDrift : ReportFaultKind::Drift, leg.request,
                       say("{}, and the same run ends {} from its report in the engine.", run, metres(apart)), apart};
}

Leg ReportChecker::walk(const Position& from, const Position& to) {
    return Pacer(runner_.sweeper(), objects_, mover_, from).walk_level_with(to);
}

} // namespace sweepscope::captures
