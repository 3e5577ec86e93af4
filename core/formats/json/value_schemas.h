// The schemas of the engine's values, which queries, scenarios and every other file of Sweepscope's spell alike.
#pragma once

#include "core/engine/sweep/sweep_request.h"
#include "core/engine/world/element.h"
#include "core/formats/json/json_schema.h"

namespace sweepscope::schema {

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
inline constexpr auto fields<SweepRequest> = std::tuple{
    field("mover", &SweepRequest::mover).required(),
    field("from", &SweepRequest::from).required(),
    field("to", &SweepRequest::to).required(),
    field("contact", &SweepRequest::contact),
    field("lastContact", &SweepRequest::last_contact),
    field("sliding", &SweepRequest::sliding),
    field("stationaryFall", &SweepRequest::stationary_fall).within(0, 3),
};

template <>
inline constexpr auto fields<PlacementRequest> = std::tuple{
    field("mover", &PlacementRequest::mover).required(),
    field("at", &PlacementRequest::at).required(),
    field("slide", &PlacementRequest::slide),
    field("doNotLoadCells", &PlacementRequest::do_not_load_cells),
};

} // namespace sweepscope::schema
