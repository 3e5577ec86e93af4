// A Tracer turns what a transition does into events, and lets an Intervention overrule it.
// It alone keeps track of which element is under test, so that the engine carries nothing for the sake of reports.
#pragma once

#include "core/engine/geometry/bsp_queries.h"
#include "core/engine/sweep/intervention.h"
#include "core/engine/sweep/transition/build.h"

#include <array>
#include <vector>

namespace sweepscope::inline SWEEP_BUILD {

/// The numbers of a Decision.
struct Figures {
    Vec3 normal = zero_vector;
    float value = 0;
    float limit = 0;
    std::uint32_t sphere = 0;
};

/// An element that one call finds and a later one acts on.
enum class Clue : std::uint8_t { Contact, LastKnown, Normal, Walkable, Touchdown, BackTouch, Count };

/// One sphere or cylsphere of the object under test.
struct RoundShapeIndex {
    ElementKind kind;
    std::uint32_t index;
};

/// How an attempt of transitional_insert ends, and whether that is the last.
struct AttemptEnd {
    TransitionState state = TransitionState::OK;
    bool final = false;
};

class Tracer final : public BspObserver, public CellListObserver {
public:
    void begin(SweepObserver* observer, SweepState& state, std::uint64_t event_budget);

    /// Events are wanted.
    bool watched() const { return !is_plain_build && observer_ != nullptr; }
    /// No object may be passed over for being out of reach.
    bool wants_every_object() const { return watched() || (follows() && intervention_->wants_every_object); }
    /// Null unless somebody needs to hear of each node and polygon.
    BspObserver* tree_observer() { return watched() || asks(Lever::TouchesPolygon) ? this : nullptr; }

    /// Runs `body` as one call of a retail function, and gives its result. `about` is a cell, an obstacle, a part, a
    /// round shape, or which of the mover's spheres. With only a sphere, a step, a slide or a traversal keeps its
    /// caller's subject, and any other call starts with none.
    template <class About, class Body>
    auto call(Call function, const About& about, const Body& body) {
        using Result = decltype(body());
        const bool made = !follows() || enter(function, about);
        Result result = made ? body() : result_of_no_call<Result>();
        if (follows()) [[unlikely]] {
            leave(result);
        }
        return result;
    }
    template <class Body>
    auto call(Call function, const Body& body) {
        return call(function, std::uint32_t{0}, body);
    }

    /// `retail`, unless a what-if says otherwise.
    template <class Value>
    Value overruled(Lever lever, const Value& retail) {
        if (asks(lever)) [[unlikely]] {
            return std::get<Value>(intervention_->overrule({lever, calls_, *state_}, retail));
        }
        return retail;
    }

    /// The rest of this call is about one polygon or triangle of its subject.
    void narrow(ElementKind kind, std::uint32_t index) {
        if (follows()) [[unlikely]] {
            calls_.back().subject = calls_.back().subject.member(kind, index);
        }
    }
    void narrow(const Polygon& polygon) { narrow(ElementKind::PhysicsPolygon, polygon.id()); }

    void remember(Clue clue) {
        if (follows()) [[unlikely]] {
            clues_[static_cast<std::size_t>(clue)] = calls_.back().subject;
        }
    }
    /// The rest of this call is about what was remembered.
    void recall(Clue clue) {
        if (follows()) [[unlikely]] {
            calls_.back().subject = clues_[static_cast<std::size_t>(clue)];
        }
    }
    /// The rest of this call is about this; with nothing, about the mover alone.
    void turn_to(const Element& subject = {}) {
        if (follows()) [[unlikely]] {
            calls_.back().subject = subject;
        }
    }

    void note(Reason reason, Figures figures = {}) {
        if (follows()) [[unlikely]] {
            decide({reason, calls_.back().subject, figures.normal, figures.value, figures.limit,
                    static_cast<std::uint8_t>(figures.sphere)});
        }
    }
    void note_cell(Reason reason, CellId cell) {
        if (follows()) [[unlikely]] {
            decide({reason, Element::of(cell)});
        }
    }
    void wrote(SweepField field) {
        if (watched()) [[unlikely]] {
            emit(FieldSet{field, calls_.back().subject});
        }
    }

    bool touches(std::uint16_t polygon, bool retail) override;
    void node_visited(const NodeVisited& event) override { emit(event); }
    void polygon_tested(const PolygonTested& event) override { emit(event); }
    void cell_joined(const CellJoined& event) override { emit(event); }
    void cell_pruned(const CellPruned& event) override { emit(event); }

private:
    /// The running calls are kept track of.
    bool follows() const { return !is_plain_build && follows_; }
    bool asks(Lever lever) const {
        return !is_plain_build && intervention_ != nullptr && intervention_->levers[static_cast<std::size_t>(lever)];
    }

    template <class Result>
    static Result result_of_no_call() {
        if constexpr (std::is_same_v<Result, TransitionState>) {
            return TransitionState::OK;
        } else {
            return {};
        }
    }

    // Each is false if a what-if leaves the call's work undone.
    bool enter(Call function, std::uint32_t sphere);
    bool enter(Call function, CellId cell);
    bool enter(Call function, const Obstacle& obstacle);
    bool enter(Call function, const SolidPart& part);
    bool enter(Call function, const RoundShapeIndex& shape);
    bool push(const CallEntered& entered, const Obstacle* obstacle = nullptr);
    void forget_unless(Lever keeps, bool& valid);

    void leave(TransitionState& state) { pop(state = overruled(Lever::CallResult, state), std::nullopt); }
    void leave(bool& answer) { pop(std::nullopt, answer = overruled(Lever::CallResult, answer)); }
    void leave(AttemptEnd& end) { pop(end.state = overruled(Lever::CallResult, end.state), end.final); }
    /// A sub-step that is not taken has no state.
    void leave(std::optional<TransitionState> state) { pop(state, state ? std::nullopt : std::optional(false)); }
    void leave(std::monostate /*nothing*/) { pop(std::nullopt, std::nullopt); }
    void leave(const PolygonTouch& touch) { pop(std::nullopt, touch.runs_into); }
    void leave(const SolidOverlap& overlap) { pop(std::nullopt, overlap.overlaps); }
    void leave(const Settling& settling) { pop(std::nullopt, settling.polygon != nullptr); }
    void leave(const Polygon* support) { pop(std::nullopt, support != nullptr); }
    void leave(const std::optional<Vec3>& point) { pop(std::nullopt, point.has_value()); }
    void pop(std::optional<TransitionState> state, std::optional<bool> answer);

    void decide(const Decision& decision);
    template <class Event>
    void emit(const Event& event) {
        if (watched()) {
            send(event);
        }
    }
    void send(const SweepEvent& event);

    bool follows_ = false;
    SweepObserver* observer_ = nullptr;
    Intervention* intervention_ = nullptr;
    SweepState* state_ = nullptr;
    std::uint64_t events_ = 0;
    std::uint64_t event_budget_ = 0;
    std::vector<RunningCall> calls_;
    std::array<Element, static_cast<std::size_t>(Clue::Count)> clues_;
};

} // namespace sweepscope::inline SWEEP_BUILD
