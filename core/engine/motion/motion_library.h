// A MotionLibrary is a motion table and its animations: those of the dats, or the built-in ones.
#pragma once

#include "core/engine/world/poses.h"

namespace sweepscope {

/// The table that servers give a human. Its Setup names none.
inline constexpr DatId human_motion_table{0x09000001};

/// In m/s. The built-in walk has this speed from its first step.
inline constexpr float built_in_walk_speed = 2.6f;

/// Does the world have this table, with a Ready and a Run cycle? Throws Error if it is damaged.
bool can_run(const World& world, DatId motion_table);

/// Everything is looked up in the table's default style. What is missing is null.
class MotionLibrary {
public:
    /// With 0, or a table that the world lacks, it is the built-in one.
    MotionLibrary(const World& world, DatId motion_table);

    MotionCommand default_motion() const;
    const dat::MotionData* cycle(MotionCommand motion) const;
    const dat::MotionData* modifier(MotionCommand motion) const;
    /// `reversed` is for when either motion has a negative speed.
    const dat::MotionData* link(MotionCommand from, MotionCommand to, bool reversed) const;
    std::shared_ptr<const dat::Animation> animation(DatId id) const;

private:
    /// Null when the table is the built-in one.
    const World* world_;
    std::shared_ptr<const dat::MotionTable> table_;
};

} // namespace sweepscope
