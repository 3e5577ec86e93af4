// The layouts of surfaces and their images.
#pragma once

#include "core/engine/dat/layout.h"
#include "core/engine/dat/records_texture.h"

namespace sweepscope::dat {

void layout(auto& io, Surface& surface) {
    flag_field<std::uint32_t>(io, NAMED(surface.type));
    if (surface.is_textured()) {
        FIELDS(io, surface.texture, surface.palette);
    } else {
        FIELDS(io, hex(surface.colour));
    }
    FIELDS(io, surface.translucency, surface.luminosity, surface.diffuse);
}

void layout(auto& io, SurfaceTexture& texture) {
    layout(io, texture.id);
    FIELDS(io, texture.category, texture.texture_type);
    list(io, NAMED(texture.levels), "levels");
}

void layout(auto& io, RenderSurface& image) {
    layout(io, image.id);
    FIELDS(io, image.category, image.width, image.height, image.format);
    list(io, NAMED(byte_count(image.data)), "bytes of pixels");
    if (image.is_indexed()) {
        FIELDS(io, image.palette);
    }
}

void layout(auto& io, Palette& palette) {
    layout(io, palette.id);
    list(io, NAMED(hex(palette.colours)), "colours");
}

} // namespace sweepscope::dat
