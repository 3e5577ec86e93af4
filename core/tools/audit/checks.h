// The checks. Each adds what it finds in one landblock, and has a file of its own name.
#pragma once

#include "core/base/text.h"
#include "core/tools/audit/finding.h"
#include "core/tools/audit/meter.h"

namespace sweepscope::audit {

struct Site;

/// "Portal 1 of cell 0x01400100 has no portal back."
inline std::string sentence_about(std::string subject, std::string_view predicate) {
    return fmt::format("{} {}.", capitalised(std::move(subject)), predicate);
}

/// Portals that lead to a missing cell, have no portal back, or claim an exact match and differ from their partners.
void check_portals(const Site& site, Findings& findings);

/// Models, environments and surfaces that are missing or damaged.
void check_references(const Site& site, Findings& findings);

/// Walls and floors that are drawn and have no collision, and the reverse.
void check_drawing(const Site& site, Findings& findings);

/// Objects and buildings whose geometry reaches cells in which nothing collides with it.
void check_registration(const Site& site, Findings& findings);

/// Spawns that are in the wrong cell, are in solid, cannot be placed or have no model.
void check_spawns(const Site& site, Findings& findings);

/// Polygons that are degenerate, not flat, or missing from their BSP.
void check_polygons(const Site& site, Findings& findings);

/// Closed doors that the mover or a missile gets past.
void check_doors(const Site& site, const Meter& meter, Findings& findings);

/// The flood and the doors. It comes after the others: where a sweep shows a fault that the data has told of, the two
/// become one.
void check_by_sweeping(const Site& site, Meter& meter, Findings& findings);

/// Cells that the game never loads. Whatever the other checks found in them gives way to one note.
void check_left_over_cells(const Site& site, Findings& findings);

} // namespace sweepscope::audit
