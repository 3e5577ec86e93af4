// A Survey sets what one room or one part of a model draws beside what it collides with, in its own frame.
#pragma once

#include "core/engine/world/cell.h"
#include "core/tools/audit/patch.h"

#include <map>

namespace sweepscope::dat {
class Source;
}

namespace sweepscope::audit {

struct Survey {
    /// "CellStruct 2 of Environment 0x0D000001", "GfxObj 0x01000028".
    std::string name;
    /// Null for a part that does not collide. Nothing but its surfaces and polygons is surveyed then.
    const PhysicsTree* physics = nullptr;
    /// Every drawing polygon, as stored.
    std::vector<Polygon> drawn;
    /// Those that look solid, once for each side that is drawn. A cobweb or a pane of water is not among them.
    std::vector<Polygon> opaque;
    /// The physics polygons that no leaf of the tree lists.
    std::vector<const Polygon*> unlisted;
    /// Opaque, with no collision.
    std::vector<Patch> bare;
    /// Collision where nothing is drawn.
    std::vector<Patch> unseen;
    /// The parts of a room's boundary that are neither collision nor a portal. Most are behind its walls.
    std::vector<Patch> openings;
    std::vector<Fault> surface_faults;
};

/// Makes each survey once. They last as long as it does.
class Surveyor {
public:
    explicit Surveyor(const dat::Source& source);

    const Survey& room(const EnvCell& cell);
    const Survey& part(const PartMesh& mesh, bool is_shell);

private:
    using RoomKey = std::tuple<const CellShape*, std::vector<DatId>, std::vector<std::uint16_t>>;

    std::shared_ptr<const Skin> skin(DatId surface);

    const dat::Source* source_;
    std::map<RoomKey, Survey> rooms_;
    std::map<std::pair<const PartMesh*, bool>, Survey> parts_;
    std::map<DatId, std::shared_ptr<const Skin>> skins_;
};

} // namespace sweepscope::audit
