// A Tracer turns what a transition does into events. With no observer, each of its calls is one untaken branch.
// It alone keeps track of which element is under test, so that the engine carries nothing for the sake of reports.
#pragma once

#include "core/engine/sweep/sweep_observer.h"

#include <array>
#include <vector>

namespace sweepscope {

/// The numbers of a Decision.
struct Figures {
    Vec3 normal = zero_vector;
    float value = 0;
    float limit = 0;
    std::uint32_t sphere = 0;
};

/// An element that one call finds and a later one acts on.
enum class Clue : std::uint8_t { Contact, LastKnown, Normal, Walkable, Touchdown, BackTouch, Count };

class Tracer final : public BspObserver, public CellListObserver {
public:
    void begin(SweepObserver* observer, const SweepState& state, std::uint64_t event_budget);
    bool watched() const { return observer_ != nullptr; }

    /// A step, a slide or a traversal keeps its caller's subject. Any other call starts with none.
    void enter(Call call, std::uint32_t sphere = 0) {
        if (watched()) [[unlikely]] {
            push(call, sphere);
        }
    }
    void enter(Call call, CellId cell) {
        if (watched()) [[unlikely]] {
            push({call, Element::of(cell), cell});
        }
    }
    void enter(Call call, const Cell& cell) { enter(call, cell.id()); }
    void enter(Call call, const Obstacle& obstacle) {
        if (watched()) [[unlikely]] {
            push({call, Element::of(obstacle.object.ref), calls_.back().cell});
        }
    }
    void enter(const SolidPart& part) {
        if (watched()) [[unlikely]] {
            const CallEntered& object = calls_.back();
            push({Call::PartFindObjCollisions, Element::of_part(*object.subject.object, part.index), object.cell, 0,
                  part.scale});
        }
    }
    void enter(Call call, ElementKind shape, std::uint32_t index) {
        if (watched()) [[unlikely]] {
            push({call, calls_.back().subject.member(shape, index), calls_.back().cell});
        }
    }

    /// Each ends the innermost call, and passes its result through.
    TransitionState leave(TransitionState state) {
        leave(state, std::nullopt);
        return state;
    }
    bool leave(bool answer) {
        leave(std::nullopt, answer);
        return answer;
    }
    void leave(std::optional<TransitionState> state = std::nullopt, std::optional<bool> answer = std::nullopt) {
        if (watched()) [[unlikely]] {
            pop(state, answer);
        }
    }

    /// The rest of this call is about one polygon or triangle of its subject.
    void narrow(ElementKind kind, std::uint32_t index) {
        if (watched()) [[unlikely]] {
            calls_.back().subject = calls_.back().subject.member(kind, index);
        }
    }
    void narrow(const Polygon& polygon) { narrow(ElementKind::PhysicsPolygon, polygon.id()); }

    void remember(Clue clue) {
        if (watched()) [[unlikely]] {
            clues_[static_cast<std::size_t>(clue)] = calls_.back().subject;
        }
    }
    /// The rest of this call is about what was remembered.
    void recall(Clue clue) {
        if (watched()) [[unlikely]] {
            calls_.back().subject = clues_[static_cast<std::size_t>(clue)];
        }
    }
    /// The rest of this call is about the mover alone.
    void forget() {
        if (watched()) [[unlikely]] {
            calls_.back().subject = {};
        }
    }

    void note(Reason reason, Figures figures = {}) {
        if (watched()) [[unlikely]] {
            emit(Decision{reason, calls_.back().subject, figures.normal, figures.value, figures.limit,
                          static_cast<std::uint8_t>(figures.sphere)});
        }
    }
    void note_cell(Reason reason, CellId cell) {
        if (watched()) [[unlikely]] {
            emit(Decision{reason, Element::of(cell)});
        }
    }
    void wrote(SweepField field) {
        if (watched()) [[unlikely]] {
            emit(FieldSet{field, calls_.back().subject});
        }
    }

    void node_visited(const NodeVisited& event) override { emit(event); }
    void polygon_tested(const PolygonTested& event) override { emit(event); }
    void cell_joined(const CellJoined& event) override { emit(event); }
    void cell_pruned(const CellPruned& event) override { emit(event); }

private:
    void push(Call call, std::uint32_t sphere);
    void push(const CallEntered& call);
    void pop(std::optional<TransitionState> state, std::optional<bool> answer);
    void emit(const SweepEvent& event);

    SweepObserver* observer_ = nullptr;
    const SweepState* state_ = nullptr;
    std::uint64_t events_ = 0;
    std::uint64_t event_budget_ = 0;
    std::vector<CallEntered> calls_;
    std::array<Element, static_cast<std::size_t>(Clue::Count)> clues_;
};

} // namespace sweepscope
