// A Walker tries things in a Site with the engine's own ticks: it stands the mover somewhere and moves it, shoots a
// missile, or looks through the chase camera. Each try starts afresh, so a scenario of a few ticks repeats it exactly.
#pragma once

#include "core/engine/motion/stage.h"
#include "core/tools/audit/site.h"

namespace sweepscope::audit {

/// A player never walks off a high ledge, so it drops by the least jump: forwards, or more slowly sideways.
enum class Gait : std::uint8_t { Walk, Hop, SideHop, Jump, Missile, Camera };

struct Move {
    /// Where the mover is placed, or the missile starts.
    Position from;
    Gait gait = Gait::Walk;
    /// Where it goes, where the missile flies to, or where the camera hangs: from `from`.
    Vec3 direction = zero_vector;
    /// It is made at the game's 30 ticks a second, and not at the flood's slower rate.
    bool at_game_rate = false;
};

enum class Ending : std::uint8_t {
    Stood,
    Away, // out of the landblock, or still sliding when time ran out: no fault, and not followed
    Void,
    Fell,
    Through,
    Jammed,
};

struct MoveResult {
    Move move;
    Ending ending = Ending::Stood;
    Tick ticks = 0;
    /// Of the mover, the missile or the camera, after the last tick.
    Position end;
    bool in_cell = true;
    /// Something turned it or slowed it.
    bool hindered = false;
    /// Where it went wrong, and the last cell that it was in.
    Vec3 point = zero_vector;
    CellId cell;
    /// What it passed through.
    const Sheet* sheet = nullptr;
    const Polygon* face = nullptr;
};

inline bool is_mover(const MoveResult& outcome) {
    return outcome.move.gait != Gait::Missile && outcome.move.gait != Gait::Camera;
}

inline bool is_fault(const MoveResult& outcome) {
    return outcome.ending != Ending::Stood && outcome.ending != Ending::Away;
}

inline constexpr float missile_radius = 0.05f;

inline double tick_rate_of(const Site& site, const Move& move) {
    return move.at_game_rate ? Scenario{}.tick_rate : site.base.tick_rate;
}

/// One for each thread.
class Walker {
public:
    /// Asked after each tick that the mover ends on its feet.
    using Enough = std::function<bool(const MoveResult& so_far)>;

    explicit Walker(const Site& site);

    const Site& site() const { return site_; }
    WorldView& view() { return view_; }

    /// The mover as it enters the world at `position`; none unless it then stands there, or a step below.
    std::optional<Body> stand(const Position& position);

    /// The same for a point near `cell` that nothing has walked to, and that may therefore be inside a wall or a house.
    /// Gives the position to ask stand() for.
    std::optional<Position> find_footing(CellId cell, const Vec3& point);

    /// `standing` is what stand(move.from) gave. It also stops when it gets no further. A jump ends where it lands, and
    /// `enough` is not asked.
    MoveResult go(const Body& standing, const Move& move, const Enough& enough);

    /// The same, and leaves `body` as the move did.
    MoveResult carry(Body& body, const Move& move, const Enough& enough, MotionObserver* observer = nullptr);

    /// For going on with a body that carry() has left.
    Stage stage_of(const Body& body) { return {sweeper_, objects_, {}, body.update_time}; }

    /// Is there room in that direction for a mover that is off the ground? If so, only a drop stopped its walk.
    bool has_room(const Position& position, const Vec3& direction);

    MoveResult shoot(const Position& from, const Vec3& offset);
    MoveResult look(const Body& standing, const Position& from, const Vec3& direction);

private:
    struct Flight {
        /// The height of the feet at the start, and where the centre last sank below that.
        float ground = 0;
        Vec3 sank_at = zero_vector;
        CellId sank_in;
        Vec3 last_progress = zero_vector;
        Tick progress_tick = 0;
    };

    bool note_flight(const Body& body, Flight& flight, const Vec3& from, const Vec3& to, MoveResult& outcome) const;
    bool is_enclosed(const Cell& cell, const Vec3& point) const;
    bool note_fault(MoveResult& outcome, const Vec3& from, const Vec3& to);
    void run(Body& body, Flight& flight, MoveResult& outcome, const Enough& enough, MotionObserver* observer);

    const Site& site_;
    WorldView view_;
    Sweeper sweeper_;
    /// A Stage wants them writable, but a body that is not among them never writes.
    DynamicObjects& objects_;
};

/// The scenario that repeats an outcome, and expects it.
std::shared_ptr<const Scenario> demonstrate(const Site& site, const MoveResult& outcome, const Finding& finding);

} // namespace sweepscope::audit
