// A Misfit says why a mover does not fit at a position: what is in the way, by how much, and where it would fit. It is
// not retail's. Probes, movers and spawns are all told by it, so that one question has one verdict.
#pragma once

#include "core/engine/sweep/sweeper.h"

namespace sweepscope {

enum class MisfitKind : std::uint8_t {
    Squeezed,  // two surfaces that face each other are closer together than the mover is tall or wide
    Outside,   // its centre is behind a wall, where no cell holds it
    WrongCell, // its centre is in a room that cannot be found from the cell that it names
    Overlaps,
};

struct Misfit {
    MisfitKind kind = MisfitKind::Overlaps;
    Position asked;
    /// What is in the way, if that is known. For WrongCell, the room.
    Element blocker;
    /// For Squeezed: the surface that faces `blocker`. Of a floor and a ceiling, the floor.
    Element opposite;
    /// How much too large it is, how far behind the wall, or how deep in. 0 if that is not known.
    float amount = 0;
    /// For Squeezed: its height if it is `too_tall`, and otherwise its width.
    float size = 0;
    bool too_tall = false;
    /// Where retail's placement finds room for it, if it does.
    std::optional<Position> nearest;

    bool operator==(const Misfit&) const = default;
};

/// None if the mover fits where it is asked to be, apart from settling onto the ground. `mover.id` is no obstacle.
std::optional<Misfit> find_misfit(Sweeper& sweeper, const DynamicObjects& objects, const Mover& mover,
                                  const Position& asked);

/// A clause in which each "{}" stands for the next of `elements`, so that a caller can name or link them.
struct MisfitWording {
    std::string pattern;
    std::vector<Element> elements;
};

MisfitWording wording_of(const Misfit& misfit);

/// It follows "does not fit: ". "it is 0.2 m into polygon 3 of cell 0x01400101; the nearest fit is ...".
std::string describe(const Misfit& misfit);

} // namespace sweepscope
