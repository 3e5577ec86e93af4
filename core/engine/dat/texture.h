// Turns the dats' images into plain pixels.
#pragma once

#include "core/engine/dat/records_texture.h"
#include "core/engine/dat/source.h"

namespace sweepscope::dat {

struct Image {
    static constexpr int max_side = 8192;

    int width = 0;
    int height = 0;
    std::vector<std::uint8_t> rgba; ///< Four bytes a pixel, top row first.
};

/// Throws Error unless each side is from 1 to max_side.
Image blank_image(std::uint32_t width, std::uint32_t height);

/// The pixels, or none for an unknown format. Formats of alpha alone come out as opaque grey.
/// In a clip map the first eight palette entries are transparent. Throws Error if the image is damaged.
std::optional<Image> decode_image(const RenderSurface& image, std::span<const Colour> palette = {},
                                  bool clip_map = false);

/// The sharpest level of a SurfaceTexture that the source holds, or none. Throws Error if it is damaged.
std::optional<Image> load_texture(const Source& source, DatId surface_texture);

/// The same for a Surface's texture, with its palette and clipping. None for a plain colour.
std::optional<Image> load_texture(const Source& source, const Surface& surface);

} // namespace sweepscope::dat
