#include "core/tools/audit/patch.h"

#include "core/model/surfaces/mismatch.h"

namespace sweepscope::audit {
namespace {

Piece lone_piece(Shape shape) {
    const Box bounds = shape.box;
    return {.shape = std::make_shared<const Shape>(std::move(shape)), .bounds = bounds};
}

bool any_corner_on(const Corners& corners, std::span<const Corners> polygons) {
    constexpr float touching = 0.02f;
    return std::ranges::any_of(corners, [&](const Vec3& corner) { return distance_to(polygons, corner) < touching; });
}

bool adjoins(const Patch& patch, const Face& face) {
    return dot(patch.normal, face.normal) > 0.99f &&
           std::abs(dot(patch.normal, face.corners[0] - patch.pieces[0][0])) < mismatch_tolerance &&
           (any_corner_on(face.corners, patch.pieces) ||
            std::ranges::any_of(
                patch.pieces, [&](const auto& piece) { return any_corner_on(piece, {&face.corners, 1}); }));
}

void measure(Patch& patch) {
    Vec3 moment = zero_vector;
    for (const Corners& piece : patch.pieces) {
        patch.area += area_of(piece);
        moment += center_of(piece) * area_of(piece);
    }
    patch.center = moment / patch.area;
}

} // namespace

std::vector<Patch> uncovered_patches(Shape faces, Shape covers, float least_area) {
    const std::array pieces{lone_piece(std::move(faces)), lone_piece(std::move(covers))};
    std::vector<Patch> patches;
    for (const Piece& left : uncovered_parts({pieces.data(), 1}, {&pieces[1], 1})) {
        // Each part comes front and back.
        for (std::size_t i = 0; i < left.shape->faces.size(); i += 2) {
            const Face& face = left.shape->faces[i];
            Patch joined{.pieces = {face.corners}, .normal = face.normal, .polygon = face.index};
            std::erase_if(patches, [&](const Patch& patch) {
                const bool joins = adjoins(patch, face);
                if (joins) {
                    joined.pieces.insert(joined.pieces.begin(), patch.pieces.begin(), patch.pieces.end());
                    joined.polygon = patch.polygon;
                }
                return joins;
            });
            patches.push_back(std::move(joined));
        }
    }
    std::ranges::for_each(patches, measure);
    std::erase_if(patches, [&](const Patch& patch) { return patch.area < least_area; });
    return patches;
}

float distance_to(std::span<const Corners> polygons, const Vec3& point) {
    float least = std::numeric_limits<float>::infinity();
    for (const Corners& corners : polygons) {
        least = std::min(least, length(Polygon(0, corners).nearest_point(point) - point));
    }
    return least;
}

std::string_view surface_noun(const Vec3& normal) {
    if (is_wall(normal)) {
        return "wall";
    }
    return normal.z > 0 ? "floor" : "ceiling";
}

} // namespace sweepscope::audit
