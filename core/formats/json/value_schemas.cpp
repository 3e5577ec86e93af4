#include "core/formats/json/value_schemas.h"

#include "core/formats/location/place.h"

namespace sweepscope::schema {

Position Codec<Position>::read(const JsonField& field) {
    if (!field.is_string()) {
        field.allow_only({"cell", "origin", "rotation"});
        return formats::read_position(field);
    }
    return field.blaming([&] { return formats::parse_place(field.as_string()); });
}

Json Codec<Position>::write(const Position& position) {
    Json json = formats::to_json(position);
    if (position.frame.rotation() == no_rotation) {
        json.erase("rotation");
    }
    return json;
}

template <>
inline constexpr auto fields<Mover> = std::tuple{
    field("scale", &Mover::scale).positive(),
    field("stepUp", &Mover::step_up).required(),
    field("stepDown", &Mover::step_down).required(),
    field("flags", &Mover::flags).required(),
    field("state", &Mover::state).required(),
    field("id", &Mover::id),
    field("target", &Mover::target),
    field("restricted", &Mover::restricted),
};

Mover Codec<Mover>::read(const JsonField& field) {
    const auto spheres = schema::read<std::vector<Sphere>>(field["spheres"]);
    auto mover = read_object<Mover>(field, "spheres");
    mover.set_spheres(spheres);
    return mover;
}

Json Codec<Mover>::write(const Mover& mover) {
    Json json = formats::to_json(mover);
    json["flags"] = schema::write(mover.flags);
    json["state"] = schema::write(mover.state);
    return json;
}

Element Codec<Element>::read(const JsonField& field) {
    const std::optional<Element> element = parse_element(field.as_string());
    if (!element) {
        field.fail(
            fmt::format(R"(expected an element such as "object/0x80000001/part/0" or "cell/0x40400101", found {})",
                        excerpt(field.as_string())));
    }
    return *element;
}

ObjectRef Codec<ObjectRef>::read(const JsonField& field) {
    if (!field.is_string() || field.as_string().find('/') == std::string::npos) {
        return ObjectRef::spawn(field.as_id<ObjectId>());
    }
    const auto element = schema::read<Element>(field);
    if (element.kind != ElementKind::Object || !element.object) {
        field.fail(R"(expected a whole object, such as "0x80000001" or "building/0x4040FFFF/0")");
    }
    return *element.object;
}

Json Codec<ObjectRef>::write(const ObjectRef& object) {
    return object.source == ObjectSource::Spawn ? to_string(object.id()) : to_string(Element::of(object));
}

} // namespace sweepscope::schema
