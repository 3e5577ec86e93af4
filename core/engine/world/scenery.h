// Trees, bushes and rocks are not stored. They are generated from the terrain words, by hashes of each vertex's place.
#pragma once

#include "core/engine/world/land_defs.h"
#include "core/engine/world/landblock.h"

namespace sweepscope {

namespace dat {
struct LandBlock;
struct ObjectDesc;
struct Region;
struct ScenerySet;
} // namespace dat

/// The pseudo-random numbers of entry `entry` of a Scene, at one vertex. Each is from 0 up to 1.
struct SceneryHash {
    LandCoord vertex;
    std::uint32_t entry = 0;

    /// Which of the vertex's Scenes is used. It does not depend on the entry.
    double pick() const;
    double frequency() const { return salted(23399); }
    double heading() const { return salted(63127); }
    double scale() const { return salted(32593); }
    /// From the vertex.
    Vec3 offset(const dat::ObjectDesc& desc) const;

private:
    double salted(std::uint32_t salt) const;
};

/// The Scene that vertex (x, y) of the landblock grows, or 0.
DatId scene_at(const dat::LandBlock& block, const dat::Region& region, int x, int y);

struct ScenerySite {
    DatId model;
    Position position;
    float scale = 1;
    bool turned_to_heading = false;
};

/// Where the entries of `scene` stand round vertex (x, y). `landblock` must have its land cells and buildings.
std::vector<ScenerySite> scenery_sites(const Landblock& landblock, const dat::LandBlock& block,
                                       const dat::Region& region, const dat::ScenerySet& scene, int x, int y);

/// The last test of a site, made before scaling: the object must not hang over the landblock's edge.
bool obj_within_block(const Object& object);

} // namespace sweepscope
