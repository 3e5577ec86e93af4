// StandIns say how to make a world of dumps: they supply the buildings and floors that no dump places.
#pragma once

#include "core/engine/world/position.h"
#include "core/formats/json/json_field.h"

#include <optional>
#include <vector>

namespace sweepscope::formats {

/// Of shells, and of floors.
inline constexpr std::size_t stand_in_limit = 20'000;

/// A dumped GfxObj that stands as a building.
struct StandInShell {
    DatId model;
    /// None: in the frame of the dumped cells.
    std::optional<Position> position;

    bool operator==(const StandInShell&) const = default;
};

/// A polygon that a capture's mover stood on.
struct StandInFloor {
    CellId cell;
    /// In the client frame.
    std::vector<Vec3> corners;

    bool operator==(const StandInFloor&) const = default;
};

struct StandIns {
    /// None: the dumped GfxObj that best fits the dumped cells is assumed to be their shell.
    std::optional<std::vector<StandInShell>> shells;
    std::vector<StandInFloor> floors;

    bool operator==(const StandIns&) const = default;
};

/// {"shells": [{"model", "position"}], "floors": [{"cell", "corners"}]}; every key but "model" and a floor's is
/// optional.
StandIns read_stand_ins(const JsonField& field);
Json to_json(const StandIns& stand_ins);

} // namespace sweepscope::formats
