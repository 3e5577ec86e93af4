#include "core/engine/sweep/sweeper.h"

#include "core/engine/sweep/transition_runner.h"

namespace sweepscope {
namespace {

// In metres. Far beyond any creature, and small enough that squares stay finite.
constexpr float largest_mover = 10'000;

// Nearer to the ground than this, a mover that is put down counts as standing.
constexpr float standing_drop = 0.05f;

void require_sound(const Mover& mover) {
    if (mover.sphere_count < 1 || mover.sphere_count > mover.spheres.size()) {
        fail("a mover has one or two spheres, not {}", mover.sphere_count);
    }
    for (const Sphere& sphere : mover.used_spheres()) {
        const float radius = sphere.radius * mover.scale;
        const bool sound = radius > 0 && radius < largest_mover && mover.scale > 0 &&
                           length_squared(sphere.center * mover.scale) < largest_mover * largest_mover;
        if (!sound) {
            fail("the mover's sphere of radius {} at ({}), at scale {}, must be larger than 0 and within {} m",
                 sphere.radius, format_vector(sphere.center), mover.scale, largest_mover);
        }
    }
    if (!std::isfinite(mover.step_up) || !std::isfinite(mover.step_down)) {
        fail("the mover's step heights are not finite");
    }
}

void require_sound(const Position& position) {
    if (!is_finite(position.frame.origin) || !position.frame.is_valid()) {
        fail("the position {} is not finite, or its rotation is not of unit length", to_string(position));
    }
}

} // namespace

Sweeper::Sweeper(WorldView& view, const SweepBudget& budget)
    : view_(&view), full_(make_transition_runner<SweepBuild::Full>(view, budget)),
      plain_(view.rules() == Rules{} ? make_transition_runner<SweepBuild::Plain>(view, budget) : nullptr) {
    result_.cells.reserve(reserved_entries);
    result_.collisions.collide_objects.reserve(reserved_entries);
}

Sweeper::~Sweeper() = default;

WorldView& Sweeper::view() const {
    return *view_;
}

const SweepResult& Sweeper::sweep(const SweepRequest& request, const DynamicObjects& objects, SweepObserver* observer) {
    require_sound(request.mover);
    require_sound(request.from);
    require_sound(request.to);
    runner_for(observer).sweep(request, objects, observer, result_);
    return result_;
}

const SweepResult& Sweeper::place(const PlacementRequest& request, const DynamicObjects& objects,
                                  SweepObserver* observer) {
    require_sound(request.mover);
    require_sound(request.at);
    runner_for(observer).place(request, objects, observer, result_);
    return result_;
}

const SweepResult& Sweeper::run(const Request& request, const DynamicObjects& objects, SweepObserver* observer) {
    const auto* move = std::get_if<SweepRequest>(&request);
    return move ? sweep(*move, objects, observer) : place(std::get<PlacementRequest>(request), objects, observer);
}

bool Sweeper::check_collisions(const Mover& mover, const Position& at, const Obstacle& obstacle,
                               SweepObserver* observer) {
    require_sound(mover);
    require_sound(at);
    return runner_for(observer).check_collisions(mover, at, obstacle, observer);
}

TransitionRunner& Sweeper::runner_for(const SweepObserver* observer) const {
    return plain_ && observer == nullptr ? *plain_ : *full_;
}

SweepRequest standing_request(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover, const Position& from,
                              const Position& to) {
    SweepRequest request{mover, from, to};
    request.mover.flags.clear(MoverFlag::Contact);
    request.mover.flags.clear(MoverFlag::OnWalkable);
    if (mover.flags.has_any({MoverFlag::IsViewer, MoverFlag::PathClipped})) {
        return request;
    }
    SweepRequest drop = request;
    drop.to = from;
    drop.to.frame.origin.z -= standing_drop;
    const SweepResult& landed = sweeper.sweep(drop, objects);
    request.mover.flags = landed.flags;
    request.contact = landed.collisions.contact_plane.get();
    return request;
}

} // namespace sweepscope
