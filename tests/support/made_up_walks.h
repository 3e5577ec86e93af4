// A capture of one mover's consecutive sweeps, each of which begins with what the last one left.
#pragma once

#include "tests/support/made_up_captures.h"

namespace sweepscope::test {

/// A human walks north through the demo world's hamlet. `tamper` may change each request before it is made, as the code
/// between two sweeps might. The answers have only their position and collision normal.
inline std::vector<formats::Json> walk_north(const Vec3& start, int sweeps,
                                             const std::function<void(int, SweepRequest&)>& tamper = {}) {
    WorldView view(*demo_world());
    Sweeper sweeper(view);
    constexpr CellId cell{0x4040001D};
    SweepRequest request{human_mover(), {cell, Frame(start)}, {}, Contact{{unit_z, -94}, cell}};
    request.mover.flags = request.mover.flags | MoverFlags{MoverFlag::Contact, MoverFlag::OnWalkable};
    std::vector<formats::Json> lines;
    for (int number = 0; number < sweeps; ++number) {
        if (tamper) {
            tamper(number, request);
        }
        request.to = {request.from.cell, Frame(request.from.frame.origin + Vec3{0, 0.2f, 0})};
        formats::Json& line = lines.emplace_back(answered_query(sweeper, request));
        line["expect"] = {{"position", line["expect"]["position"]},
                          {"collisionNormal", line["expect"]["collisionNormal"]}};
        if (const SweepResult& result = sweeper.sweep(request, DynamicObjects()); result.ok) {
            request.from = result.position;
            request.sliding = result.collisions.sliding_normal.get();
        }
    }
    return lines;
}

/// The third of eight sweeps meets a wall that is not there, and its sliding normal holds the mover from then on.
inline std::vector<formats::Json> walk_into_phantom_wall() {
    std::vector<formats::Json> lines = walk_north({83, 99, 94.005f}, 8, [](int number, SweepRequest& request) {
        request.sliding = number >= 3 ? std::optional(Vec3{0, -1, 0}) : std::nullopt;
    });
    lines[2]["expect"]["collisionNormal"] = {0, -1, 0};
    return lines;
}

inline std::string as_lines(std::span<const formats::Json> lines) {
    std::string text;
    for (const formats::Json& line : lines) {
        text += formats::to_line(line) + '\n';
    }
    return text;
}

} // namespace sweepscope::test
