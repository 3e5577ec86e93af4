// A Lack is something that should be in the world and could not be supplied, so that results near it may be wrong.
#pragma once

#include "core/engine/sweep/sweep_request.h"
#include "core/engine/world/spawn.h"

namespace sweepscope {

enum class LackKind : std::uint8_t {
    MissingModel,  // a spawn's Setup is not in the world
    MissingWeenie, // nothing says what a spawn is
    MissingCell,   // terrain or a room
    UnreadContent, // a file or a row that may hold spawns
    Damage,        // a record that cannot be read, or a spawn that cannot enter
};

std::span<const Named<LackKind>> names_of(LackKind);

struct Lack {
    LackKind kind = LackKind::MissingModel;
    /// It names the thing and the cause: `spawn 0x80000001 "door": Setup 0x02000123 is not in the dats`.
    std::string message;
    /// The spawn that is left out, and its model. Each is 0 if there is none.
    ObjectId object;
    DatId model;
    /// Where it would be. With none it could be anywhere.
    std::optional<Position> position;
    /// How far from there it is taken to extend, since its size is not known.
    float reach = 0;
    /// The user stated this spawn, in a scene or a scenario, rather than a server.
    bool stated = false;

    /// A mover of this radius could meet it on the straight way between two places.
    bool is_near(const Position& from, const Position& to, float radius) const;
    bool is_near(const Request& request) const;

    bool operator==(const Lack&) const = default;
};

/// The reach of an object of which nothing is known, at scale 1. Doors and creatures are taken to need half of it.
inline constexpr float unknown_object_reach = 10;

/// The lack of a spawn that is left out for this `cause`.
Lack lack_of(const Spawn& spawn, LackKind kind, std::string_view cause, bool is_door = false);

} // namespace sweepscope
