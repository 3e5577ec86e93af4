// A stage with its own world, bodies and clock, which records what happens on it.
#pragma once

#include "core/engine/motion/door.h"
#include "core/engine/motion/stage.h"
#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {

inline constexpr double tick_seconds = 1.0 / 30;

/// Where a human stands on the level ground of a TestWorld.
Position standing_at(float x, float y, float heading = 0);

Rules rules_with(std::string_view deviation);

class Arena : public MotionObserver {
public:
    DynamicObjects objects;
    /// Room is reserved, so references to them last.
    std::vector<Body> bodies;
    std::vector<Door> doors;
    double now = 0;
    /// The local player's position, for the activity rule.
    const Position* player = nullptr;
    std::vector<SweepStart> sweeps;

    explicit Arena(const Rules& rules = {}, std::shared_ptr<const World> world = TestWorld().build());

    Stage stage() { return {sweeper_, objects, bodies, now, this}; }

    /// Forced into its cell, with no contact and no locomotion.
    Body& add_object(const Position& position, PhysicsState state = default_physics_state,
                     DatId setup = TestWorld::human, WeenieFlags weenie = creature_weenie);
    /// These two enter the world by placement.
    Body& add_player(const Position& position, const Skills& skills = {});
    Body& add_remote(const Position& position, WeenieFlags weenie = creature_weenie);
    Door& add_door(DatId setup, const Position& position);

    void tick(int count = 1, double seconds = tick_seconds);
    /// The newest position, with contact.
    void send(Body& body, const Position& position);

    /// Those of the latest tick, and of whatever was done after it.
    template <class Event>
    std::vector<Event> events() const {
        std::vector<Event> found;
        for (const MotionEvent& event : events_) {
            if (const auto* wanted = std::get_if<Event>(&event)) {
                found.push_back(*wanted);
            }
        }
        return found;
    }
    bool saw(RemoteChange change) const;
    bool saw(DoorChange change) const;

    void on_motion(ObjectId actor, const MotionEvent& event) override;
    SweepObserver* sweep_began(const SweepStart& start, const DynamicObjects& found) override;

private:
    Body& add_body(const Position& position, PhysicsState state, DatId setup, WeenieFlags weenie);

    std::shared_ptr<const World> world_;
    WorldView view_;
    Sweeper sweeper_;
    std::vector<MotionEvent> events_;
};

inline const Vec3& origin_of(const Body& body) {
    return body.position.frame.origin;
}

} // namespace sweepscope::test
