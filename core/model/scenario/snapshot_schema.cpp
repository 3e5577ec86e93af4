#include "core/model/scenario/snapshot_schema.h"

#include "core/model/scenario/motion_schemas.h"
#include "core/model/scenario/scenario.h"

namespace sweepscope::schema {

constexpr double clock_limit = 1e12;

template <>
inline constexpr auto fields<Touch> = std::tuple{
    field("object", &Touch::object).required(),
    field("time", &Touch::time).within(0, clock_limit),
    field("ethereal", &Touch::ethereal),
};

/// In hex, since a table may rest in any motion.
template <>
struct Codec<MotionCommand> {
    static MotionCommand read(const JsonField& field) { return MotionCommand{field.as_bits()}; }
    static Json write(MotionCommand command) { return to_hex(static_cast<std::uint32_t>(command)); }
};

constexpr double frame_limit = 1e7;

template <>
inline constexpr auto fields<Motion> =
    std::tuple{field("command", &Motion::command).required(), field("speed", &Motion::speed)};

template <>
inline constexpr auto fields<Commands> = std::tuple{
    field("forward", &Commands::forward),
    field("sidestep", &Commands::sidestep),
    field("turn", &Commands::turn),
    field("running", &Commands::running),
};

template <>
inline constexpr auto fields<SequenceNode> = std::tuple{
    field("animation", &SequenceNode::animation).required(),
    field("low", &SequenceNode::low).within(0, frame_limit),
    field("high", &SequenceNode::high).within(0, frame_limit),
    field("rate", &SequenceNode::rate),
    field("command", &SequenceNode::command),
};

template <>
inline constexpr auto fields<Sequence> = std::tuple{
    field("nodes", &Sequence::nodes),
    field("frame", &Sequence::frame).within(0, frame_limit),
    field("velocity", &Sequence::velocity),
    field("omega", &Sequence::omega),
};

template <>
inline constexpr auto fields<MotionState> = std::tuple{
    field("substate", &MotionState::substate).required(),
    field("modifiers", &MotionState::modifiers),
    field("sequence", &MotionState::sequence),
};

template <>
inline constexpr auto fields<Animator> = std::tuple{
    field("table", &Animator::table),
    field("state", &Animator::state).required(),
    field("given", &Animator::given),
};

template <>
inline constexpr auto fields<Locomotion> = std::tuple{
    field("keys", &Locomotion::keys),
    field("skills", &Locomotion::skills),
    field("myRunRate", &Locomotion::my_run_rate).within(0, 1000),
    field("chargeBegan", &Locomotion::charge_began).within(0, clock_limit),
    field("jumpExtent", &Locomotion::jump_extent).within(0, 1),
    field("standingLongJump", &Locomotion::standing_long_jump),
    field("motionTable", &Locomotion::motion_table),
    field("animator", &Locomotion::animator),
};

template <>
inline constexpr auto fields<InterpolationManager> = std::tuple{
    field("queue", &InterpolationManager::queue),
    field("keepHeading", &InterpolationManager::keep_heading),
    field("frameCounter", &InterpolationManager::frame_counter),
    field("progressQuantum", &InterpolationManager::progress_quantum),
    field("originalDistance", &InterpolationManager::original_distance),
    field("nodeFailCounter", &InterpolationManager::node_fail_counter),
    field("bliptoPosition", &InterpolationManager::blipto_position),
};

template <>
inline constexpr auto fields<StickyManager> =
    std::tuple{field("target", &StickyManager::target), field("until", &StickyManager::until).within(0, clock_limit)};

template <>
inline constexpr auto fields<ConstraintManager> = std::tuple{
    field("travel", &ConstraintManager::travel),
    field("start", &ConstraintManager::start),
    field("max", &ConstraintManager::max),
};

template <>
inline constexpr auto fields<PositionManager> = std::tuple{
    field("interpolation", &PositionManager::interpolation),    field("sticky", &PositionManager::sticky),
    field("constraint", &PositionManager::constraint),          field("stamps", &PositionManager::stamps),
    field("serverPosition", &PositionManager::server_position),
};

template <>
inline constexpr auto fields<Body> = std::tuple{
    field("mover", &Body::mover).required(),
    field("hasSpheres", &Body::has_spheres),
    field("allowFreeHeading", &Body::allow_free_heading),
    field("radius", &Body::radius),
    field("weenie", &Body::weenie),
    field("remote", &Body::remote),
    field("friction", &Body::friction).within(0, 1),
    field("elasticity", &Body::elasticity).within(0, 1),
    field("position", &Body::position).required(),
    field("inCell", &Body::in_cell),
    field("velocity", &Body::velocity),
    field("acceleration", &Body::acceleration),
    field("omega", &Body::omega),
    field("cachedVelocity", &Body::cached_velocity),
    field("transient", &Body::transient),
    field("contact", &Body::contact),
    field("slidingNormal", &Body::sliding_normal),
    field("updateTime", &Body::update_time).within(0, clock_limit),
    field("playerDistance", &Body::player_distance),
    field("collidingWithEnvironment", &Body::colliding_with_environment),
    field("touches", &Body::touches),
    field("locomotion", &Body::locomotion),
    field("following", &Body::following),
};

template <>
inline constexpr auto fields<Door> = std::tuple{
    field("id", &Door::id).required(),
    field("motionTable", &Door::motion_table),
    field("state", &Door::state).required(),
    field("open", &Door::open),
    field("wantedOpen", &Door::wanted_open),
    field("swingTime", &Door::swing_time).within(0, clock_limit),
    field("hasSwung", &Door::has_swung),
    field("checkEthereal", &Door::check_ethereal),
    field("updateTime", &Door::update_time).within(0, clock_limit),
};

template <>
inline constexpr auto fields<CameraView> = std::tuple{
    field("pivot", &CameraView::pivot).required(), field("sought", &CameraView::sought).required(),
    field("eye", &CameraView::eye).required(),     field("inCell", &CameraView::in_cell),
    field("pulledIn", &CameraView::pulled_in),     field("placement", &CameraView::placement),
};

template <>
inline constexpr auto fields<CameraState> = std::tuple{
    field("id", &CameraState::id).required(),
    field("aim", &CameraState::aim),
    field("view", &CameraState::view),
};

template <>
inline constexpr auto fields<BodyShadow> = std::tuple{
    field("body", &BodyShadow::body).required(),
    field("cell", &BodyShadow::cell).required(),
    field("rank", &BodyShadow::rank),
};

template <>
inline constexpr auto fields<Snapshot> = std::tuple{
    field("tick", &Snapshot::tick).required().within(0, tick_limit),
    field("now", &Snapshot::now).required().within(0, clock_limit),
    field("physicsTime", &Snapshot::physics_time).required().within(0, clock_limit),
    field("bodies", &Snapshot::bodies),
    field("doors", &Snapshot::doors),
    field("cameras", &Snapshot::cameras),
    field("shadows", &Snapshot::shadows),
};

Snapshot Codec<Snapshot>::read(const JsonField& field) {
    return read_object<Snapshot>(field);
}

Json Codec<Snapshot>::write(const Snapshot& snapshot) {
    Json object = Json::object();
    write_fields(object, snapshot);
    return object;
}

} // namespace sweepscope::schema
