// A TerrainPainter gives each land cell of a landblock its coats of texture. Laying overlays on in turn is the same as
// a weighted sum of their textures, so only the weights are composed here, and the textures stay sharp and shared.
#pragma once

#include "core/engine/dat/records_cell.h"
#include "core/engine/world/world.h"
#include "core/tools/draw/assets.h"
#include "core/tools/draw/mesh.h"
#include "core/tools/draw/terrain_blend.h"

namespace sweepscope::draw {

class TerrainPainter {
public:
    TerrainPainter(const World& world, const Assets& assets, LandblockId landblock, bool textured);

    /// The cell's faces once for each coat, the base first.
    std::vector<Shape> paint(const LandCell& cell, const Shape& bare) const;

    /// The textures and masks that could not be loaded.
    const std::vector<Fault>& faults() const { return faults_; }

private:
    struct Painting {
        TerrainRecipe recipe;
        /// Its square of the weights.
        int tile = 0;
        std::vector<std::shared_ptr<const Skin>> coats;
    };

    CornerWords corner_words(int cell_index) const;
    const dat::TMTerrainDesc& description_of(std::uint32_t type) const;
    bool load_image(DatId texture);
    void plan_paintings();
    void paint_weights(const Painting& painting, dat::Image& weights) const;
    void make_coats(Painting& painting, const ImagePtr& weights) const;
    std::shared_ptr<const Skin> plain_coat(int cell_index) const;

    const Assets& assets_;
    std::shared_ptr<const dat::Region> region_;
    dat::LandBlock record_;
    std::map<DatId, ImagePtr> images_;
    /// By pcode. A cell that has none is drawn in its terrain's map colour.
    std::map<std::uint32_t, Painting> paintings_;
    int tile_count_ = 0;
    std::vector<Fault> faults_;
};

} // namespace sweepscope::draw
