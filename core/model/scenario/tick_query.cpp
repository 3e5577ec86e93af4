#include "core/model/scenario/tick_query.h"

#include "core/engine/motion/placement.h"
#include "core/engine/motion/tick.h"
#include "core/formats/json/json_values.h"
#include "core/formats/json/scenes.h"

#include <nlohmann/json.hpp>

namespace sweepscope {
namespace {

using formats::Json;
using formats::JsonField;

constexpr ObjectId queried_body_id{0x5FFFFFFF};
constexpr std::size_t queried_tick_limit = 100'000;

Body read_queried_body(const World& world, const JsonField& query) {
    const JsonField mover = query["mover"];
    Spawn spawn{queried_body_id, "", mover["setup"].as_id<DatId>(), formats::read_position(query["from"])};
    if (const auto scale = mover.find("scale")) {
        spawn.scale = scale->as_positive();
    }
    if (const auto state = mover.find("state")) {
        spawn.state = state->as_flags<PhysicsFlag>();
    }
    if (const auto kind = mover.find("kind")) {
        spawn.weenie = formats::read_kind(*kind);
    }
    return make_body(make_object(world, spawn));
}

Json tick_answer(const Body& body) {
    constexpr std::uint32_t reported_bits = 0x7F;
    return {{"position",
             {{"cell", body.in_cell ? Json(to_string(body.position.cell)) : Json()},
              {"origin", formats::to_json(body.position.frame.origin)}}},
            {"velocity", formats::to_json(body.velocity)},
            {"transient", to_hex(body.transient.bits() & reported_bits)},
            {"contact", body.has(TransientFlag::Contact) ? formats::to_json(body.contact) : Json()}};
}

} // namespace

Json answer_tick(Sweeper& sweeper, const JsonField& query, const DynamicObjects& scene) {
    DynamicObjects objects = scene;
    Stage stage{sweeper, objects};
    Body body = read_queried_body(stage.view().world(), query);
    force_into_cell(stage, body, body.position);

    Json ticks = Json::array();
    for (const JsonField& tick : query["ticks"].items(queried_tick_limit)) {
        const float quantum = tick["dt"].as_positive();
        if (quantum > huge_quantum) {
            tick["dt"].fail(fmt::format("a tick lasts at most {} s", huge_quantum));
        }
        if (const auto velocity = tick.find("velocity")) {
            set_velocity(body, formats::read_vector(*velocity), stage.now);
        }
        stage.now += quantum;
        update_object_internal(stage, body, quantum);
        ticks.push_back(tick_answer(body));
    }
    return {{"ticks", std::move(ticks)}};
}

} // namespace sweepscope
