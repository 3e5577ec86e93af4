// A World turns a source's records into geometry on demand, and caches it. Any thread may use it at any time.
// A cell is loaded exactly when the source has it, so no answer depends on what is in the cache.
#pragma once

#include "core/engine/world/landblock.h"

#include <memory>

namespace sweepscope {

namespace dat {
class Source;
struct Animation;
struct MotionTable;
struct Region;
struct ScenerySet;
} // namespace dat

struct StaticObstacles;
struct StaticShadows;

class World {
public:
    static constexpr std::size_t default_cached_landblocks = 64;

    explicit World(std::shared_ptr<const dat::Source> source,
                   std::size_t cached_landblocks = default_cached_landblocks);
    ~World();
    World(const World&) = delete;
    World& operator=(const World&) = delete;

    const dat::Source& source() const { return *source_; }
    const std::shared_ptr<const dat::Source>& shared_source() const { return source_; }

    /// Never null, and never throws for bad data: what cannot be loaded is in its `problems`.
    std::shared_ptr<const Landblock> landblock(LandblockId id) const;
    /// The landblocks that have terrain or an EnvCell, in id order.
    std::vector<LandblockId> landblock_ids() const;

    // Each of these is null when the record is absent, and throws Error when it is damaged.
    /// Also null for a Setup with no parts, or one that lacks a part.
    std::shared_ptr<const Model> model(DatId id) const;
    std::shared_ptr<const PartMesh> part_mesh(DatId gfx_obj) const;
    std::shared_ptr<const CellShape> cell_shape(DatId environment, std::uint32_t cell_struct) const;
    std::shared_ptr<const dat::Region> region() const;
    std::shared_ptr<const dat::ScenerySet> scene(DatId id) const;
    std::shared_ptr<const dat::Animation> animation(DatId id) const;
    std::shared_ptr<const dat::MotionTable> motion_table(DatId id) const;

    /// As model(), but an absent one throws an Error that names what is missing.
    std::shared_ptr<const Model> require_model(DatId id) const;

    /// The message of each damaged record that loading a landblock has met so far, in the order met.
    std::vector<std::string> damage_met(std::size_t skipped = 0) const;

    /// A landblock's own statics, registered. Most callers want a WorldView instead of these two.
    std::shared_ptr<const StaticObstacles> static_obstacles(LandblockId id, const ObjectRules& rules) const;
    std::shared_ptr<const StaticShadows> static_shadows(LandblockId id, const ObjectRules& rules) const;

private:
    struct Caches;

    std::shared_ptr<const dat::Source> source_;
    std::unique_ptr<Caches> caches_;
};

} // namespace sweepscope
