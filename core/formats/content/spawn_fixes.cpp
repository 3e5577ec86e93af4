#include "core/formats/content/spawn_fixes.h"

#include "core/base/lookup.h"
#include "core/engine/motion/body.h"
#include "core/engine/world/locate.h"
#include "core/formats/content/spawn_probes.h"
#include "core/formats/content/sql_writer.h"
#include "core/formats/content/weenie_spawn.h"

#include <algorithm>

namespace sweepscope::formats {
namespace {

const SpawnFault* own_fault(const ServerSpawn& spawn, SpawnFaultKind kind) {
    return find_where(spawn.placement.faults, [kind](const SpawnFault& fault) {
        return fault.kind == kind && fault.subject == FaultSubject::Spawn;
    });
}

/// On a grid of half a metre, nearest first.
std::vector<Vec3> search_offsets() {
    constexpr int sideways = 8;
    constexpr int upwards = 14;
    std::vector<Vec3> offsets;
    for (int z = upwards; z >= -upwards; --z) {
        for (int y = -sideways; y <= sideways; ++y) {
            for (int x = -sideways; x <= sideways; ++x) {
                offsets.push_back(Vec3(x, y, z) * 0.5f);
            }
        }
    }
    std::ranges::stable_sort(offsets, {}, [](const Vec3& offset) { return dot(offset, offset); });
    return offsets;
}

/// Where it would stand if it were stated at `position`, provided that it then has no fault and is not pushed aside.
std::optional<Position> settled_at(const Stage& stage, Spawn spawn, const Position& position) {
    spawn.position = position;
    if (spawn.state.has(PhysicsFlag::Gravity)) {
        const std::optional<Position> rest = resting_place(stage.sweeper, stage.objects, drop_of(spawn.id, position));
        if (!rest || distance(*rest, position) > 1) {
            return std::nullopt;
        }
        spawn.position = *rest;
    }
    const SpawnPlacement placement = place_spawn(stage, spawn);
    const bool stays = placement.placed && distance(*placement.placed, spawn.position) < 0.2f;
    return placement.faults.empty() && stays ? placement.placed : std::nullopt;
}

std::optional<Position> nearest_fit(const Stage& stage, const Spawn& spawn) {
    const Mover mover = make_body(make_object(stage.view().world(), spawn)).mover;
    for (const Vec3& offset : search_offsets()) {
        Position moved = spawn.position;
        moved.frame.origin += offset;
        const auto held = locate(stage.view(), moved, mover.spheres[0].center * mover.scale);
        if (!held || held->cell.landblock() != spawn.position.cell.landblock() ||
            !stage.sweeper.place({mover, *held, false}, stage.objects).ok) {
            continue;
        }
        if (const auto settled = settled_at(stage, spawn, *held)) {
            return settled;
        }
    }
    return std::nullopt;
}

/// A quarter turn, or else a move to the middle, provided that the door then closes its doorway.
std::optional<SpawnFix> fix_of_door(const Stage& stage, const Spawn& door) {
    Spawn fixed = door;
    fixed.position.frame.set_heading(door.position.frame.get_heading() + 90);
    if (fit_of_door(stage, fixed).closes) {
        return SpawnFix{"Turn it across the doorway", fixed.position};
    }
    fixed.position = centred_in_doorway(stage, door).value_or(door.position);
    if (fit_of_door(stage, fixed).closes) {
        return SpawnFix{"Centre it in the doorway", fixed.position};
    }
    return std::nullopt;
}

std::string origin_assignments(const Vec3& origin) {
    return fmt::format("`origin_X` = {}, `origin_Y` = {}, `origin_Z` = {}", sql_float(origin.x), sql_float(origin.y),
                       sql_float(origin.z));
}

std::string place_assignments(const Position& place) {
    return fmt::format("`obj_Cell_Id` = {}, {}", place.cell, origin_assignments(place.frame.origin));
}

/// Empty unless the row at fault is the spawn's own generator's, and is its only one for that child.
std::string child_update(const ServerSpawn& spawn, const SpawnFault& fault, const Position& fit) {
    const Position generator = spawn.placement.placed.value_or(spawn.stated.position);
    const std::vector<GeneratorRow>& rows = spawn.weenie->generated;
    const auto row = std::ranges::find_if(rows, [&](const GeneratorRow& own) {
        const Position place = own.place.cell
                                   ? stated_position(own.place)
                                   : Position{generator.cell, Frame(generator.frame.localtoglobal(own.place.origin))};
        return own.place.source.describe() == fault.source->describe() &&
               distance(place, fault.other->position) < 1e-3f;
    });
    if (row == rows.end() || std::ranges::count(rows, row->child, &GeneratorRow::child) > 1) {
        return {};
    }
    const Vec3 offset = generator.frame.globaltolocal(fit.origin_in(generator.cell.landblock()));
    return fmt::format(
        "UPDATE `weenie_properties_generator` SET {} WHERE `object_Id` = {} AND `weenie_Class_Id` = {};\n",
        row->place.cell ? place_assignments(fit) : origin_assignments(offset), spawn.weenie->wcid, row->child);
}

std::optional<SpawnFix> fix_of_other(const Stage& stage, const ServerSpawn& spawn, const SpawnFault& fault) {
    Spawn other = *fault.other;
    other.id = {1};
    const bool has_body = other.setup && stage.view().world().model(other.setup);
    const auto fit = fault.is_misplacement() && has_body ? nearest_fit(stage, other) : std::nullopt;
    if (!fit) {
        return std::nullopt;
    }
    const std::string sql =
        fault.subject == FaultSubject::Child
            ? child_update(spawn, fault, *fit)
            : fmt::format(
                  "UPDATE `weenie_properties_position` SET {} WHERE `object_Id` = {} AND `position_Type` = {};\n",
                  place_assignments(*fit), spawn.weenie->wcid, destination_property);
    return sql.empty()
               ? std::nullopt
               : std::optional(SpawnFix{fmt::format("Copy SQL that mends its {}", name_of(fault.subject)), *fit, sql});
}

} // namespace

std::vector<SpawnFix> find_fixes(const World& world, const ServerSpawn& spawn, std::span<const ServerSpawn> all) {
    std::vector<Spawn> others;
    for (const ServerSpawn& other : all) {
        if (const auto placed = other.placed(); placed && placed->id != spawn.stated.id && !other.conditional) {
            others.push_back(*placed);
        }
    }
    WorldView view(world);
    Sweeper sweeper(view);
    DynamicObjects objects = force_spawns(view, others);
    const Stage stage{sweeper, objects};

    std::vector<SpawnFix> fixes;
    const Position& stated = spawn.stated.position;
    const SpawnFault* wrong_cell = own_fault(spawn, SpawnFaultKind::WrongCell);
    if (own_fault(spawn, SpawnFaultKind::InSolid) || own_fault(spawn, SpawnFaultKind::CannotBePlaced)) {
        if (const auto fit = spawn.instance.guid ? nearest_fit(stage, spawn.stated) : std::nullopt) {
            fixes.push_back({fmt::format("Use nearest fit ({} m)", format_number(distance(stated, *fit), 1)), *fit});
        }
    } else if (wrong_cell && wrong_cell->right_cell) {
        const CellId cell = wrong_cell->right_cell;
        fixes.push_back({fmt::format("Use cell {}", cell),
                         {cell, Frame(stated.origin_in(cell.landblock()), stated.frame.rotation())}});
    }
    if (own_fault(spawn, SpawnFaultKind::Floating)) {
        if (const auto rest = resting_place(sweeper, objects, drop_of(spawn.stated.id, spawn.placed()->position))) {
            fixes.push_back({"Drop to the floor", {rest->cell, Frame(rest->frame.origin, stated.frame.rotation())}});
        }
    }
    if (own_fault(spawn, SpawnFaultKind::OpenDoorway)) {
        if (auto fix = fix_of_door(stage, spawn.stated)) {
            fixes.push_back(std::move(*fix));
        }
    }
    if (own_fault(spawn, SpawnFaultKind::OrphanChild)) {
        fixes.push_back({"Copy SQL that spawns it by itself", stated,
                         fmt::format("UPDATE `landblock_instance` SET `is_Link_Child` = False WHERE `guid` = {};\n",
                                     spawn.instance.guid)});
    }
    if (own_fault(spawn, SpawnFaultKind::BadRotation)) {
        fixes.push_back({"Normalise its rotation", stated});
    }
    DynamicObjects nobody;
    for (const SpawnFault& fault : spawn.placement.faults) {
        if (auto fix = fault.other ? fix_of_other({sweeper, nobody}, spawn, fault) : std::nullopt) {
            fixes.push_back(std::move(*fix));
        }
    }
    return fixes;
}

std::string_view advice_on(SpawnFaultKind kind) {
    using enum SpawnFaultKind;
    switch (kind) {
    case WrongCell:
        return "A position is a cell and a point, and the server looks for walls and floors in the cell that is named. "
               "Name the cell that holds the point.";
    case InSolid:
    case CannotBePlaced:
        return "The server spawns only what it can find room for. Move it into the open.";
    case UnknownWeenie:
        return "An instance has only a wcid and a position. Without the weenie, the server has nothing to spawn, and "
               "its size cannot be checked. Correct the wcid, or open the SQL that has the weenie.";
    case MissingModel:
        return "An object's collision shapes come from its Setup, so without that it collides with nothing. Correct "
               "the weenie's Setup, or open the dats that have it.";
    case RepeatedGuid:
        return "The guid is the table's key, so a database refuses the second row. Give that row a free guid.";
    case BadRotation:
        return "A rotation is a quaternion of length 1. ACE calls any other invalid, and normalises it if it can, so "
               "this one may not face the way that was meant.";
    case Floating:
        return "A placement does not drop a thing to the floor from this high, so it appears in the air. Lower it, or "
               "turn off the weenie's GravityStatus if it is meant to hang there.";
    case OrphanChild:
        return "A row whose is_Link_Child is true spawns only through a link from a parent that exists. Add that link "
               "to landblock_instance_link, or clear the flag.";
    case ForeignGuid:
        return "A landblock's guids are 0x70000000 + (landblock << 12) + n. One from another landblock's range can be "
               "given out again there, and the two rows would then clash. Give it a free guid of its own landblock.";
    case OpenDoorway:
        return "The door's solid parts do not reach from one wall to the other, so players may pass it while it is "
               "closed. Turn it, move it to the middle, or use a wider door.";
    case NotChecked:
        return "A check could not be finished, so this spawn may have faults that are not listed.";
    }
    return {};
}

} // namespace sweepscope::formats
