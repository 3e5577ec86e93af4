// A DisplayListBuilder turns cells and objects into the pieces that the layers ask for.
#pragma once

#include "core/model/surfaces/collision_geometry.h"
#include "core/tools/draw/assets.h"
#include "core/tools/draw/display_list.h"
#include "core/tools/draw/layers.h"

#include <set>

namespace sweepscope::draw {

class TerrainPainter;

class DisplayListBuilder {
public:
    DisplayListBuilder(const Assets& assets, LandblockId landblock, const DisplayOptions& options);

    bool is_textured() const { return layers_.has_all({Layer::Drawn, Layer::Textures}); }

    void add_land_cell(const LandCell& cell, Shape terrain, const TerrainPainter& painter);
    void add_room(const EnvCell& room);
    void add_obstacle(const Obstacle& obstacle, bool is_mover = false);
    /// Puts up a marker, if the problem has a place.
    void add_marker(const Problem& problem);
    void add_faults(std::span<const Fault> faults, const Element& owner, const Position& position);

    DisplayList finish() &&;

private:
    void add_drawn(Piece piece, Color plain, float opacity = 1);
    void add_collision(Piece piece, Color color);
    void add_veil(Piece piece, Color color, bool pickable);
    void add_drawn_parts(const Obstacle& obstacle, CutRole role, Color plain);
    void add_grid(const Shape& terrain);
    void add_portals(const EnvCell& room);

    const Assets& assets_;
    Layers layers_;
    DisplayList list_;
    CollisionPieces collision_;
    std::map<const CellShape*, ShapePtr> volumes_;
    std::set<DatId> reported_;
    /// What the Mismatch layer compares.
    DisplayList seen_;
    DisplayList solid_;
};

} // namespace sweepscope::draw
