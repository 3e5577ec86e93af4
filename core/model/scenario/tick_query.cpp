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

Spawn read_queried_body(const JsonField& query) {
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
    return spawn;
}

Json tick_answer(const Body& body) {
    return {{"position",
             {{"cell", body.in_cell ? Json(to_string(body.position.cell)) : Json()},
              {"origin", formats::to_json(body.position.frame.origin)}}},
            {"velocity", formats::to_json(body.velocity)},
            {"transient", to_hex(body.transient.bits() & answered_transient.bits())},
            {"contact", body.has(TransientFlag::Contact) ? formats::to_json(body.contact) : Json()}};
}

} // namespace

TickQuery read_tick_query(const JsonField& line) {
    TickQuery query{read_queried_body(line)};
    for (const JsonField& tick : line["ticks"].items(queried_tick_limit)) {
        const float quantum = tick["dt"].as_positive();
        if (quantum > huge_quantum) {
            tick["dt"].fail(fmt::format("a tick lasts at most {} s", huge_quantum));
        }
        const auto velocity = tick.find("velocity");
        query.ticks.push_back({quantum, velocity ? std::optional(formats::read_vector(*velocity)) : std::nullopt});
    }
    return query;
}

QueriedBody::QueriedBody(Sweeper& sweeper, const TickQuery& query, DynamicObjects scene)
    : sweeper_(sweeper), objects_(std::move(scene)), body_(make_body(make_object(sweeper.view().world(), query.body))) {
    force_into_cell({sweeper_, objects_}, body_, body_.position);
}

void QueriedBody::step(const QueriedTick& tick, MotionObserver* observer) {
    if (tick.velocity) {
        set_velocity(body_, *tick.velocity, now_);
    }
    now_ += tick.quantum;
    update_object_internal({sweeper_, objects_, {}, now_, observer}, body_, tick.quantum);
}

Json answer_tick(Sweeper& sweeper, const TickQuery& query, const DynamicObjects& scene) {
    QueriedBody queried(sweeper, query, scene);
    Json ticks = Json::array();
    for (const QueriedTick& tick : query.ticks) {
        queried.step(tick);
        ticks.push_back(tick_answer(queried.body()));
    }
    return {{"ticks", std::move(ticks)}};
}

} // namespace sweepscope
