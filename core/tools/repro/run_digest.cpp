#include "core/tools/repro/run_digest.h"

#include "core/engine/rules/deviations.h"

#include <bit>

namespace sweepscope::repro {
namespace {

class OutcomeRecorder final : public TickObserver {
public:
    explicit OutcomeRecorder(const Watch& watch) : watch_(watch) {}

    void sweep_ended(const SweepStart& start, const SweepResult& result) override {
        if (!watch_.covers(start.actor)) {
            return;
        }
        const CollisionInfo& hits = result.collisions;
        mix_all(start.actor.value, result.ok, result.in_cell, result.position, result.flags.bits(), result.sub_steps,
                static_cast<std::uint32_t>(result.summary), hits.contact_plane, hits.last_known_contact_plane,
                hits.collision_normal, hits.sliding_normal, hits.collided_with_environment,
                static_cast<std::uint32_t>(hits.frames_stationary_fall));
        for (const ObjectId id : hits.collide_objects) {
            mix(id.value);
        }
    }

    bool tick_ended(const State& state) override {
        for (const Body& body : state.bodies) {
            if (watch_.covers(body.id())) {
                mix_all(body.position, body.in_cell, body.velocity, body.transient.bits());
            }
        }
        for (const CameraState& camera : state.cameras) {
            if (watch_.covers(camera.id) && camera.view) {
                mix(camera.view->eye);
            }
        }
        if (state.tick >= watch_.from) {
            outcome.push_back(digest_);
        }
        digest_ = fnv_basis;
        return true;
    }

    RunDigest outcome;

private:
    static constexpr std::uint64_t fnv_basis = 0xCBF29CE484222325;

    void mix_all(const auto&... values) { (mix(values), ...); }
    void mix(std::uint32_t word) {
        for (int byte = 0; byte < 4; ++byte, word >>= 8) {
            digest_ = (digest_ ^ (word & 0xFF)) * 0x100000001B3;
        }
    }
    void mix(bool flag) { mix(flag ? 1U : 0U); }
    /// A file leaves out a value that equals its default, so -0 can come back as 0.
    void mix(float value) { mix(value == 0 ? 0U : std::bit_cast<std::uint32_t>(value)); }
    void mix(const Vec3& v) { mix_all(v.x, v.y, v.z); }
    void mix(const Contact& contact) {
        mix_all(contact.plane.normal, contact.plane.d, contact.cell.value, contact.water);
    }
    void mix(const Position& position) {
        const Quat& q = position.frame.rotation();
        mix_all(position.cell.value, position.frame.origin, q.w, q.x, q.y, q.z);
    }
    template <class T>
    void mix(const Sticky<T>& field) {
        mix_all(field.valid, field.valid ? field.value : T{});
    }

    const Watch& watch_;
    std::uint64_t digest_ = fnv_basis;
};

} // namespace

void observe(Simulation& simulation, const Scenario& scenario, TickObserver& observer, Progress& progress) {
    try {
        State state = simulation.start(&observer);
        progress.advance();
        while (observer.tick_ended(state) && state.tick < scenario.ticks) {
            simulation.step(state, &observer);
            progress.advance();
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): where it stopped is part of the outcome
    }
}

RunDigest run_digest(const OpenedWorld& world, const Scenario& scenario, const Rules& rules, const Watch& watch,
                     Progress& progress) {
    Scenario varied = scenario;
    varied.rules = rules;
    OutcomeRecorder recorder(watch);
    try {
        Simulation simulation(world, varied);
        observe(simulation, varied, recorder, progress);
    } catch (const Error&) {
        return {};
    }
    return std::move(recorder.outcome);
}

RunDigest run_digest(const Run& run, Tick last, const Watch& watch) {
    OutcomeRecorder recorder(watch);
    run.replay(watch.from, last, recorder);
    return std::move(recorder.outcome);
}

std::vector<Variant> variants_of(const OpenedWorld& world, const Scenario& scenario, const Watch& watch,
                                 Progress& progress) {
    std::vector<Variant> variants;
    const auto add = [&](std::string_view name, const Rules& rules) {
        if (std::ranges::count(variants, rules, &Variant::rules) == 0) {
            variants.push_back({std::string(name), rules});
        }
    };
    add("", scenario.rules);
    add("retail", {});
    if (!scenario.bug.empty()) {
        add(scenario.bug, with_deviation(scenario.rules, scenario.bug));
    }
    for (const Deviation& deviation : deviations()) {
        add(deviation.name, with_deviation(scenario.rules, deviation.name));
    }
    for (const Preset& preset : presets()) {
        add(preset.name, with_deviation(scenario.rules, preset.name));
    }
    progress.start(variants.size() * static_cast<std::size_t>(scenario.ticks - scenario.first_tick() + 1));
    for (Variant& variant : variants) {
        variant.outcome = run_digest(world, scenario, variant.rules, watch, progress);
    }
    return variants;
}

const Variant* first_mismatch(const Scenario& scenario, std::span<const Variant> variants, const Watch& watch,
                              Progress& progress) {
    const auto world = open_world(scenario.world);
    return find_where(variants, [&](const Variant& variant) {
        return run_digest(*world, scenario, variant.rules, watch, progress) != variant.outcome;
    });
}

} // namespace sweepscope::repro
