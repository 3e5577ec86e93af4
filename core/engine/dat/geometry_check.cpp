#include "core/engine/dat/geometry_check.h"

#include "core/base/error.h"

namespace sweepscope::dat {
namespace {

/// The retail client looks these up by position, so it would disagree with us, ACE and DatReaderWriter.
template <class Item>
bool check_numbering(const std::vector<Item>& items, std::string_view noun, Warnings& warnings) {
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (items[i].id != i) {
            warnings.push_back(
                fmt::format("{} {} has the id {}, and the retail client goes by position", noun, i, items[i].id));
            return false;
        }
    }
    return true;
}

/// The ids of a record's vertices or polygons.
class KnownIds {
public:
    template <class Item>
    KnownIds(const std::vector<Item>& items, std::string_view noun, Warnings& warnings) : noun_(noun) {
        if (check_numbering(items, noun, warnings)) {
            dense_ = items.size();
        } else {
            std::ranges::transform(items, std::back_inserter(sparse_), &Item::id);
            std::ranges::sort(sparse_);
        }
    }

    void require(std::uint16_t id, std::string_view user, std::size_t user_number) const {
        if (id >= dense_ && !std::ranges::binary_search(sparse_, id)) {
            fail("{} {} names {} {}, which does not exist", user, user_number, noun_, id);
        }
    }

private:
    std::string_view noun_;
    std::size_t dense_ = 0;
    std::vector<std::uint16_t> sparse_;
};

KnownIds check_vertices(const VertexArray& array, Warnings& warnings) {
    for (const Vertex& vertex : array.vertices) {
        if (!is_finite(vertex.position)) {
            fail("the position of vertex {} is not a number", vertex.id);
        }
    }
    return {array.vertices, "vertex", warnings};
}

KnownIds check_polygons(const std::vector<Polygon>& polygons, const BspTree& tree, std::string_view noun,
                        const KnownIds& vertices, Warnings& warnings) {
    for (const Polygon& polygon : polygons) {
        for (const std::uint16_t vertex : polygon.vertex_ids) {
            vertices.require(vertex, noun, polygon.id);
        }
    }
    KnownIds known(polygons, noun, warnings);
    for (std::size_t i = 0; i < tree.nodes.size(); ++i) {
        for (const std::uint16_t polygon : tree.nodes[i].polygons) {
            known.require(polygon, "BSP node", i);
        }
        for (const CPortalPoly& portal : tree.nodes[i].portals) {
            known.require(portal.polygon, "BSP node", i);
        }
    }
    return known;
}

/// Returns the ids of the drawing polygons.
KnownIds check_mesh(const auto& mesh, Warnings& warnings) {
    const KnownIds vertices = check_vertices(mesh.vertex_array, warnings);
    check_polygons(mesh.physics_polygons, mesh.physics_bsp, "physics polygon", vertices, warnings);
    return check_polygons(mesh.polygons, mesh.drawing_bsp, "drawing polygon", vertices, warnings);
}

} // namespace

void check_record(const GfxObj& model, Warnings& warnings) {
    check_mesh(model, warnings);
}

void check_record(const Environment& environment, Warnings& warnings) {
    check_numbering(environment.cells, "CellStruct", warnings);
    for (const CellStruct& cell : environment.cells) {
        try {
            const KnownIds drawn = check_mesh(cell, warnings);
            for (std::size_t i = 0; i < cell.portal_polygons.size(); ++i) {
                drawn.require(cell.portal_polygons[i], "portal", i);
            }
        } catch (const Error& error) {
            fail("CellStruct {}: {}", cell.id, error.what());
        }
    }
}

} // namespace sweepscope::dat
