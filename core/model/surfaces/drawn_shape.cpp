#include "core/model/surfaces/drawn_shape.h"

namespace sweepscope {
namespace {

/// A surface repeats on all of a record's polygons if any of them asks.
std::vector<std::shared_ptr<const Skin>> skins_of(const DrawnRecord& record, const SkinLookup& skin_of) {
    std::vector<std::optional<bool>> repeats(record.surfaces.size());
    const auto use = [&](int surface, bool repeat) {
        if (surface >= 0 && surface < std::ssize(repeats)) {
            repeats[surface] = repeat || repeats[surface].value_or(false);
        }
    };
    for (const dat::Polygon& polygon : record.polygons) {
        use(polygon.pos_surface, polygon.stippling.has(dat::Stippling::RepeatPos));
        if (polygon.sides_type == dat::Sides::OwnBack) {
            use(polygon.neg_surface, polygon.stippling.has(dat::Stippling::RepeatNeg));
        }
    }
    std::vector<std::shared_ptr<const Skin>> skins(repeats.size());
    for (std::size_t i = 0; i < skins.size(); ++i) {
        skins[i] = repeats[i] ? skin_of(record.surfaces[i], *repeats[i]) : nullptr;
    }
    return skins;
}

Face face_of(const dat::VertexArray& vertices, const dat::Polygon& polygon, std::span<const std::uint8_t> uv_indices) {
    Face face{ElementKind::DrawnPolygon, polygon.id};
    for (std::size_t corner = 0; corner < polygon.vertex_ids.size(); ++corner) {
        const dat::Vertex& vertex = *vertices.find(polygon.vertex_ids[corner]);
        const std::size_t uv = corner < uv_indices.size() ? uv_indices[corner] : 0;
        face.corners.push_back(vertex.position);
        face.normals.push_back(vertex.normal);
        face.uvs.push_back(uv < vertex.uvs.size() ? vertex.uvs[uv] : glm::vec2(0, 0));
    }
    return face;
}

} // namespace

Shape drawn_shape(const DrawnRecord& record, const SkinLookup& skin_of) {
    const std::vector<std::shared_ptr<const Skin>> skins = skins_of(record, skin_of);
    Shape shape;
    const auto add = [&](Face face, int surface) {
        face.skin = surface >= 0 && surface < std::ssize(skins) ? skins[surface] : nullptr;
        if (!record.hides_plain_surfaces || (face.skin && !face.skin->is_plain)) {
            shape.add(std::move(face));
        }
    };
    for (const dat::Polygon& polygon : record.polygons) {
        const Face front = face_of(record.vertices, polygon, polygon.pos_uv);
        add(front, polygon.pos_surface);
        if (polygon.sides_type == dat::Sides::Both) {
            add(front.reversed(), polygon.pos_surface);
        } else if (polygon.sides_type == dat::Sides::OwnBack) {
            add(face_of(record.vertices, polygon, polygon.neg_uv).reversed(), polygon.neg_surface);
        }
    }
    for (std::size_t i = 0; i < skins.size(); ++i) {
        if (skins[i] && !skins[i]->fault.empty()) {
            shape.faults.push_back({record.surfaces[i], skins[i]->fault});
        }
    }
    return shape;
}

} // namespace sweepscope
