// A SweepObserver is told everything that a sweep does, rejections included. Watching alone changes no answer.
#pragma once

#include "core/engine/geometry/bsp_observer.h"
#include "core/engine/sweep/calls.h"
#include "core/engine/sweep/decisions.h"
#include "core/engine/sweep/sweep_state.h"
#include "core/engine/world/cell_list.h"

#include <variant>

namespace sweepscope {

class Intervention;

struct CallEntered {
    Call call = Call::SubStep;
    /// What it is asked about; for a step or a slide, what provoked it.
    Element subject;
    /// The cell whose list or geometry is being searched; 0 outside such a search.
    CellId cell;
    /// For a traversal or a slide: which of the mover's spheres.
    std::uint8_t sphere = 0;
    /// Within a part: metres to one unit of its tree.
    float scale = 1;

    bool operator==(const CallEntered&) const = default;
};

struct CallReturned {
    Call call = Call::SubStep;
    /// edge_slide has both a state and an answer (whether the state is final); build_cell_array has neither.
    std::optional<TransitionState> state;
    std::optional<bool> answer;

    bool operator==(const CallReturned&) const = default;
};

enum class SweepField : std::uint8_t { ContactPlane, LastKnownPlane, CollisionNormal, SlidingNormal, Walkable };

std::span<const Named<SweepField>> names_of(SweepField);

/// The field has just been given a valid value, which came from `source`; none if the sweep was started with it.
struct FieldSet {
    SweepField field = SweepField::ContactPlane;
    Element source;

    bool operator==(const FieldSet&) const = default;
};

using SweepEvent =
    std::variant<CallEntered, CallReturned, Decision, FieldSet, CellJoined, CellPruned, NodeVisited, PolygonTested>;

class SweepObserver {
public:
    virtual ~SweepObserver() = default;
    /// `state` is as it stands at the event. A Decision about a hit comes before the response moves the trial.
    virtual void on_event(const SweepEvent& event, const SweepState& state) = 0;
    /// An observer that asks "what if" gives the one that may overrule the sweep. It is asked once, at the start.
    virtual Intervention* intervention() { return nullptr; }
};

} // namespace sweepscope
