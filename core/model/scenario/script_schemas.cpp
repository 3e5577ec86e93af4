#include "core/model/scenario/script_schemas.h"

#include "core/model/scenario/motion_schemas.h"

namespace sweepscope::schema {

template <>
inline constexpr std::string_view tag<SweepProbe> = "sweep";
template <>
inline constexpr auto fields<SweepProbe> = std::tuple{
    field("setup", &SweepProbe::setup),
    field("standing", &SweepProbe::standing),
    field("request", &SweepProbe::request).required(),
};

template <>
inline constexpr std::string_view tag<PlacementProbe> = "placement";
template <>
inline constexpr auto fields<PlacementProbe> =
    std::tuple{field("setup", &PlacementProbe::setup), field("request", &PlacementProbe::request).required()};

template <>
inline constexpr std::string_view tag<ChaseCamera> = "chaseCamera";
template <>
inline constexpr auto fields<ChaseCamera> =
    std::tuple{field("mover", &ChaseCamera::mover).required(), field("aim", &ChaseCamera::aim)};

template <>
inline constexpr std::string_view tag<SightProbe> = "sight";
template <>
inline constexpr auto fields<SightProbe> =
    std::tuple{field("mover", &SightProbe::mover).required(), field("target", &SightProbe::target).required(),
               field("melee", &SightProbe::melee)};

template <>
inline constexpr std::string_view tag<FreeCamera> = "freeCamera";
template <>
inline constexpr auto fields<FreeCamera> =
    std::tuple{field("pivot", &FreeCamera::pivot).required(), field("sought", &FreeCamera::sought).required()};

template <>
inline constexpr std::string_view tag<input::Hold> = "hold";
template <>
inline constexpr auto fields<input::Hold> =
    std::tuple{field("keys", &input::Hold::keys).required(), field("runRate", &input::Hold::run_rate).within(0, 1000)};

template <>
inline constexpr std::string_view tag<input::Jump> = "jump";
template <>
inline constexpr auto fields<input::Jump> = std::tuple{field("extent", &input::Jump::extent).within(0, 1)};

template <>
inline constexpr std::string_view tag<input::Face> = "face";
template <>
inline constexpr auto fields<input::Face> = std::tuple{field("heading", &input::Face::heading).required()};

template <>
inline constexpr std::string_view tag<input::SetVelocity> = "setVelocity";
template <>
inline constexpr auto fields<input::SetVelocity> =
    std::tuple{field("velocity", &input::SetVelocity::velocity).required()};

template <>
inline constexpr std::string_view tag<input::Teleport> = "teleport";
template <>
inline constexpr auto fields<input::Teleport> = std::tuple{field("position", &input::Teleport::position).required()};

template <>
inline constexpr std::string_view tag<input::SetState> = "setState";
template <>
inline constexpr auto fields<input::SetState> = std::tuple{field("state", &input::SetState::state).required()};

template <>
inline constexpr std::string_view tag<input::MoveDoor> = "door";
template <>
inline constexpr auto fields<input::MoveDoor> = std::tuple{field("open", &input::MoveDoor::open).required()};

template <>
inline constexpr std::string_view tag<input::ServerPosition> = "serverPosition";
template <>
inline constexpr auto fields<input::ServerPosition> = std::tuple{
    field("position", &input::ServerPosition::position).required(),
    field("hasContact", &input::ServerPosition::has_contact),
    field("keepHeading", &input::ServerPosition::keep_heading),
    field("teleport", &input::ServerPosition::teleport),
    field("stamps", &input::ServerPosition::stamps),
};

template <>
inline constexpr std::string_view tag<input::StickTo> = "stickTo";
template <>
inline constexpr auto fields<input::StickTo> = std::tuple{field("target", &input::StickTo::target)};

template <>
inline constexpr std::string_view tag<input::Aim> = "aim";
template <>
inline constexpr auto fields<input::Aim> = std::tuple{field("aim", &input::Aim::aim).required()};

template <>
inline constexpr std::string_view tag<input::Stall> = "stall";
template <>
inline constexpr auto fields<input::Stall> =
    std::tuple{field("seconds", &input::Stall::seconds).required().within(0, 3600)};

template <>
inline constexpr auto fields<expect::Range> =
    std::tuple{field("least", &expect::Range::least), field("most", &expect::Range::most)};

template <>
inline constexpr std::string_view tag<expect::InCell> = "inCell";
template <>
inline constexpr auto fields<expect::InCell> = std::tuple{field("cells", &expect::InCell::cells).required()};

template <>
inline constexpr std::string_view tag<expect::InBox> = "inBox";
template <>
inline constexpr auto fields<expect::InBox> =
    std::tuple{field("landblock", &expect::InBox::landblock).required(), field("box", &expect::InBox::box).required()};

template <>
inline constexpr std::string_view tag<expect::InContact> = "inContact";
template <>
inline constexpr auto fields<expect::InContact> = std::tuple{field("contact", &expect::InContact::contact)};

template <>
inline constexpr std::string_view tag<expect::Hit> = "hit";
template <>
inline constexpr auto fields<expect::Hit> =
    std::tuple{field("object", &expect::Hit::object).required(), field("hit", &expect::Hit::hit)};

template <>
inline constexpr std::string_view tag<expect::Apart> = "apart";
template <>
inline constexpr auto fields<expect::Apart> =
    std::tuple{field("other", &expect::Apart::other), field("distance", &expect::Apart::distance).required()};

template <>
inline constexpr std::string_view tag<expect::Speed> = "speed";
template <>
inline constexpr auto fields<expect::Speed> = std::tuple{field("speed", &expect::Speed::speed).required()};

template <>
inline constexpr std::string_view tag<expect::PullIn> = "pullIn";
template <>
inline constexpr auto fields<expect::PullIn> = std::tuple{field("distance", &expect::PullIn::distance).required()};

template <>
inline constexpr std::string_view tag<expect::Result> = "result";
template <>
inline constexpr auto fields<expect::Result> = std::tuple{field("result", &expect::Result::result).required()};

namespace {

std::optional<Tick> find_tick(const JsonField& object, std::string_view key) {
    const auto tick = object.find(key);
    return tick ? std::optional(static_cast<Tick>(tick->as_integer(0, tick_limit))) : std::nullopt;
}

template <class T>
T value_or_default(const JsonField& object, std::string_view key) {
    const auto found = object.find(key);
    return found ? read<T>(*found) : T{};
}

template <class T>
void write_unless_default(Json& object, const char* key, const T& value) {
    if (value != T{}) {
        object[key] = write(value);
    }
}

/// A probe with a Setup need not describe its mover: the Setup gives its shape when it runs, and it is otherwise a
/// player. None if nothing has to be filled in.
std::optional<Json> with_whole_mover(const JsonField& probe) {
    const auto request = value_or_default<DatId>(probe, "setup") ? probe.find("request") : std::nullopt;
    const auto given = request ? request->find("mover") : std::nullopt;
    if (!request || (given && !given->is_object())) {
        return std::nullopt;
    }
    Json mover = write(human_mover());
    mover.update(given ? given->json() : Json::object());
    if (given && mover.size() == given->json().size()) {
        return std::nullopt;
    }
    Json filled = probe.json();
    filled["request"]["mover"] = std::move(mover);
    return filled;
}

} // namespace

Probe Codec<Probe>::read(const JsonField& field) {
    Probe probe{field["id"].as_id<ObjectId>(), value_or_default<std::string>(field, "name")};
    const auto read_kind = [&probe](const JsonField& from) {
        read_tagged(from, "type", probe.kind, "id", "name", "tick");
    };
    if (const std::optional<Json> filled = with_whole_mover(field)) {
        field.blaming([&] { read_kind(JsonField(*filled)); });
    } else {
        read_kind(field);
    }
    probe.tick = find_tick(field, "tick");
    return probe;
}

Json Codec<Probe>::write(const Probe& value) {
    Json object{{"id", to_string(value.id)}};
    write_unless_default(object, "name", value.name);
    write_unless_default(object, "tick", value.tick);
    write_tagged(object, "type", value.kind);
    return object;
}

Input Codec<Input>::read(const JsonField& field) {
    Input input;
    read_tagged(field, "do", input.action, "tick", "actor");
    input.tick = static_cast<Tick>(field["tick"].as_integer(1, tick_limit));
    input.actor = std::holds_alternative<input::Stall>(input.action) ? value_or_default<ObjectId>(field, "actor")
                                                                     : field["actor"].as_id<ObjectId>();
    return input;
}

Json Codec<Input>::write(const Input& value) {
    Json object{{"tick", value.tick}};
    if (value.actor || !std::holds_alternative<input::Stall>(value.action)) {
        object["actor"] = to_string(value.actor);
    }
    write_tagged(object, "do", value.action);
    return object;
}

Expectation Codec<Expectation>::read(const JsonField& field) {
    Expectation expectation{value_or_default<ObjectId>(field, "actor"), find_tick(field, "from"),
                            find_tick(field, "to")};
    read_tagged(field, "expect", expectation.condition, "actor", "at", "from", "to", "note");
    if (const std::optional<Tick> at = find_tick(field, "at")) {
        if (expectation.from || expectation.to) {
            field["at"].fail(R"(it cannot be given together with "from" or "to")");
        }
        expectation.from = expectation.to = at;
    }
    expectation.note = value_or_default<std::string>(field, "note");
    return expectation;
}

Json Codec<Expectation>::write(const Expectation& value) {
    Json object = Json::object();
    write_unless_default(object, "actor", value.actor);
    if (value.from == value.to) {
        write_unless_default(object, "at", value.from);
    } else {
        write_unless_default(object, "from", value.from);
        write_unless_default(object, "to", value.to);
    }
    write_tagged(object, "expect", value.condition);
    write_unless_default(object, "note", value.note);
    return object;
}

} // namespace sweepscope::schema
