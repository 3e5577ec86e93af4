#include "core/engine/dat/codec.h"
#include "core/engine/dat/records_texture.h"

namespace sweepscope::dat {

void layout(auto& io, Surface& surface) {
    flag_field<std::uint32_t>(io, surface.type);
    if (surface.is_textured()) {
        fields(io, surface.texture, surface.palette);
    } else {
        fields(io, surface.colour);
    }
    fields(io, surface.translucency, surface.luminosity, surface.diffuse);
}

void layout(auto& io, SurfaceTexture& texture) {
    fields(io, texture.id, texture.category, texture.texture_type);
    list(io, texture.levels, "levels");
}

void layout(auto& io, RenderSurface& image) {
    fields(io, image.id, image.category, image.width, image.height, image.format);
    list(io, image.data, "bytes of pixels");
    if (image.is_indexed()) {
        fields(io, image.palette);
    }
}

void layout(auto& io, Palette& palette) {
    fields(io, palette.id);
    list(io, palette.colours, "colours");
}

SWEEPSCOPE_DAT_CODEC(Surface);
SWEEPSCOPE_DAT_CODEC(SurfaceTexture);
SWEEPSCOPE_DAT_CODEC(RenderSurface);
SWEEPSCOPE_DAT_CODEC(Palette);

} // namespace sweepscope::dat
