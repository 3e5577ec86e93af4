// Assets makes drawn shapes and textures from records. Each is shared for as long as anything shows it, and no longer.
#pragma once

#include "core/model/surfaces/shape.h"
#include "core/tools/draw/mesh.h"

#include <map>
#include <mutex>
#include <tuple>

namespace sweepscope::dat {
class Source;
struct Surface;
} // namespace sweepscope::dat

namespace sweepscope::draw {

/// Any thread may use it. It never throws for bad data: a shape lists its faults, and a bad surface is drawn pink.
class Assets {
public:
    explicit Assets(std::shared_ptr<const dat::Source> source) : source_(std::move(source)) {}

    /// Fixtures and dumps have no surfaces, and so nothing to draw but their collision geometry.
    bool has_surfaces() const;

    /// `named` is the GfxObj as its Setup lists it, and `in_use` its first level of detail.
    ShapePtr part_shape(DatId named, DatId in_use, bool is_shell) const;
    ShapePtr room_shape(CellId cell) const;
    /// A SurfaceTexture, or null if it is absent or damaged.
    ImagePtr image(DatId texture) const;

private:
    template <class Key, class Value>
    struct Cache {
        std::map<Key, std::weak_ptr<const Value>> entries;
        std::size_t sweep_at = 256;
    };

    template <class Key, class Value, class Make>
    std::shared_ptr<const Value> shared(Cache<Key, Value>& cache, const Key& key, const Make& make) const;

    std::shared_ptr<const Skin> skin(DatId surface, bool repeat) const;
    Skin load_skin(DatId id, bool repeat) const;
    ImagePtr surface_image(const dat::Surface& surface) const;

    std::shared_ptr<const dat::Source> source_;
    mutable std::mutex mutex_;
    mutable std::optional<bool> has_surfaces_;
    /// By SurfaceTexture, palette and clipping.
    mutable Cache<std::tuple<DatId, DatId, bool>, dat::Image> images_;
    mutable Cache<std::pair<DatId, bool>, Skin> skins_;
    mutable Cache<std::pair<DatId, bool>, Shape> parts_;
    /// By Environment, CellStruct and surfaces.
    mutable Cache<std::tuple<DatId, std::uint16_t, std::vector<DatId>>, Shape> rooms_;
};

} // namespace sweepscope::draw
