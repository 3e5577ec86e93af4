#include "tests/model/scenario/random_scenario.h"

#include "core/engine/rules/deviations.h"
#include "core/model/scenario/edits.h"

#include <random>

namespace sweepscope::test {
namespace {

constexpr ObjectId scuffle_door{0x80000001};
constexpr ObjectId scuffle_camera{0x60000001};
constexpr int scuffle_size = 6;

class Dice {
public:
    explicit Dice(std::uint32_t seed) : random_(seed) {}

    std::uint32_t below(std::size_t count) { return static_cast<std::uint32_t>(random_() % count); }
    float between(float low, float high) { return low + (high - low) * static_cast<float>(below(1 << 20)) / (1 << 20); }

    /// Near the door, and near the border of two land cells.
    Position position() {
        Position at{{0x40400028}, Frame({between(114, 120), between(179, 183), 94.005f})};
        at.frame.set_heading(between(0, 360));
        return at;
    }

private:
    std::mt19937 random_;
};

Input random_input(Dice& dice, const Scenario& scenario) {
    const auto tick = static_cast<Tick>(1 + dice.below(scenario.ticks));
    const ObjectId mover = scenario.movers[dice.below(scuffle_size)].id;
    const PhysicsState ghostly = default_physics_state | PhysicsState{PhysicsFlag::Ethereal};
    const std::array choices{
        Input{tick, mover, input::Hold{Keys::from_bits(dice.below(256)), dice.between(1, 2)}},
        Input{tick, mover, input::Hold{Keys::from_bits(dice.below(64))}},
        Input{tick, mover, input::ServerPosition{dice.position()}},
        Input{tick, mover, input::ServerPosition{dice.position(), true, dice.below(2) == 0, dice.below(4) == 0}},
        Input{tick, mover, input::StickTo{scenario.movers[0].id}},
        Input{tick, mover, input::Jump{dice.between(0, 0.3f)}},
        Input{tick, mover, input::Face{dice.between(0, 360)}},
        Input{tick, mover, input::SetVelocity{{dice.between(-3, 3), dice.between(-3, 3), 0}}},
        Input{tick, mover, input::Teleport{dice.position()}},
        Input{tick, mover, input::SetState{dice.below(3) == 0 ? ghostly : default_physics_state}},
        Input{tick, scuffle_door, input::MoveDoor{dice.below(2) == 0}},
        Input{tick, scuffle_camera, input::Aim{{dice.between(1, 6), dice.between(-20, 60), dice.between(0, 360)}}},
        Input{tick, {}, input::Stall{dice.between(0, 0.4f)}}};
    return choices[dice.below(choices.size())];
}

} // namespace

Scenario random_scenario(std::uint32_t seed) {
    Dice dice(seed);
    Scenario scenario{.name = "scuffle \"é\"", .ticks = 100, .tick_rate = seed % 4 == 3 ? 60.0 : 30.0};
    // Every other one has a switch that acts on the state.
    constexpr std::array switches{"shadow-at-server-position", "acdream-crowd", "remote-snap-4m",
                                  "placement-pose-parts", "grid-radius-registration"};
    if (seed % 2 == 1) {
        scenario.rules = with_deviation({}, switches[seed / 2 % switches.size()]);
    }
    scenario.spawns.push_back(
        {{scuffle_door, "door", {0x02000006}, {{0x40400028}, Frame({116, 181, 94})}, 1, {}, {}, true}});
    for (int index = 0; index < scuffle_size; ++index) {
        ScenarioMover mover{unused_id(scenario, index < 2 ? IdRange::Player : IdRange::Object)};
        mover.position = dice.position();
        mover.scale = dice.between(0.7f, 1.2f);
        mover.remote = index > 0;
        mover.weenie = index < 2 ? player_weenie : creature_weenie;
        if (index == scuffle_size - 1) {
            mover.setup = {};
            mover.spheres = {{{0, 0, 0.4f}, 0.4f}};
        }
        scenario.movers.push_back(mover);
    }
    scenario.probes.push_back({scuffle_camera, "camera", ChaseCamera{scenario.movers[0].id}});
    scenario.probes.push_back({{0x60000002}, "", PlacementProbe{{human_mover(), dice.position()}}, 70});
    for (int count = 0; count < 120; ++count) {
        add_input(scenario, random_input(dice, scenario));
    }
    return scenario;
}

sweepscope::Run run_on_demo(const Scenario& scenario, const sweepscope::Run* previous) {
    static const auto demo = open_world({});
    return {open_world(scenario.world, demo.get()), scenario, previous};
}

std::string first_difference(const sweepscope::Run& a, const sweepscope::Run& b, Tick first, Tick last) {
    for (Tick tick = first; tick <= last; ++tick) {
        for (std::size_t track = 0; track < b.tracks().size(); ++track) {
            const std::size_t in_a = a.find_track(b.tracks()[track].id).value();
            if (a.sample(in_a, tick) != b.sample(track, tick) || a.hits(in_a, tick) != b.hits(track, tick)) {
                return fmt::format("tick {} of {}", tick, b.tracks()[track].name);
            }
        }
    }
    return {};
}

} // namespace sweepscope::test
