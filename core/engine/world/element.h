// An Element names any piece of a level by ids alone. Events, selections, picks, links and findings all use it.
#pragma once

#include "core/base/ids.h"
#include "core/base/names.h"

#include <optional>
#include <string>
#include <string_view>

namespace sweepscope {

enum class ObjectSource : std::uint8_t { Spawn, Landblock, Cell, Scenery, Building, Model };

std::span<const Named<ObjectSource>> names_of(ObjectSource);

/// Names an object, the same in every run. Statics have no id of their own, so they go by where they are listed.
struct ObjectRef {
    ObjectSource source = ObjectSource::Spawn;
    /// A spawn's guid; the EnvCell that lists a static; 0xXXYYFFFF for the outdoors; or a model's own id.
    std::uint32_t owner = 0;
    /// The place in the record's list of statics or buildings, or in the order in which scenery is generated.
    std::uint32_t index = 0;

    /// A server object, movers included.
    static constexpr ObjectRef spawn(ObjectId id) { return {ObjectSource::Spawn, id.value}; }
    /// A Setup or GfxObj by itself, in no cell.
    static constexpr ObjectRef model(DatId id) { return {ObjectSource::Model, id.value}; }

    /// 0 unless it is a spawn.
    constexpr ObjectId id() const { return {source == ObjectSource::Spawn ? owner : 0}; }
    /// Only for what the cell dat places.
    constexpr LandblockId landblock() const { return CellId{owner}.landblock(); }

    auto operator<=>(const ObjectRef&) const = default;
};

enum class ElementKind : std::uint8_t {
    None,
    Landblock, // `cell` is 0xXXYYFFFF
    Cell,
    Object,
    Part,
    // These belong to a part when there is an `object`, and otherwise to `cell`. `index` is the polygon's id in the
    // dat, or the node's place in pre-order.
    PhysicsPolygon,
    DrawnPolygon,
    PhysicsNode,
    DrawingNode,
    CellNode,
    Triangle,  // 0 or 1 of a land cell
    Portal,    // of an EnvCell, or of a building
    Sphere,    // of an object
    CylSphere, // of an object
    Record,    // `index` is an id of the portal dat
};

struct Element {
    ElementKind kind = ElementKind::None;
    CellId cell; // 0 when the element belongs to an object
    std::optional<ObjectRef> object;
    std::optional<std::uint32_t> part;
    std::uint32_t index = 0;

    static Element of(LandblockId id) { return {ElementKind::Landblock, {id.terrain_record().value}}; }
    static Element of(CellId id) { return {ElementKind::Cell, id}; }
    static Element of(const ObjectRef& ref) { return {ElementKind::Object, {}, ref}; }
    static Element of(ObjectId id) { return of(ObjectRef::spawn(id)); }
    static Element of(DatId record) { return {ElementKind::Record, {}, {}, {}, record.value}; }
    static Element of_part(const ObjectRef& ref, std::uint32_t part) { return {ElementKind::Part, {}, ref, part}; }

    /// A polygon, node, triangle, portal or shape of the same cell, object or part.
    Element member(ElementKind of_kind, std::uint32_t at) const { return {of_kind, cell, object, part, at}; }

    /// What it belongs to: a polygon's part, a part's object, a cell's landblock. None for the rest.
    Element parent() const;
    /// `other` is this element, or belongs to it at any depth.
    bool contains(const Element& other) const;

    explicit operator bool() const { return kind != ElementKind::None; }
    auto operator<=>(const Element&) const = default;
};

/// A form for files, links and the command line: "object/0x80000001/part/0/polygon/3", "cell/0x40400101",
/// "building/0x4040FFFF/0", "static/0x40400105/2", "scenery/0x4040FFFF/17". Empty for no element.
std::string to_string(const Element& element);
std::optional<Element> parse_element(std::string_view text);

/// A form for sentences: "polygon 3 of part 0 of object 0x80000001". `object_label`, if any, stands for the object.
std::string describe(const Element& element, std::string_view object_label = {});
std::string describe(const ObjectRef& object);

} // namespace sweepscope
