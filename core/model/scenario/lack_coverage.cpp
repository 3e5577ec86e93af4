#include "core/model/scenario/lack_coverage.h"

#include "core/engine/world/land_defs.h"
#include "core/model/scenario/run.h"

#include <set>

namespace sweepscope {
namespace {

/// A path is followed in strides of about this length, so that a long stand costs nothing.
constexpr float path_stride = 1;
/// For the stride, and for the mover's own size.
constexpr float path_margin = 2;

using Stride = std::pair<Position, Position>;

void add_strides(const Run& run, std::size_t track, std::vector<Stride>& strides) {
    const Probe* probe = run.scenario().find_probe(run.tracks()[track].id);
    if (const auto* sweep = probe ? std::get_if<SweepProbe>(&probe->kind) : nullptr) {
        strides.emplace_back(sweep->request.from, sweep->request.to);
    } else if (const auto* camera = probe ? std::get_if<FreeCamera>(&probe->kind) : nullptr) {
        strides.emplace_back(camera->pivot, camera->sought);
    }
    std::optional<Position> last;
    for (Tick tick = run.first_tick(); tick <= run.last_tick(); ++tick) {
        const Sample& sample = run.sample(track, tick);
        const bool is_near_last = last && last->cell.landblock() == sample.cell.landblock() &&
                                  length(sample.origin - last->frame.origin) < path_stride;
        if (sample.has(SampleFlag::Present) && !is_near_last) {
            const Position now = sample.position();
            strides.emplace_back(last && !sample.has(SampleFlag::Blipped) ? *last : now, now);
            last = now;
        }
    }
}

} // namespace

void add_lack(Coverage& coverage, const Lack& lack) {
    coverage.add(lack.kind == LackKind::UnreadContent ? GapKind::UnreadFile : GapKind::Missing, lack.message);
}

std::vector<Lack> damage_in(const Landblock& landblock) {
    std::vector<Lack> lacks;
    for (const Problem& problem : landblock.problems) {
        if (problem.kind == ProblemKind::Damaged) {
            lacks.push_back({.kind = LackKind::Damage,
                             .message = problem.message,
                             .position = problem.position,
                             .reach = land_cell_length});
        }
    }
    return lacks;
}

Coverage coverage_of(const Run& run) {
    std::vector<Stride> strides;
    for (std::size_t track = 0; track < run.tracks().size(); ++track) {
        add_strides(run, track, strides);
    }
    std::set<LandblockId> visited;
    for (const auto& [from, to] : strides) {
        visited.insert({from.cell.landblock(), to.cell.landblock()});
    }
    std::vector<Lack> lacks = run.cast().lacks;
    for (const LandblockId id : visited) {
        std::ranges::move(damage_in(*run.world().landblock(id)), std::back_inserter(lacks));
    }
    Coverage coverage;
    for (const Lack& lack : lacks) {
        const auto is_near = [&](const Stride& way) { return lack.is_near(way.first, way.second, path_margin); };
        if (!lack.position || std::ranges::any_of(strides, is_near)) {
            add_lack(coverage, lack);
        }
    }
    return coverage;
}

} // namespace sweepscope
