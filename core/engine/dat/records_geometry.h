// The records that hold meshes: models (GfxObj) and the shapes of indoor cells (Environment).
// In a loaded record every vertex id and polygon id resolves. Surface and UV indices may be out of range.
#pragma once

#include "core/engine/dat/record_type.h"
#include "core/engine/geometry/box.h"
#include "core/engine/geometry/plane.h"
#include "core/engine/geometry/sphere.h"

#include <glm/vec2.hpp>

#include <algorithm>
#include <array>
#include <vector>

namespace sweepscope::dat {

/// The vertex, polygon or CellStruct with this id, or null. In retail files the id is also the position.
template <class Item>
const Item* find_by_id(const std::vector<Item>& items, std::uint32_t id) {
    if (id < items.size() && items[id].id == id) {
        return &items[id];
    }
    const auto found = std::ranges::find(items, id, &Item::id);
    return found == items.end() ? nullptr : &*found;
}

struct Vertex {
    std::uint16_t id = 0;
    Vec3 position = zero_vector;
    Vec3 normal = zero_vector; ///< May be zero.
    std::vector<glm::vec2> uvs;
};

enum class Stippling : std::uint8_t { RepeatPos = 1, RepeatNeg = 2, NoPos = 4, NoNeg = 8 };

// NOLINTNEXTLINE(performance-enum-size): as wide as its field, so that any stored value is kept
enum class Sides : std::uint32_t { One = 0, Both = 1, OwnBack = 2 };

struct Polygon {
    std::uint16_t id = 0; ///< Drawing and physics polygons are numbered separately.
    Flags<Stippling> stippling;
    Sides sides_type = Sides::One;
    std::int16_t pos_surface = 0;
    std::int16_t neg_surface = -1;
    std::vector<std::uint16_t> vertex_ids; ///< Anticlockwise seen from the positive side.
    std::vector<std::uint8_t> pos_uv;      ///< For each corner, an index into its vertex's uvs. Empty with NoPos.
    std::vector<std::uint8_t> neg_uv;
};

struct VertexArray {
    std::vector<Vertex> vertices;

    const Vertex* find(std::uint16_t id) const { return find_by_id(vertices, id); }
    /// The positions of the corners of a polygon of the same record.
    std::vector<Vec3> corners(const Polygon& polygon) const;
    /// Empty if there are none.
    Box box() const;
};

/// A node's tag says which children it has. A tag that is not named here has none.
enum class BspTag : std::uint32_t {
    Leaf = 0x4C454146,
    Portal = 0x504F5254,
    BPnn = 0x42506E6E,
    BPIn = 0x4250496E,
    BpIN = 0x4270494E,
    BpnN = 0x42706E4E,
    BPIN = 0x4250494E,
    BPnN = 0x42506E4E,
    BpIn = 0x4270496E,
    BPOL = 0x42504F4C,
    BPFL = 0x4250464C,
};

/// The tag's four letters, such as "LEAF", or its value in hex.
std::string to_string(BspTag tag);

struct CPortalPoly {
    std::uint16_t polygon = 0;
    std::uint16_t portal_index = 0; ///< Into the BuildInfo's portals.
};

/// Which fields are stored depends on the tag and on the kind of tree. The others keep these values.
struct BspNode {
    static constexpr std::int32_t none = -1;

    BspTag tag = BspTag::Leaf;
    Plane plane;
    std::int32_t pos_node = none; ///< An index into the tree's nodes.
    std::int32_t neg_node = none;
    Sphere sphere; ///< Junk in a physics leaf with no polygons.
    std::int32_t leaf_index = 0;
    std::int32_t solid = 0;
    std::vector<std::uint16_t> polygons; ///< Ids.
    std::vector<CPortalPoly> portals;

    bool is_leaf() const { return tag == BspTag::Leaf; }
};

struct BspTree {
    static constexpr int max_depth = 1024;

    std::vector<BspNode> nodes; ///< In pre-order, so the root is first. Empty when the record has no such tree.
};

enum class GfxObjFlag : std::uint8_t { Physics = 1, Drawing = 2, Degrades = 8 };

struct GfxObj {
    static constexpr RecordType record_type = RecordType::GfxObj;

    DatId id;
    Flags<GfxObjFlag> flags;
    std::vector<DatId> surfaces;
    VertexArray vertex_array;
    std::vector<Polygon> physics_polygons;
    BspTree physics_bsp;
    Vec3 sort_center = zero_vector;
    std::vector<Polygon> polygons;
    BspTree drawing_bsp;
    DatId degrade_id;
};

struct GfxObjInfo {
    DatId gfxobj; ///< 0: draw nothing.
    std::uint32_t degrade_mode = 1;
    std::array<float, 3> distances{}; ///< Minimum, ideal, maximum.
};

struct GfxObjDegradeInfo {
    static constexpr RecordType record_type = RecordType::GfxObjDegradeInfo;

    DatId id;
    std::vector<GfxObjInfo> levels; ///< Nearest first.
};

struct CellStruct {
    std::uint32_t id = 0;
    VertexArray vertex_array;
    std::vector<Polygon> polygons; ///< Drawing polygons, the portals among them.
    std::vector<std::uint16_t> portal_polygons;
    BspTree cell_bsp;
    std::vector<Polygon> physics_polygons;
    BspTree physics_bsp;
    BspTree drawing_bsp;
};

struct Environment {
    static constexpr RecordType record_type = RecordType::Environment;

    DatId id;
    std::vector<CellStruct> cells;
};

std::span<const Named<Stippling>> names_of(Stippling);
std::span<const Named<GfxObjFlag>> names_of(GfxObjFlag);

} // namespace sweepscope::dat
