// A polygon names a Surface, which is a colour or names a SurfaceTexture, whose RenderSurfaces hold the pixels.
#pragma once

#include "core/engine/dat/record_type.h"

#include <string>
#include <vector>

namespace sweepscope::dat {

enum class SurfaceFlag : std::uint32_t {
    Base1Solid = 0x1,
    Base1Image = 0x2,
    Base1ClipMap = 0x4,
    Translucent = 0x10,
    Diffuse = 0x20,
    Luminous = 0x40,
    Alpha = 0x100,
    InvAlpha = 0x200,
    Additive = 0x10000,
    Detail = 0x20000,
    Gouraud = 0x10000000,
    Stippled = 0x40000000,
    Perspective = 0x80000000,
};

struct Surface {
    static constexpr RecordType record_type = RecordType::Surface;

    DatId id;
    Flags<SurfaceFlag> type{SurfaceFlag::Base1Solid};
    DatId texture; ///< A SurfaceTexture.
    DatId palette; ///< Replaces the image's own.
    Colour colour = 0;
    float translucency = 0; ///< 0 opaque, 1 invisible.
    float luminosity = 0;
    float diffuse = 1;

    bool is_textured() const { return type.has_any({SurfaceFlag::Base1Image, SurfaceFlag::Base1ClipMap}); }
};

struct SurfaceTexture {
    static constexpr RecordType record_type = RecordType::SurfaceTexture;

    DatId id;
    std::uint32_t category = 0;
    std::uint8_t texture_type = 2;
    std::vector<DatId> levels; ///< RenderSurfaces, sharpest first. A missing level is normal.
};

/// The formats that retail records use. A record may hold any other value.
enum class PixelFormat : std::uint32_t {
    R8G8B8 = 0x14,
    A8R8G8B8 = 0x15,
    R5G6B5 = 0x17,
    A4R4G4B4 = 0x1A,
    A8 = 0x1C,
    P8 = 0x29,
    Index16 = 0x65,
    LandscapeRgb = 0xF3,
    LandscapeAlpha = 0xF4,
    Jpeg = 0x1F4,
    Dxt1 = 0x31545844,
    Dxt3 = 0x33545844,
    Dxt5 = 0x35545844,
};

struct RenderSurface {
    static constexpr RecordType record_type = RecordType::RenderSurface;

    DatId id;
    std::uint32_t category = 0;
    std::uint32_t width = 0; ///< 0 for JPEG.
    std::uint32_t height = 0;
    PixelFormat format = PixelFormat::A8R8G8B8;
    std::string data;
    DatId palette;

    bool is_indexed() const { return format == PixelFormat::P8 || format == PixelFormat::Index16; }
};

struct Palette {
    static constexpr RecordType record_type = RecordType::Palette;

    DatId id;
    std::vector<Colour> colours;
};

std::span<const Named<SurfaceFlag>> names_of(SurfaceFlag);
std::span<const Named<PixelFormat>> names_of(PixelFormat);

} // namespace sweepscope::dat
