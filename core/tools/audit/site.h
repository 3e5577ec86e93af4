// A Site is one landblock made ready for checking: its cells, the spawns round it, the surveyed sheets of its rooms and
// objects, and the mover. Once made it is only read, by any number of threads.
#pragma once

#include "core/engine/motion/body.h"
#include "core/engine/world/dynamic_objects.h"
#include "core/engine/world/landblock.h"
#include "core/model/scenario/scenario.h"
#include "core/tools/audit/audit.h"
#include "core/tools/audit/survey.h"

namespace sweepscope::audit {

enum class SheetRole : std::uint8_t { Room, Shell, Object };

/// A room, or one part of a building or a static, as it stands in the landblock.
struct Sheet {
    const Survey* survey = nullptr;
    SheetRole role = SheetRole::Room;
    Element owner;
    /// The room itself, or the cell that the object stands in.
    CellId cell;
    Frame frame;
    float scale = 1;
    Box bounds;
    /// No earlier sheet has the same record. A fault of the record itself is reported on this one only.
    bool is_first = false;

    Vec3 to_landblock(const Vec3& point) const { return frame.localtoglobal(point * scale); }
    Vec3 to_local(const Vec3& point) const { return frame.globaltolocal(point) / scale; }
    std::vector<Corners> outline(const Patch& patch) const;
};

struct Site {
    /// `opened` must outlive it. Throws Error if the mover cannot be made.
    Site(const OpenedWorld& opened, LandblockId landblock, const AuditSettings& given);
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    const World& world() const { return *source.world; }

    /// Those with collision that a mover in `cell` could meet: its room, and the objects and buildings that reach it.
    std::span<const Sheet* const> sheets_in(const Cell& cell) const { return sheets_by_cell[cell.index]; }

    /// The cell to name for a point of a sheet: the land cell under it, if the sheet is outdoors.
    CellId cell_at(const Sheet& sheet, const Vec3& point) const;

    /// Of the mover's foot sphere, scaled.
    float radius() const { return body.mover.spheres[0].radius * body.mover.scale; }
    Vec3 foot_offset() const { return body.mover.spheres[0].center * body.mover.scale; }

    const OpenedWorld& source;
    LandblockId id;
    AuditSettings settings;
    std::shared_ptr<const Landblock> block;
    /// The world, the rules and the mover. The scenario of every finding is made from it.
    Scenario base;
    std::vector<Spawn> spawns;
    /// What should be among them, here or in a neighbouring landblock.
    std::vector<Lack> lacks;
    DynamicObjects objects;
    /// The mover, before it enters the world.
    Body body;
    Surveyor surveyor;
    /// The rooms first, in the order of the landblock's EnvCells.
    std::vector<Sheet> sheets;
    std::vector<std::vector<const Sheet*>> sheets_by_cell;
};

/// A scenario with nothing but the world, the rules and the mover, which is nowhere yet.
Scenario base_scenario(const OpenedWorld& world, const AuditSettings& settings);

/// Throws Error for settings under which no landblock could be audited.
void check_settings(const OpenedWorld& world, const AuditSettings& settings);

} // namespace sweepscope::audit
