#include "core/tools/conform/shrink.h"

#include "core/tools/conform/journeys.h"
#include "core/tools/conform/movers.h"
#include "core/tools/conform/stability.h"
#include "core/tools/conform/variations.h"

namespace sweepscope::conform {
namespace {

// Collects edited copies of a request.
class Edits {
public:
    explicit Edits(const Request& original) : original_(original) {}

    std::vector<Request> requests;

    template <class Edit>
    void sweep(const Edit& edit) {
        if (Request copy = original_; auto* sweep = std::get_if<SweepRequest>(&copy)) {
            edit(*sweep);
            add(copy);
        }
    }
    template <class Edit>
    void mover(const Edit& edit) {
        Request copy = original_;
        std::visit([&](auto& kind) { edit(kind.mover); }, copy);
        add(copy);
    }
    /// A placement's one position counts as its start.
    template <class Edit>
    void frames(bool start, bool target, const Edit& edit) {
        Request copy = original_;
        auto* sweep = std::get_if<SweepRequest>(&copy);
        if (start) {
            edit(sweep ? sweep->from.frame : std::get<PlacementRequest>(copy).at.frame);
        }
        if (target && sweep) {
            edit(sweep->to.frame);
        }
        add(copy);
    }
    void add(const Request& request) {
        if (request != original_ && std::ranges::find(requests, request) == requests.end()) {
            requests.push_back(request);
        }
    }

private:
    const Request& original_;
};

// As many as it asks for, though it may end sooner.
int planned_sub_steps(const Request& request) {
    const float length = distance(start_of(request), target_of(request));
    return static_cast<int>(std::min(std::ceil(length / foot_radius(mover_of(request))), 1e6f));
}

// Each sub-step alone, and then the sweep cut short at either end.
void fewer_sub_steps(const SweepRequest& sweep, Scout& scout, Edits& edits) {
    const Vec3 offset = sweep.from.get_offset(sweep.to);
    const int steps = std::min(planned_sub_steps(sweep), 32);
    // A little short, or rounding would decide whether there is one sub-step more.
    const auto part = [&](SweepRequest request, int count) {
        request.to = {request.from.cell, Frame(request.from.frame.origin, sweep.to.frame.rotation())};
        request.to.frame.origin += offset * (0.999f * static_cast<float>(count) / static_cast<float>(steps));
        return request;
    };
    std::vector<SweepRequest> starts{sweep};
    for (int done = 1; done < steps; ++done) {
        const SweepResult* result = scout.peek(part(sweep, done));
        starts.push_back(result && result->ok && result->in_cell ? carried_on(sweep, *result, false) : sweep);
    }
    for (int count = 1; count < steps; count = count < steps - 1 ? std::min(2 * count, steps - 1) : steps) {
        for (int first = 0; first + count <= steps; first += count) {
            edits.add(part(starts[static_cast<std::size_t>(first)], count));
        }
        edits.add(part(starts[static_cast<std::size_t>(steps - count)], count));
    }
}

void less_state(Edits& edits) {
    edits.sweep([](SweepRequest& sweep) { sweep.sliding.reset(); });
    edits.sweep([](SweepRequest& sweep) { sweep.last_contact.reset(); });
    edits.sweep([](SweepRequest& sweep) { sweep.stationary_fall = 0; });
    edits.sweep([](SweepRequest& sweep) {
        sweep.contact.reset();
        sweep.mover.flags.clear(MoverFlag::Contact);
        sweep.mover.flags.clear(MoverFlag::OnWalkable);
    });
    edits.frames(true, true, [](Frame& frame) { frame = Frame(frame.origin); });
    edits.sweep([](SweepRequest& sweep) { sweep.to.frame = {sweep.to.frame.origin, sweep.from.frame.rotation()}; });
}

void plainer_mover(Edits& edits) {
    edits.mover([](Mover& mover) { mover.set_spheres(std::array{mover.spheres[0]}); });
    edits.mover([](Mover& mover) {
        for (Sphere& sphere : std::span(mover.spheres).first(mover.sphere_count)) {
            sphere = {sphere.center * mover.scale, sphere.radius * mover.scale};
        }
        mover.scale = 1;
    });
    using enum MoverFlag;
    for (const MoverFlag flag : {IsPK, IsPKLite, IsImpenetrable, IgnoreCreatures}) {
        edits.mover([flag](Mover& mover) { mover.flags.clear(flag); });
    }
    edits.mover([](Mover& mover) { mover.state.clear(PhysicsFlag::Ethereal); });
}

void rounder_numbers(Edits& edits) {
    for (const float parts : {1.0f, 10.0f, 100.0f, 1000.0f}) {
        // Adding 0 turns -0 into 0.
        const auto round = [parts](float& number) { number = std::round(number * parts) / parts + 0.0f; };
        const auto round_level = [&](Frame& frame) {
            round(frame.origin.x);
            round(frame.origin.y);
        };
        for (const auto& [start, target] : {std::pair{true, true}, {true, false}, {false, true}}) {
            edits.frames(start, target, round_level);
            // One alone may be needed as it is, or may land exactly on an edge.
            for (const int axis : {2, 0, 1}) {
                edits.frames(start, target, [&](Frame& frame) { round(frame.origin[axis]); });
            }
        }
        if (parts > 1) {
            edits.mover([&](Mover& mover) {
                round(mover.step_up);
                round(mover.step_down);
            });
        }
    }
}

} // namespace

std::vector<Case> simpler_cases(const Case& original, RequestRunner& runner) {
    Scout scout(runner, original.surroundings);
    Edits edits(original.request);
    if (const auto* sweep = std::get_if<SweepRequest>(&original.request)) {
        fewer_sub_steps(*sweep, scout, edits);
    }
    const std::size_t carried = edits.requests.size(); // these start where retail has taken the mover
    less_state(edits);
    plainer_mover(edits);
    rounder_numbers(edits);
    std::vector<Case> cases;
    const Surroundings nobody{std::string(formats::empty_scene)};
    if (Scout alone(runner, nobody); original.surroundings != nobody && is_stable(original.request, alone)) {
        cases.push_back({"", original.request, nobody});
    }
    for (std::size_t i = 0; i < edits.requests.size(); ++i) {
        const Request& request = edits.requests[i];
        // Rounding can lengthen a sweep. Cutting it short again would undo the rounding, and so on for ever.
        if (planned_sub_steps(request) <= planned_sub_steps(original.request) &&
            (i < carried || starts_soundly(request, original.request, scout)) && is_stable(request, scout)) {
            cases.push_back({"", request, original.surroundings});
        }
    }
    return cases;
}

FailingCase shrink(FailingCase failing, const StillFails& still_fails, Engine& engine, RequestRunner& runner,
                   Progress& progress) {
    constexpr int most_rounds = 40;
    const std::string name = failing.example.name;
    // Each crash costs a restart, so none is risked beyond the first that will do.
    const std::size_t at_once = failing.reply.fate == Fate::Crashed ? 1 : SIZE_MAX;
    std::size_t asked = 0;
    bool shrunk = true;
    for (int round = 0; round < most_rounds && std::exchange(shrunk, false); ++round) {
        std::vector<Case> cases = simpler_cases(failing.example, runner);
        std::ranges::for_each(cases, [&](Case& one) { one.name = fmt::format("{}-try-{}", name, ++asked); });
        std::vector<Reply> replies;
        for (std::size_t i = 0; i < cases.size() && !shrunk; ++i) {
            if (i == replies.size()) {
                const auto next = std::span(cases).subspan(i, std::min(at_once, cases.size() - i));
                std::ranges::move(engine.ask(next, progress), std::back_inserter(replies));
            }
            shrunk = still_fails(cases[i], replies[i]);
            if (shrunk) {
                failing = {{name, cases[i].request, cases[i].surroundings}, replies[i]};
            }
        }
    }
    return failing;
}

} // namespace sweepscope::conform
