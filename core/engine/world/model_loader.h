// Turns the records of models and rooms into collision geometry. World caches what these return.
#pragma once

#include "core/engine/world/cell.h"

namespace sweepscope {

class World;

namespace dat {
class Source;
} // namespace dat

std::optional<PartMesh> load_part_mesh(const dat::Source& source, DatId gfx_obj);
std::optional<Model> load_model(const World& world, DatId id);
/// Every CellStruct of an Environment.
std::optional<std::vector<CellShape>> load_cell_shapes(const dat::Source& source, DatId environment);

struct MissingRecord {
    DatId id;
    std::string message;
};

/// Why load_model gives nothing for this id.
MissingRecord why_no_model(const World& world, DatId id);

} // namespace sweepscope
