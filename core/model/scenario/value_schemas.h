// How a scenario file spells the engine's small values. It is the spelling of queries, with unknown keys refused.
#pragma once

#include "core/engine/motion/camera.h"
#include "core/model/scenario/json_schema.h"

namespace sweepscope::schema {

inline constexpr double skill_limit = 100'000;

/// An object, or a string as @teleloc takes it.
template <>
struct Codec<Position> {
    static Position read(const JsonField& field);
    static Json write(const Position& position);
};

template <>
struct Codec<Mover> {
    static Mover read(const JsonField& field);
    static Json write(const Mover& mover);
};

template <>
struct Codec<Element> {
    static Element read(const JsonField& field);
    static Json write(const Element& element) { return to_string(element); }
};

/// A spawn by its id, and anything else as an element.
template <>
struct Codec<ObjectRef> {
    static ObjectRef read(const JsonField& field);
    static Json write(const ObjectRef& object);
};

template <>
struct Codec<Vec3> : CodecOf<Vec3, formats::read_vector> {};

template <>
struct Codec<Sphere> : CodecOf<Sphere, formats::read_sphere> {};

template <>
struct Codec<Plane> : CodecOf<Plane, formats::read_plane> {};

template <>
inline constexpr auto fields<Box> = std::tuple{field("min", &Box::min).required(), field("max", &Box::max).required()};

template <>
inline constexpr auto fields<Contact> = std::tuple{field("plane", &Contact::plane).required(),
                                                   field("cell", &Contact::cell), field("water", &Contact::water)};

template <>
inline constexpr auto fields<Skills> = std::tuple{
    field("run", &Skills::run).within(0, skill_limit),
    field("jump", &Skills::jump).within(0, skill_limit),
    field("burden", &Skills::burden).within(0, 1000),
    field("exhausted", &Skills::exhausted),
    field("dualWield", &Skills::dual_wield),
    field("crouched", &Skills::crouched),
    field("walkSpeed", &Skills::walk_speed).within(0, 1000),
};

template <>
inline constexpr auto fields<Stamps> = std::tuple{
    field("position", &Stamps::position),
    field("teleport", &Stamps::teleport),
    field("forcePosition", &Stamps::force_position),
};

template <>
inline constexpr auto fields<CameraAim> = std::tuple{
    field("distance", &CameraAim::distance).within(0, 1000),
    field("pitch", &CameraAim::pitch).within(-90, 90),
    field("heading", &CameraAim::heading),
    field("stiffness", &CameraAim::stiffness).within(0, 1000),
    field("firstPerson", &CameraAim::first_person),
};

} // namespace sweepscope::schema
