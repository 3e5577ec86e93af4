#include "core/tools/audit/exploration.h"

namespace sweepscope::audit {
namespace {

constexpr int direction_count = 8;

float fine_spacing(const Site& site) {
    return std::max(site.radius(), 0.2f);
}

/// A damaged model can put a floor further off than an int can count.
int whole_steps(float metres, float spacing) {
    constexpr float most = 1e8f;
    return static_cast<int>(std::floor(std::fmin(std::fmax(metres / spacing, -most), most)));
}

glm::ivec2 square_of(const Vec3& point, float spacing) {
    return {whole_steps(point.x, spacing), whole_steps(point.y, spacing)};
}

/// Rooms are mostly square to their own frames, so that is how the directions are laid.
Vec3 nth_direction(Walker& walker, CellId cell, int index) {
    const float heading = walker.view().cell(cell)->position.frame.get_heading();
    return direction_of(heading + 360.0f * static_cast<float>(index) / direction_count);
}

/// A hop forwards clears a thick wall's sill. A narrow hole takes a slow one, from just the right distance.
void drop_over(Walker& walker, const Position& edge, const Vec3& direction, std::vector<MoveResult>& outcomes) {
    const float radius = walker.site().radius();
    for (const auto& [gait, back] :
         {std::pair(Gait::SideHop, 0.0f), {Gait::Hop, 0.0f}, {Gait::SideHop, 0.5f}, {Gait::SideHop, 1.0f}}) {
        Position from = edge;
        from.frame.origin -= direction * (back * radius);
        if (const std::optional<Body> body = walker.stand(from)) {
            const MoveResult& outcome = outcomes.emplace_back(walker.go(*body, {from, gait, direction}, {}));
            if (outcome.ending != Ending::Stood || outcome.end.frame.origin.z < edge.frame.origin.z - radius) {
                return;
            }
        }
    }
}

} // namespace

float open_spacing(const Site& site, CellId cell) {
    return (cell.is_indoors() ? 4.0f : 8.0f) * fine_spacing(site);
}

std::uint64_t spot_key(const Site& site, const Position& position, bool hindered) {
    // Floors are at round heights, which should not lie on the borders between layers.
    constexpr float layer_shift = 0.07f;
    const float spacing = hindered ? fine_spacing(site) : open_spacing(site, position.cell);
    const glm::ivec2 square = square_of(position.frame.origin, spacing);
    const int layer = whole_steps(position.frame.origin.z + layer_shift, hindered ? spacing : spacing / 2);
    std::uint64_t key = position.cell.number();
    for (const int part : {square.x, square.y, 2 * layer + (hindered ? 1 : 0)}) {
        key = key << 16U | static_cast<std::uint16_t>(part);
    }
    return key;
}

void explore_direction(Walker& walker, const Body& standing, const Move& walk, float least_distance,
                       std::vector<MoveResult>& outcomes) {
    const Site& site = walker.site();
    const Vec3 start = standing.position.frame.origin;
    const float open = open_spacing(site, standing.position.cell);
    const float fine = fine_spacing(site);
    const auto far_enough = [&](const MoveResult& so_far) {
        const Vec3& at = so_far.end.frame.origin;
        const float spacing = so_far.hindered ? fine : open;
        return length(at - start) >= least_distance && square_of(at, spacing) != square_of(start, spacing);
    };
    const MoveResult walked = outcomes.emplace_back(walker.go(standing, walk, std::ref(far_enough)));
    if (walked.ending != Ending::Stood || !walked.hindered) {
        return;
    }
    const Position edge{walked.end.cell, Frame(walked.end.frame.origin)};
    if (walker.has_room(edge, walk.direction)) {
        drop_over(walker, edge, walk.direction, outcomes);
    }
    if (site.settings.jump) {
        outcomes.push_back(walker.go(standing, {walk.from, Gait::Jump, walk.direction}, {}));
    }
}

std::vector<MoveResult> explore(Walker& walker, const Position& position) {
    std::vector<MoveResult> outcomes;
    if (const std::optional<Body> body = walker.stand(position)) {
        outcomes.reserve(direction_count);
        for (int i = 0; i < direction_count; ++i) {
            explore_direction(walker, *body, {position, Gait::Walk, nth_direction(walker, position.cell, i)}, 0,
                              outcomes);
        }
    }
    return outcomes;
}

std::vector<MoveResult> look_around(Walker& walker, const Position& position) {
    std::vector<MoveResult> outcomes;
    if (const std::optional<Body> body = walker.stand(position)) {
        for (int i = 0; i < direction_count; i += 2) {
            if (const MoveResult outcome = walker.look(*body, position, nth_direction(walker, position.cell, i));
                is_fault(outcome)) {
                outcomes.push_back(outcome);
            }
        }
    }
    return outcomes;
}

} // namespace sweepscope::audit
