// Scenery is generated, not stored. To keep only some of it, the terrain's scene slots, the Region's lists and the
// Scenes are rewritten so that little else grows.
#pragma once

#include "core/engine/dat/records.h"
#include "core/engine/world/world.h"

#include <map>

namespace sweepscope::repro {

class SceneryExtraction {
public:
    /// `region` is the stripped Region of the new world, to which scene lists are added.
    SceneryExtraction(const World& world, dat::Region& region) : world_(world), region_(region) {}

    /// The terrain, on which these pieces of scenery still grow.
    dat::LandBlock replant(const dat::LandBlock& terrain, std::span<const Object* const> scenery);

    /// The Scenes that the terrain now names, with only the entries that are wanted.
    const std::map<DatId, dat::ScenerySet>& scenes() const { return scenes_; }

private:
    bool keep_entries(const dat::ScenerySet& scene, LandblockId landblock, int vertex,
                      std::span<const Object* const> scenery);
    std::uint16_t slot_for(std::size_t terrain_type, DatId scene);

    const World& world_;
    dat::Region& region_;
    std::map<DatId, dat::ScenerySet> scenes_;
};

} // namespace sweepscope::repro
