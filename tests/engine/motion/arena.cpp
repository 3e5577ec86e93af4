#include "tests/engine/motion/arena.h"

#include "core/engine/motion/placement.h"
#include "core/engine/motion/remote.h"
#include "core/engine/motion/tick.h"
#include "core/engine/rules/deviations.h"

namespace sweepscope::test {

Position standing_at(float x, float y, float heading) {
    return TestWorld::outdoors({x, y, 0.005f}, heading);
}

Rules rules_with(std::string_view deviation) {
    return with_deviation({}, deviation);
}

Arena::Arena(const Rules& rules, std::shared_ptr<const World> world)
    : world_(std::move(world)), view_(*world_, rules), sweeper_(view_) {
    bodies.reserve(32);
    doors.reserve(32);
}

Body& Arena::add_body(const Position& position, PhysicsState state, DatId setup, WeenieFlags weenie) {
    const ObjectId id{0x50000001 + static_cast<std::uint32_t>(bodies.size())};
    const Object object = make_object(*world_, {id, "", setup, position, 1, state, weenie});
    objects.add(object, view_.rules());
    return bodies.emplace_back(make_body(object));
}

Body& Arena::add_object(const Position& position, PhysicsState state, DatId setup, WeenieFlags weenie) {
    Body& body = add_body(position, state, setup, weenie);
    force_into_cell(stage(), body, position);
    return body;
}

Body& Arena::add_player(const Position& position, const Skills& skills) {
    Body& body = add_body(position, default_physics_state, TestWorld::human, player_weenie);
    body.locomotion = Locomotion{{}, skills};
    EXPECT_EQ(enter_world(stage(), body), SetPositionResult::OK);
    return body;
}

Body& Arena::add_remote(const Position& position, WeenieFlags weenie) {
    Body& body = add_body(position, default_physics_state, TestWorld::human, weenie);
    body.locomotion.emplace();
    body.remote = true;
    EXPECT_EQ(enter_world(stage(), body), SetPositionResult::OK);
    return body;
}

Door& Arena::add_door(DatId setup, const Position& position) {
    const ObjectId id{0x80000001 + static_cast<std::uint32_t>(doors.size())};
    const Object object = make_object(*world_, {id, "", setup, position, 1, {PhysicsFlag::ReportCollisions}, {}, true});
    objects.add(object, view_.rules());
    objects.calc_cross_cells(view_, id);
    return doors.emplace_back(Door{id, object.model->default_motion_table, object.state});
}

void Arena::tick(int count, double seconds) {
    for (int done = 0; done < count; ++done) {
        events_.clear();
        sweeps.clear();
        now += seconds;
        for (Body& body : bodies) {
            update_object(stage(), body, player);
        }
        for (Door& door : doors) {
            update_door(stage(), door);
        }
    }
}

void Arena::send(Body& body, const Position& position) {
    Stamps stamps = body.following.stamps;
    ++stamps.position;
    handle_received_position(stage(), body, {position, true, stamps});
}

bool Arena::saw(RemoteChange change) const {
    return std::ranges::count(events<RemoteChanged>(), change, &RemoteChanged::change) > 0;
}

bool Arena::saw(DoorChange change) const {
    return std::ranges::count(events<DoorChanged>(), change, &DoorChanged::change) > 0;
}

void Arena::on_motion(ObjectId /*actor*/, const MotionEvent& event) {
    events_.push_back(event);
}

SweepObserver* Arena::sweep_began(const SweepStart& start, const DynamicObjects& /*found*/) {
    sweeps.push_back(start);
    return nullptr;
}

} // namespace sweepscope::test
