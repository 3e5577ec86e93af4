#include "core/engine/dat/records.h"

#include "core/base/error.h"

namespace sweepscope::dat {

Box VertexArray::box() const {
    Box all;
    for (const Vertex& vertex : vertices) {
        all.add(vertex.position);
    }
    return all;
}

std::vector<Vec3> VertexArray::corners(const Polygon& polygon) const {
    std::vector<Vec3> positions;
    positions.reserve(polygon.vertex_ids.size());
    for (const std::uint16_t id : polygon.vertex_ids) {
        const Vertex* vertex = find(id);
        if (!vertex) {
            fail("polygon {} names vertex {}, which does not exist", polygon.id, id);
        }
        positions.push_back(vertex->position);
    }
    return positions;
}

std::string to_string(BspTag tag) {
    const auto value = static_cast<std::uint32_t>(tag);
    std::string letters;
    for (int shift = 24; shift >= 0; shift -= 8) {
        letters += static_cast<char>(value >> shift);
    }
    const auto is_letter = [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); };
    return std::ranges::all_of(letters, is_letter) ? letters : to_hex(value);
}

std::span<const Named<PortalFlag>> names_of(PortalFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<PortalFlag>>({
        {PortalFlag::ExactMatch, "ExactMatch"},
        {PortalFlag::OwnerInFront, "OwnerInFront"},
        {PortalFlag::Outdoors, "Outdoors"},
    });
    return names;
}

std::span<const Named<EnvCellFlag>> names_of(EnvCellFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<EnvCellFlag>>({
        {EnvCellFlag::SeenOutside, "SeenOutside"},
        {EnvCellFlag::HasStatics, "HasStatics"},
        {EnvCellFlag::HasRestriction, "HasRestriction"},
    });
    return names;
}

std::span<const Named<Stippling>> names_of(Stippling /*tag*/) {
    static constexpr auto names = std::to_array<Named<Stippling>>({
        {Stippling::RepeatPos, "RepeatPos"},
        {Stippling::RepeatNeg, "RepeatNeg"},
        {Stippling::NoPos, "NoPos"},
        {Stippling::NoNeg, "NoNeg"},
    });
    return names;
}

std::span<const Named<GfxObjFlag>> names_of(GfxObjFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<GfxObjFlag>>({
        {GfxObjFlag::Physics, "Physics"},
        {GfxObjFlag::Drawing, "Drawing"},
        {GfxObjFlag::Degrades, "Degrades"},
    });
    return names;
}

std::span<const Named<SetupFlag>> names_of(SetupFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<SetupFlag>>({
        {SetupFlag::Parents, "Parents"},
        {SetupFlag::Scales, "Scales"},
        {SetupFlag::AllowFreeHeading, "AllowFreeHeading"},
        {SetupFlag::HasPhysicsBsp, "HasPhysicsBsp"},
    });
    return names;
}

std::span<const Named<SurfaceFlag>> names_of(SurfaceFlag /*tag*/) {
    static constexpr auto names = std::to_array<Named<SurfaceFlag>>({
        {SurfaceFlag::Base1Solid, "Base1Solid"},
        {SurfaceFlag::Base1Image, "Base1Image"},
        {SurfaceFlag::Base1ClipMap, "Base1ClipMap"},
        {SurfaceFlag::Translucent, "Translucent"},
        {SurfaceFlag::Diffuse, "Diffuse"},
        {SurfaceFlag::Luminous, "Luminous"},
        {SurfaceFlag::Alpha, "Alpha"},
        {SurfaceFlag::InvAlpha, "InvAlpha"},
        {SurfaceFlag::Additive, "Additive"},
        {SurfaceFlag::Detail, "Detail"},
        {SurfaceFlag::Gouraud, "Gouraud"},
        {SurfaceFlag::Stippled, "Stippled"},
        {SurfaceFlag::Perspective, "Perspective"},
    });
    return names;
}

std::span<const Named<PixelFormat>> names_of(PixelFormat /*tag*/) {
    static constexpr auto names = std::to_array<Named<PixelFormat>>({
        {PixelFormat::R8G8B8, "R8G8B8"},
        {PixelFormat::A8R8G8B8, "A8R8G8B8"},
        {PixelFormat::R5G6B5, "R5G6B5"},
        {PixelFormat::A4R4G4B4, "A4R4G4B4"},
        {PixelFormat::A8, "A8"},
        {PixelFormat::P8, "P8"},
        {PixelFormat::Index16, "INDEX16"},
        {PixelFormat::LandscapeRgb, "CUSTOM_LSCAPE_R8G8B8"},
        {PixelFormat::LandscapeAlpha, "CUSTOM_LSCAPE_ALPHA"},
        {PixelFormat::Jpeg, "CUSTOM_RAW_JPEG"},
        {PixelFormat::Dxt1, "DXT1"},
        {PixelFormat::Dxt3, "DXT3"},
        {PixelFormat::Dxt5, "DXT5"},
    });
    return names;
}

} // namespace sweepscope::dat
