#include "core/tools/draw/display_list.h"

#include <algorithm>
#include <map>

namespace sweepscope::draw {
namespace {

/// Steeper than this, a polygon is a wall or a ceiling, and nobody expects to stand on it.
constexpr float wall_normal_z = 0.09f;

Color slope_color(float normal_z, float floor_z) {
    if (normal_z >= floor_z) {
        return colors::walkable;
    }
    return normal_z > wall_normal_z ? colors::too_steep : colors::wall;
}

std::array<std::int8_t, 3> packed(const Vec3& normal) {
    if (!is_finite(normal)) {
        return {0, 0, 127};
    }
    // A part's scale can be so extreme that normalising loses its precision.
    const Vec3 steps = glm::clamp(normal, -1.f, 1.f) * 127.f;
    return {static_cast<std::int8_t>(steps.x), static_cast<std::int8_t>(steps.y), static_cast<std::int8_t>(steps.z)};
}

class Baker {
public:
    explicit Baker(const DisplayList& list) : list_(list), mesh_{list.landblock, {}} {}

    Mesh bake() && {
        // Growing a batch of a large dungeon step by step would copy it many times, and need twice the room.
        std::map<std::size_t, std::size_t> sizes;
        for (const Piece& piece : list_.pieces) {
            for (const Face& face : piece.shape->faces) {
                sizes[batch_for(piece.look, face)] += 3 * (face.corners.size() - 2);
            }
        }
        for (const auto& [batch, size] : sizes) {
            mesh_.batches[batch].vertices.reserve(size);
        }
        for (const Piece& piece : list_.pieces) {
            for (const Face& face : piece.shape->faces) {
                add_face(piece, face);
            }
        }
        return std::move(mesh_);
    }

private:
    static const Skin* skin_of(const Look& look, const Face& face) {
        return look.coloring == Coloring::Skins ? face.skin.get() : nullptr;
    }

    std::size_t batch_for(const Look& look, const Face& face) {
        const Skin* skin = skin_of(look, face);
        const bool is_veil = look.tint.a < 255;
        const auto [entry, is_new] = batches_.try_emplace({skin, is_veil});
        if (is_new) {
            Material material = skin ? skin->material : Material{};
            material.blend = is_veil && material.blend <= Blend::Cutout ? Blend::Alpha : material.blend;
            entry->second = std::ranges::find(mesh_.batches, material, &Batch::material) - mesh_.batches.begin();
            if (entry->second == mesh_.batches.size()) {
                mesh_.batches.push_back({material});
            }
        }
        return entry->second;
    }

    MeshVertex style_of(const Piece& piece, const Face& face, const Vec3& normal) const {
        const Look& look = piece.look;
        MeshVertex style{.normal = packed(normal), .color = look.tint, .role = piece.role};
        if (const Skin* skin = skin_of(look, face)) {
            style.color = skin->color;
            style.color.a = static_cast<std::uint8_t>(skin->color.a * look.tint.a / 255);
            style.luminosity = static_cast<std::int8_t>(skin->luminosity * 127);
            return style;
        }
        if (look.coloring == Coloring::Slope) {
            style.color = slope_color(normal.z, list_.floor_z);
            style.color.a = look.tint.a;
        }
        // A veil marks something, so it keeps most of its colour whichever way it faces.
        style.luminosity = look.tint.a < 255 ? 90 : 0;
        return style;
    }

    void add_face(const Piece& piece, const Face& face) {
        const Vec3 normal = piece.place_normal(face.normal);
        const std::size_t count = face.corners.size();
        corners_.assign(count, style_of(piece, face, normal));
        for (std::size_t i = 0; i < count; ++i) {
            corners_[i].position = piece.place(face.corners[i]) + normal * piece.look.lift;
            corners_[i].uv = face.uvs.empty() ? glm::vec2(0, 0) : face.uvs[i];
            if (!face.normals.empty() && length_squared(face.normals[i]) > epsilon) {
                corners_[i].normal = packed(piece.place_normal(face.normals[i]));
            }
        }
        const auto is_outlined = [&](std::size_t edge) {
            return piece.look.outlined && (face.edges >> edge % 32 & 1) != 0;
        };
        Batch& batch = mesh_.batches[batch_for(piece.look, face)];
        batch.bounds.add(piece.bounds);
        for (std::size_t i = 2; i < count; ++i) {
            std::array triangle{corners_[0], corners_[i - 1], corners_[i]};
            // Side k of a triangle faces corner k.
            const std::array sides{is_outlined(i - 1), i == count - 1 && is_outlined(i), i == 2 && is_outlined(0)};
            for (std::size_t side = 0; side < 3; ++side) {
                if (sides[side]) {
                    triangle[(side + 1) % 3].edges[side] = triangle[(side + 2) % 3].edges[side] = 0;
                }
            }
            batch.vertices.insert(batch.vertices.end(), triangle.begin(), triangle.end());
        }
    }

    const DisplayList& list_;
    Mesh mesh_;
    std::map<std::pair<const Skin*, bool>, std::size_t> batches_;
    std::vector<MeshVertex> corners_;
};

} // namespace

Mesh bake(const DisplayList& list) {
    return Baker(list).bake();
}

} // namespace sweepscope::draw
