#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/request_runner.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"

#include <sweepscope/sweepscope.h>

#include <algorithm>

namespace sweepscope::api {
namespace {

Vec3 to_engine(const Vector& v) {
    return {v[0], v[1], v[2]};
}

sweepscope::Position to_engine(const Position& position) {
    const auto& [w, x, y, z] = position.rotation;
    return {{position.cell}, Frame(to_engine(position.origin), Quat(w, x, y, z))};
}

sweepscope::Mover to_engine(const Mover& mover) {
    if (mover.spheres.empty() || mover.spheres.size() > 2) {
        fail("a mover has one or two spheres, not {}", mover.spheres.size());
    }
    sweepscope::Mover converted{.sphere_count = static_cast<std::uint32_t>(mover.spheres.size()),
                                .scale = mover.scale,
                                .step_up = mover.step_up,
                                .step_down = mover.step_down,
                                .flags = MoverFlags::from_bits(mover.flags),
                                .state = PhysicsState::from_bits(mover.state)};
    for (std::size_t i = 0; i < mover.spheres.size(); ++i) {
        converted.spheres[i] = {to_engine(mover.spheres[i].center), mover.spheres[i].radius};
    }
    return converted;
}

Vector to_api(const Vec3& v) {
    return {v.x, v.y, v.z};
}

Position to_api(const sweepscope::Position& position) {
    const Quat& q = position.frame.rotation();
    return {position.cell.value, to_api(position.frame.origin), {q.w, q.x, q.y, q.z}};
}

Contact to_api(const sweepscope::Contact& contact) {
    return {to_api(contact.plane.normal), contact.plane.d, contact.cell.value, contact.water};
}

template <class T>
auto to_api(const Sticky<T>& field) {
    return field.valid ? std::optional(to_api(field.value)) : std::nullopt;
}

std::vector<std::uint32_t> to_api(const std::vector<ObjectId>& ids) {
    std::vector<std::uint32_t> values;
    std::ranges::transform(ids, std::back_inserter(values), &ObjectId::value);
    return values;
}

} // namespace

struct World::Parts {
    std::shared_ptr<const OpenedWorld> world;
    Rules rules;
};

struct Scenario::Parts {
    sweepscope::Scenario scenario;
    std::shared_ptr<const OpenedWorld> world;
};

struct Run::Parts {
    sweepscope::Run run;
};

World World::open(const std::filesystem::path& dats, const WorldOptions& options) {
    if (dats.empty()) {
        fail("a world needs the folder of its dats");
    }
    const auto opened = open_world({.dats = dats, .scenes = options.scenes, .scene = options.scene});
    const Rules rules = rules_from_names(options.deviations);
    opened->spawns->cast({}, {}, rules)->require_stated_spawns();
    return World(std::make_shared<const Parts>(Parts{opened, rules}));
}

SweepResult World::sweep(const Sweep& sweep) const {
    RequestRunner runner(parts_->world, parts_->rules);
    SweepRequest request{to_engine(sweep.mover), to_engine(sweep.from), to_engine(sweep.to)};
    if (sweep.standing) {
        request = standing_request(runner.sweeper(), runner.objects({}, request.from.cell.landblock()), request.mover,
                                   request.from, request.to);
    } else if (const auto& contact = sweep.contact) {
        request.contact = {{to_engine(contact->normal), contact->d}, {contact->cell}, contact->water};
    }
    if (sweep.sliding_normal) {
        request.sliding = to_engine(*sweep.sliding_normal);
    }
    const sweepscope::SweepResult& result = runner.run(request, {});
    const CollisionInfo& hits = result.collisions;
    return {.ok = result.ok,
            .position = to_api({result.in_cell ? result.position.cell : CellId{}, result.position.frame}),
            .contact = to_api(hits.contact_plane),
            .sliding_normal = to_api(hits.sliding_normal),
            .collision_normal = to_api(hits.collision_normal),
            .hit_environment = hits.collided_with_environment,
            .hit_objects = to_api(hits.collide_objects)};
}

Scenario Scenario::load(const std::filesystem::path& file, const std::filesystem::path& dats) {
    sweepscope::Scenario scenario = load_scenario(file);
    WorldSource& source = scenario.world;
    source.dats = dats.empty() ? source.dats : dats;
    // The demo world is found from the executable, which here is somebody else's.
    if (source.use_dats && source.dats.empty()) {
        if (source.dumps.empty()) {
            fail("{}: uses the demo world, so give that world's folder, share/sweepscope/world, as `dats`",
                 to_utf8(file));
        }
        source.use_dats = false;
    }
    auto world = open_world(source);
    return Scenario(std::make_shared<const Parts>(Parts{std::move(scenario), std::move(world)}));
}

Run Scenario::run(const Deviations& deviations) const {
    sweepscope::Scenario scenario = parts_->scenario;
    scenario.rules = rules_from_names(deviations, scenario.rules);
    auto parts = std::make_shared<const Run::Parts>(Run::Parts{{parts_->world, std::move(scenario)}});
    if (!parts->run.error().empty()) {
        fail("{}", parts->run.error());
    }
    return Run(std::move(parts));
}

int Run::first_tick() const {
    return parts_->run.first_tick();
}

int Run::last_tick() const {
    return parts_->run.last_tick();
}

std::vector<std::string> Run::failures() const {
    std::vector<std::string> sentences;
    for (const Failure& failure : parts_->run.failures()) {
        sentences.push_back(fmt::format("{} {} at tick {}: expected {}, but {}", parts_->run.name_of(failure.actor),
                                        failure.actor, failure.tick, failure.expected, failure.actual));
    }
    for (const Gap& gap : parts_->run.coverage().gaps()) {
        sentences.push_back("cannot tell: " + gap.message);
    }
    return sentences;
}

ActorState Run::state(std::uint32_t actor, int tick) const {
    const sweepscope::Run& run = parts_->run;
    const auto track = run.find_track({actor});
    if (!track || tick < first_tick() || tick > last_tick() || !run.sample(*track, tick).has(SampleFlag::Present)) {
        fail("the run has no mover or probe {} in tick {}; its ticks are {} to {}", to_hex(actor), tick, first_tick(),
             last_tick());
    }
    const Sample& sample = run.sample(*track, tick);
    return {to_api(sample.position()), sample.has(SampleFlag::Contact), sample.speed, to_api(run.hits(*track, tick))};
}

} // namespace sweepscope::api
