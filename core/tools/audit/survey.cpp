#include "core/tools/audit/survey.h"

#include "core/base/error.h"
#include "core/engine/dat/records.h"
#include "core/engine/dat/source.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/model/surfaces/drawn_shape.h"

#include <ranges>

namespace sweepscope::audit {
namespace {

/// Square metres. Anything smaller is trim, and no wall.
constexpr float least_wall_area = 0.5f;
/// Metres. Anything narrower is a post or a beam.
constexpr float least_wall_width = 0.4f;

bool is_narrow(const Patch& patch) {
    const Corners& first = patch.pieces.front();
    for (std::size_t i = 0; i < first.size(); ++i) {
        const auto across = normalize_check_small(cross(patch.normal, first[(i + 1) % first.size()] - first[i]));
        Box extent;
        for (const Vec3& corner : patch.pieces | std::views::join) {
            extent.add(Vec3(dot(corner, across.value_or(zero_vector))));
        }
        if (across && extent.size().x < least_wall_width) {
            return true;
        }
    }
    return false;
}

std::vector<Patch> uncovered_walls(Shape faces, Shape covers) {
    std::vector<Patch> patches = uncovered_patches(std::move(faces), std::move(covers), least_wall_area);
    std::erase_if(patches, is_narrow);
    return patches;
}

/// Only what tells a wall from a curtain: no image is decoded.
Skin plain_skin(const dat::Source& source, DatId id) {
    using enum dat::SurfaceFlag;
    Skin skin;
    try {
        const auto surface = dat::require<dat::Surface>(source, id);
        skin.is_plain = !surface.is_textured();
        if (surface.translucency > 0 || surface.type.has_any({Base1ClipMap, Alpha, InvAlpha, Additive})) {
            skin.color.a = 0;
        }
        if (surface.is_textured()) {
            dat::require<dat::SurfaceTexture>(source, surface.texture);
        }
    } catch (const Error& error) {
        skin.fault = error.what();
    }
    return skin;
}

/// The polygons that collide. Notes those that do not, because the tree leaves them out.
Shape listed_polygons(Survey& survey) {
    const PhysicsTree& tree = *survey.physics;
    std::vector<bool> listed(tree.polygons.size());
    for (const std::uint32_t index : tree.leaf_polygons) {
        listed[index] = true;
    }
    Shape shape;
    for (std::size_t i = 0; i < tree.polygons.size(); ++i) {
        if (listed[i]) {
            shape.add({ElementKind::PhysicsPolygon, tree.polygons[i].id(), tree.polygons[i].corners()});
        } else {
            survey.unlisted.push_back(&tree.polygons[i]);
        }
    }
    return shape;
}

/// Returns the polygons that collide.
Shape compare_sides(Survey& survey, const Shape& drawn, std::span<const std::uint16_t> portals) {
    Shape fronts;
    for (const Face& face : drawn.faces) {
        if (face.skin && face.skin->color.a > 0 && std::ranges::count(portals, face.index) == 0) {
            survey.opaque.emplace_back(static_cast<std::uint16_t>(face.index), face.corners);
            if (fronts.faces.empty() || fronts.faces.back().index != face.index) {
                fronts.add(face);
            }
        }
    }
    Shape solid = listed_polygons(survey);
    survey.bare = uncovered_walls(std::move(fronts), solid);
    // What draws nothing at all is meant to be invisible, or comes from a source that has no drawing.
    if (!drawn.faces.empty()) {
        survey.unseen = uncovered_walls(solid, drawn);
    }
    return solid;
}

} // namespace

Surveyor::Surveyor(const dat::Source& source) : source_(&source) {}

std::shared_ptr<const Skin> Surveyor::skin(DatId surface) {
    std::shared_ptr<const Skin>& known = skins_[surface];
    if (!known) {
        known = std::make_shared<const Skin>(plain_skin(*source_, surface));
    }
    return known;
}

const Survey& Surveyor::room(const EnvCell& cell) {
    const CellShape& shape = *cell.shape;
    const std::vector<DatId> surfaces = dat::require<dat::EnvCell>(*source_, cell.id().record()).surfaces;
    std::vector<std::uint16_t> portals;
    for (const CellPortal& portal : cell.portals) {
        portals.push_back(portal.polygon->id());
    }
    const auto [entry, is_new] = rooms_.try_emplace({&shape, surfaces, portals});
    Survey& survey = entry->second;
    if (!is_new) {
        return survey;
    }

    const auto environment = dat::require<dat::Environment>(*source_, shape.environment);
    const dat::CellStruct& stored = *dat::find_by_id(environment.cells, shape.cell_struct);
    const Shape drawn = drawn_shape({stored.vertex_array, stored.polygons, surfaces, true},
                                    [this](DatId id, bool /*repeat*/) { return skin(id); });
    survey.name = fmt::format("CellStruct {} of Environment {}", shape.cell_struct, shape.environment);
    survey.physics = &shape.physics;
    survey.drawn = shape.drawn;
    survey.surface_faults = drawn.faults;

    Shape closed = compare_sides(survey, drawn, stored.portal_polygons);
    for (const CellPortal& portal : cell.portals) {
        closed.add({ElementKind::DrawnPolygon, portal.polygon->id(), portal.polygon->corners()});
    }
    survey.openings = uncovered_patches(solid_shape(room_faces(shape)), std::move(closed), 0);
    return survey;
}

const Survey& Surveyor::part(const PartMesh& mesh, bool is_shell) {
    const auto [entry, is_new] = parts_.try_emplace({&mesh, is_shell});
    Survey& survey = entry->second;
    if (!is_new) {
        return survey;
    }

    const auto stored = dat::require<dat::GfxObj>(*source_, mesh.id);
    const Shape drawn = drawn_shape({stored.vertex_array, stored.polygons, stored.surfaces, is_shell},
                                    [this](DatId id, bool /*repeat*/) { return skin(id); });
    survey.name = fmt::format("GfxObj {}", mesh.id);
    survey.surface_faults = drawn.faults;
    for (const dat::Polygon& polygon : stored.polygons) {
        survey.drawn.emplace_back(polygon.id, stored.vertex_array.corners(polygon));
    }
    if (mesh.physics) {
        std::vector<std::uint16_t> portals;
        for (const dat::BspNode& node : stored.drawing_bsp.nodes) {
            std::ranges::transform(node.portals, std::back_inserter(portals), &dat::CPortalPoly::polygon);
        }
        survey.physics = &*mesh.physics;
        compare_sides(survey, drawn, portals);
    }
    return survey;
}

} // namespace sweepscope::audit
