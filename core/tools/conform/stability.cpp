#include "core/tools/conform/stability.h"

#include "core/engine/world/land_defs.h"
#include "core/formats/json/recorded_answer.h"

#include <set>

namespace sweepscope::conform {
namespace {

template <class Nudge>
Request with_numbers_nudged(Request request, const Nudge& nudge) {
    const auto vector = [&](Vec3& v) { v = Vec3{nudge(v.x), nudge(v.y), nudge(v.z)}; }; // braces keep the order
    const auto position = [&](Position& p) {
        vector(p.frame.origin);
        const Quat& q = p.frame.rotation();
        p.frame = Frame(p.frame.origin, Quat{nudge(q.w), nudge(q.x), nudge(q.y), nudge(q.z)});
    };
    Mover& mover = std::visit([](auto& kind) -> Mover& { return kind.mover; }, request);
    for (Sphere& sphere : std::span(mover.spheres).first(mover.sphere_count)) {
        vector(sphere.center);
        sphere.radius = nudge(sphere.radius);
    }
    for (float* number : {&mover.scale, &mover.step_up, &mover.step_down}) {
        *number = nudge(*number);
    }
    auto* sweep = std::get_if<SweepRequest>(&request);
    if (!sweep) {
        position(std::get<PlacementRequest>(request).at);
        return request;
    }
    position(sweep->from);
    position(sweep->to);
    for (std::optional<Contact>* contact : {&sweep->contact, &sweep->last_contact}) {
        if (*contact) {
            vector((*contact)->plane.normal);
            (*contact)->plane.d = nudge((*contact)->plane.d);
        }
    }
    if (sweep->sliding) {
        vector(*sweep->sliding);
    }
    return request;
}

// A unit here is that of the number itself, or of 1 if that is more, since small numbers are added to large ones.
Request nudged_widely(const Request& request, float units, Dice dice) {
    return with_numbers_nudged(request, [&](float number) {
        const float unit = std::max(std::abs(number), 1.0f) * std::numeric_limits<float>::epsilon();
        return number + unit * units * dice.within(1);
    });
}

// Rounding can cancel a tiny move exactly, which random nudges would seldom show.
std::optional<Request> without_its_speck_of_movement(Request request) {
    auto* sweep = std::get_if<SweepRequest>(&request);
    if (!sweep || distance(sweep->from, sweep->to) > 2 * epsilon) {
        return std::nullopt;
    }
    sweep->to.frame.origin = sweep->from.origin_in(sweep->to.cell.landblock());
    return request;
}

Vec3 foot_move(const SpherePath& path) {
    return block_offset(path.curr_pos.cell, path.check_pos.cell) +
           (path.global_sphere[0].center - path.global_curr_center[0]);
}

// The calls that an answer lists, and every decision.
class DecisionRecorder : public formats::AnswerRecorder {
public:
    std::vector<Decision> decisions;
    /// The polygons that the mover runs along as it touches them, so that only the sign of a speck makes one a hit.
    std::set<Element> grazed;
    /// It moves exactly along an edge or a cliff, so that the same goes for the side on which that is taken to lie.
    bool follows_an_edge = false;
    /// Attempt after attempt starts where the last one just touched, so rounding has more than usual to work on.
    bool is_delicate = false;

    void on_event(const SweepEvent& event, const SweepState& state) override {
        AnswerRecorder::on_event(event, state);
        if (const auto* decision = std::get_if<Decision>(&event)) {
            decisions.push_back(*decision);
            is_delicate |= decision->reason == Reason::OutOfAttempts;
            if (decision->reason == Reason::AtEdge || decision->reason == Reason::TurnedByCliff) {
                follows_an_edge |= std::abs(dot(decision->normal, foot_move(state.path))) < epsilon;
            }
        } else if (const auto* test = std::get_if<PolygonTested>(&event)) {
            const bool has_direction = test->outcome == PolygonOutcome::FacingAway ||
                                       (test->outcome == PolygonOutcome::Hit && test->value != 0);
            if (has_direction && std::abs(test->value) < epsilon) {
                grazed.insert(searched_.member(ElementKind::PhysicsPolygon, test->polygon));
            }
        } else if (const auto* call = std::get_if<CallEntered>(&event);
                   call && call->call == Call::SphereIntersectsPoly) {
            searched_ = call->subject;
        }
    }

private:
    Element searched_;
};

// Null unless it is a polygon of a room or of an upright part.
const Polygon* upright_polygon(const Element& face, LandblockId place, Scout& scout) {
    const auto in = [&face](const PhysicsTree& tree, const Position& position) {
        return position.frame.up() == unit_z ? tree.find_polygon(face.index) : nullptr;
    };
    if (!face.object) {
        const Cell* cell = scout.view().cell(face.cell);
        return cell && cell->as_env() ? in(cell->as_env()->shape->physics, cell->position) : nullptr;
    }
    const Obstacle* obstacle = find_obstacle(scout.view(), scout.objects(place), *face.object);
    for (const SolidPart& part : obstacle ? obstacle->shapes.parts : std::span<const SolidPart>()) {
        if (part.index == face.part) {
            return in(*part.tree, part.position);
        }
    }
    return nullptr;
}

// Such a speck may come from the rounding of the level's own numbers, which no nudge of the request reaches. Only a
// level move along a level face is exact in any arithmetic.
bool turns_on_a_speck(const DecisionRecorder& witness, LandblockId place, Scout& scout) {
    return witness.follows_an_edge || std::ranges::any_of(witness.grazed, [&](const Element& face) {
               const Polygon* polygon = upright_polygon(face, place, scout);
               return !polygon || horizontal(polygon->normal()) != zero_vector;
           });
}

bool same_decision(const Decision& a, const Decision& b) {
    return a.reason == b.reason && a.element == b.element && a.sphere == b.sphere &&
           length_squared(a.normal - b.normal) < 0.001f;
}

} // namespace

Request nudged_by_rounding(const Request& request, Dice& dice) {
    return with_numbers_nudged(request, [&dice](float number) {
        const float infinity = std::numeric_limits<float>::infinity();
        return std::nextafter(number, std::array{-infinity, number, infinity}[dice.below(3)]);
    });
}

bool is_stable(const Request& request, Scout& scout) {
    DecisionRecorder original;
    const SweepResult* result = scout.peek(request, &original);
    if (!result || turns_on_a_speck(original, start_of(request).cell.landblock(), scout)) {
        return false;
    }
    formats::RecordedAnswer answer = formats::recorded_answer_of(*result, original);
    DecisionRecorder witness;
    const auto answers_alike = [&](const Request& nudged, double share_of_tolerance) {
        witness = {};
        answer.tolerance = formats::answer_tolerance * share_of_tolerance;
        const SweepResult* own = scout.peek(nudged, &witness);
        return own && formats::differing_keys(answer, *own, witness) == formats::AnswerKeys{};
    };
    const auto still = without_its_speck_of_movement(request);
    if (still && !answers_alike(*still, 1)) {
        return false;
    }
    Dice dice(original.decisions.size());
    const int trials = original.is_delicate ? 80 : 16;
    std::uint64_t pattern = 0;
    for (int trial = 0; trial < trials; ++trial) {
        // Wide nudges come in opposite pairs, so that a threshold nearby is crossed from whichever side it lies.
        const int turn = trial % 4;
        pattern = turn == 0 ? dice.bits() : pattern;
        const bool wide = turn < 2;
        const Request nudged =
            wide ? nudged_widely(request, turn == 0 ? 6 : -6, Dice(pattern)) : nudged_by_rounding(request, dice);
        // If rounding sways any decision, the answer may have survived only this once.
        if (!answers_alike(nudged, wide ? 1 : 0.35) ||
            !(still || std::ranges::equal(witness.decisions, original.decisions, same_decision))) {
            return false;
        }
    }
    return true;
}

} // namespace sweepscope::conform
