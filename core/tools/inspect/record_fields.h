// Every field of a dat's record, or of the piece of one that an element stands for.
#pragma once

#include "core/engine/dat/source.h"
#include "core/tools/inspect/field.h"

namespace sweepscope::inspect {

/// Named for the record's type. A record that is absent or damaged gives a warning that says so.
Field record_field(const dat::Source& source, dat::RecordKey key);

/// The entry of a cell or landblock record that places a static, a building or a portal; none for anything else.
std::optional<Field> placing_field(const dat::Source& source, const Element& element);

/// The record that holds a polygon's or a BSP node's mesh.
struct MeshRecord {
    /// A GfxObj or an Environment.
    DatId id;
    std::uint32_t cell_struct = 0;
    /// The EnvCell that gives an Environment's polygons their surfaces.
    CellId cell;
};

struct StoredMember {
    /// The Polygon or the BspNode.
    Field record;
    /// For a polygon, in the mesh's own frame.
    std::vector<Vec3> corners;
    /// For a drawn polygon; 0 for a side that has none.
    DatId front_surface;
    DatId back_surface;
};

/// None if the mesh has no such polygon or node. Throws Error if the record is damaged.
std::optional<StoredMember> stored_member(const dat::Source& source, const MeshRecord& mesh, ElementKind kind,
                                          std::uint32_t index);

} // namespace sweepscope::inspect
