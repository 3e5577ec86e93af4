#include "core/engine/dat/records.h"
#include "core/engine/motion/controls.h"
#include "core/engine/motion/placement.h"
#include "core/engine/motion/tick.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/locate.h"
#include "core/model/scenario/actors.h"
#include "core/model/scenario/footing.h"
#include "core/tools/selftest/measures.h"

namespace sweepscope::selftest {
namespace {

/// How far a standing human's origin is above level ground.
constexpr float standing_height = 0.005f;

/// The dats' own human, alone in their world.
struct Walk {
    Walk(const DatsUnderTest& dats, const JsonField& check) : view(dats.world, rules_of(check)) {
        const std::shared_ptr<const Model> model = dats.world.model(human_setup);
        if (!model) {
            throw Absent(fmt::format("the human, Setup {}", human_setup));
        }
        Object object = make_object(ObjectRef::spawn({1}), model, {}, default_physics_state);
        object.weenie = player_weenie;
        human = make_body(object);
        human.mover.flags.set(MoverFlag::EdgeSlide);
    }

    static Rules rules_of(const JsonField& check) {
        Rules rules;
        rules.terrain_only = check.find("terrainOnly").has_value();
        return rules;
    }

    Pacer pace_from(const Position& start) { return {sweeper, objects, human.mover, start}; }
    Stage stage() { return {sweeper, objects}; }

    WorldView view;
    Sweeper sweeper{view};
    DynamicObjects objects;
    Body human;
};

Json place_values(const Position& position) {
    return {{"cell", to_string(position.cell)},
            {"landblock", to_string(position.cell.landblock())},
            {"origin", formats::to_json(position.frame.origin)}};
}

/// Walks straight in from two metres outside. True if the first room that it enters is the portal's.
bool leads_into_its_room(Walk& walk, const BuildingPortal& portal) {
    constexpr float approach = 2;
    constexpr float stride = 0.1f;
    const CellPortal& exit = portal.room_cell->portals.at(*portal.room_portal);
    const Frame& room = portal.room_cell->position.frame;
    Box box;
    for (const Vec3& corner : exit.polygon->corners()) {
        box.add(room.localtoglobal(corner));
    }
    const Vec3 normal = room.localtoglobalvec(exit.polygon->normal());
    const auto inward = normalize_check_small(horizontal(exit.side == Side::Positive ? normal : -normal));
    if (!inward) {
        return false;
    }
    const Vec3 sill = horizontal((box.min + box.max) / 2.0f) + unit_z * (box.min.z + standing_height);
    const auto start = adjust_to_outside({CellId::in(portal.room.landblock(), 1), Frame(sill - *inward * approach)});
    if (!start || !walk.view.cell(start->cell)) {
        return false;
    }
    Pacer pacer = walk.pace_from(*start);
    for (int step = 0; step < 40 && pacer.is_standing() && !pacer.position().cell.is_indoors(); ++step) {
        pacer.stride(*inward * stride);
    }
    return pacer.position().cell == portal.room;
}

/// Holds a leg's keys for its "seconds", or until the body has gone "until" metres. Lists each new height stood at.
Json drive_leg(const Stage& stage, Body& body, const JsonField& leg, Json& heights) {
    constexpr float longest_leg = 10;
    constexpr float new_height = 0.02f;
    const auto until = leg.find("until");
    // So short a tick plays one frame at most, and so cannot pass the step that was asked for.
    const float quantum = until ? 0.01f : static_cast<float>(min_quantum);
    const auto ticks = static_cast<int>(std::round((until ? longest_leg : leg["seconds"].as_float()) / quantum));
    const Position start = body.position;
    const auto moved = [&] { return length(horizontal(start.get_offset(body.position))); };
    hold_keys(stage, body, leg["keys"].as_flags<Key>());
    for (int tick = 0; tick < ticks && !(until && moved() >= until->as_float()); ++tick) {
        update_object_internal(stage, body, quantum);
        const float z = body.position.frame.origin.z;
        if (body.is_standing() && (heights.empty() || std::abs(heights.back().get<float>() - z) > new_height)) {
            heights.push_back(formats::to_json(z));
        }
    }
    Json values = place_values(body.position);
    values["moved"] = formats::to_json(moved());
    return values;
}

/// How far from its proper height a human comes to rest, dropped into the cell.
float drop_error(Walk& walk, const LandCell& cell) {
    constexpr int ticks = 60;
    Vec3 point = cell.position.frame.origin + Vec3(11 - land_cell_length / 2, 13 - land_cell_length / 2, 0);
    point.z = terrain_height(walk.view, cell.id().landblock(), point).value_or(0);
    Body body = walk.human;
    force_into_cell(walk.stage(), body, {cell.id(), Frame(point + unit_z)});
    for (int tick = 0; tick < ticks && !body.is_standing(); ++tick) {
        update_object_internal(walk.stage(), body, static_cast<float>(min_quantum));
    }
    const Vec3& rest = body.position.frame.origin;
    const float ground = terrain_height(walk.view, body.position.cell.landblock(), rest).value_or(0);
    return std::abs(rest.z - (ground - cell.get_water_depth(rest) + standing_height));
}

} // namespace

Json measure_standing(const DatsUnderTest& dats, const JsonField& check) {
    Walk walk(dats, check);
    const Pacer pacer = walk.pace_from(read_start(walk.view, check));
    return pacer.is_standing() ? place_values(pacer.position()) : Json::object();
}

Json measure_paces(const DatsUnderTest& dats, const JsonField& check) {
    Walk walk(dats, check);
    const Position start = read_start(walk.view, check);
    Pacer pacer = walk.pace_from(start);
    Json legs = Json::array();
    for (const JsonField& leg : check["legs"].items()) {
        if (const auto goal = leg.find("levelWith")) {
            pacer.walk_level_with({start.cell, Frame(formats::read_vector(*goal))});
        } else {
            for (std::int64_t left = leg["times"].as_integer(1, 10'000); left > 0; --left) {
                pacer.stride(formats::read_vector(leg["stride"]));
            }
        }
        legs.push_back(place_values(pacer.position()));
    }
    return {{"legs", legs}};
}

Json measure_doorways(const DatsUnderTest& dats, const JsonField& check) {
    const LandblockId id = formats::read_landblock(check["landblock"]);
    require_record<dat::LandBlockInfo>(dats, id.info_record());
    Walk walk(dats, check);
    int portals = 0;
    int entered = 0;
    for (const Building& building : walk.view.landblock(id).buildings) {
        for (const BuildingPortal& portal : building.portals) {
            ++portals;
            entered += portal.room_cell && portal.room_portal && leads_into_its_room(walk, portal) ? 1 : 0;
        }
    }
    return {{"portals", portals}, {"entered", entered}};
}

Json measure_drive(const DatsUnderTest& dats, const JsonField& check) {
    // The built-in table would only give back the figures that it was made from.
    if (!can_run(dats.world, human_motion_table)) {
        throw Absent(fmt::format("the human's MotionTable, {}", human_motion_table));
    }
    Walk walk(dats, check);
    Body& body = walk.human;
    body.position = read_start(walk.view, check);
    body.locomotion = Locomotion{.skills = Skills{.run = static_cast<int>(check["runSkill"].as_integer(0, 10'000))},
                                 .motion_table = human_motion_table};
    if (enter_world(walk.stage(), body) != SetPositionResult::OK) {
        fail("the human does not fit at {}", to_string(body.position));
    }
    Json legs = Json::array();
    Json heights = Json::array();
    for (const JsonField& leg : check["legs"].items()) {
        legs.push_back(drive_leg(walk.stage(), body, leg, heights));
    }
    return {{"legs", legs}, {"heights", heights}};
}

Json measure_drops(const DatsUnderTest& dats, const JsonField& check) {
    Walk walk(dats, check);
    int cells = 0;
    int wet = 0;
    float worst = 0;
    for (const LandblockId id : landblocks_around(formats::read_landblock(check["landblock"]))) {
        require_record<dat::LandBlock>(dats, id.terrain_record());
        for (const LandCell& cell : walk.view.landblock(id).land_cells) {
            ++cells;
            wet += cell.water == WaterType::None ? 0 : 1;
            worst = std::max(worst, drop_error(walk, cell));
        }
    }
    return {{"cells", cells}, {"withWater", wet}, {"worstError", formats::to_json(worst)}};
}

} // namespace sweepscope::selftest
