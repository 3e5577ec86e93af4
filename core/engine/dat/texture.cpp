#include "core/engine/dat/texture.h"

#include "core/base/error.h"
#include "core/engine/dat/jpeg.h"

#include <squish.h>

#include <algorithm>
#include <array>
#include <cstring>

namespace sweepscope::dat {
namespace {

/// Where a channel lies in a little-endian pixel. One with no bits is at its full value.
struct Channel {
    int shift = 0;
    int bits = 0;

    std::uint8_t of(std::uint32_t pixel) const {
        const std::uint32_t most = (1U << bits) - 1;
        const std::uint32_t value = pixel >> shift & most;
        if (bits == 8) {
            return static_cast<std::uint8_t>(value);
        }
        return bits == 0 ? 255 : static_cast<std::uint8_t>(value * 255 / most);
    }
};

struct PackedFormat {
    std::uint32_t format;
    std::size_t size;
    std::array<Channel, 4> rgba;
};

constexpr PackedFormat packed(std::uint32_t format, std::size_t size, Channel r, Channel g, Channel b, Channel a = {}) {
    return {format, size, {r, g, b, a}};
}

constexpr Channel byte0{0, 8};
constexpr Channel byte1{8, 8};
constexpr Channel byte2{16, 8};
constexpr Channel byte3{24, 8};

constexpr std::array packed_formats{
    packed(0x14, 3, byte2, byte1, byte0),              // R8G8B8
    packed(0x15, 4, byte2, byte1, byte0, byte3),       // A8R8G8B8
    packed(0x16, 4, byte2, byte1, byte0),              // X8R8G8B8
    packed(0x17, 2, {11, 5}, {5, 6}, {0, 5}),          // R5G6B5
    packed(0x18, 2, {10, 5}, {5, 5}, {0, 5}),          // X1R5G5B5
    packed(0x19, 2, {10, 5}, {5, 5}, {0, 5}, {15, 1}), // A1R5G5B5
    packed(0x1A, 2, {8, 4}, {4, 4}, {0, 4}, {12, 4}),  // A4R4G4B4
    packed(0x1C, 1, byte0, byte0, byte0),              // A8
    packed(0x1E, 2, {8, 4}, {4, 4}, {0, 4}),           // X4R4G4B4
    packed(0x20, 4, byte0, byte1, byte2, byte3),       // A8B8G8R8
    packed(0x21, 4, byte0, byte1, byte2),              // X8B8G8R8
    packed(0x32, 1, byte0, byte0, byte0),              // L8
    packed(0x33, 2, byte0, byte0, byte0, byte1),       // A8L8
    packed(0xF3, 3, byte0, byte1, byte2),              // CUSTOM_LSCAPE_R8G8B8
    packed(0xF4, 1, byte0, byte0, byte0),              // CUSTOM_LSCAPE_ALPHA
};

void require_data(const RenderSurface& source, std::uint64_t units, std::size_t unit_size) {
    if (units > source.data.size() / unit_size) {
        fail("{} bytes are too few for {} by {} pixels", source.data.size(), source.width, source.height);
    }
}

/// `unpack` turns each stored pixel of `size` bytes into its four channels.
Image decode_pixels(const RenderSurface& source, std::size_t size, const auto& unpack) {
    const std::uint64_t count = std::uint64_t{source.width} * source.height;
    require_data(source, count, size);
    Image image = blank_image(source.width, source.height);
    const auto* stored = reinterpret_cast<const std::uint8_t*>(source.data.data());
    for (std::size_t i = 0; i < count; ++i) {
        std::uint32_t pixel = 0;
        for (std::size_t byte = 0; byte < size; ++byte) {
            pixel |= std::uint32_t{*stored++} << 8 * byte;
        }
        const std::array<std::uint8_t, 4> rgba = unpack(pixel);
        std::memcpy(&image.rgba[i * 4], rgba.data(), rgba.size());
    }
    return image;
}

Image decode_packed(const RenderSurface& source, const PackedFormat& format) {
    return decode_pixels(source, format.size, [c = format.rgba](std::uint32_t pixel) {
        return std::array{c[0].of(pixel), c[1].of(pixel), c[2].of(pixel), c[3].of(pixel)};
    });
}

Image decode_indexed(const RenderSurface& source, std::span<const Colour> palette, bool clip_map) {
    return decode_pixels(source, source.format == PixelFormat::P8 ? 1 : 2, [&](std::uint32_t index) {
        if (index >= palette.size()) {
            fail("a pixel names colour {} of a palette of {}", index, palette.size());
        }
        const Colour colour = clip_map && index < 8 ? 0 : palette[index];
        return std::array{byte2.of(colour), byte1.of(colour), byte0.of(colour), byte3.of(colour)};
    });
}

Image decode_blocks(const RenderSurface& source, int method) {
    const auto blocks_along = [](std::uint64_t side) { return (side + 3) / 4; };
    require_data(source, blocks_along(source.width) * blocks_along(source.height), method == squish::kDxt1 ? 8 : 16);
    Image image = blank_image(source.width, source.height);
    squish::DecompressImage(image.rgba.data(), image.width, image.height, source.data.data(), method);
    return image;
}

std::optional<Image> load_level(const Source& source, const RenderSurface& level, const Surface& surface) {
    const DatId palette_id = surface.palette ? surface.palette : level.palette;
    const auto palette = level.is_indexed() ? load<Palette>(source, palette_id) : Palette{};
    try {
        if (!palette) {
            fail("its palette {} is missing", palette_id);
        }
        return decode_image(level, palette->colours, surface.type.has(SurfaceFlag::Base1ClipMap));
    } catch (const Error& error) {
        fail("{}: RenderSurface {}: {}", source.name(Kind::Portal, level.id), level.id, error.what());
    }
}

} // namespace

Image blank_image(std::uint32_t width, std::uint32_t height) {
    if (width == 0 || height == 0 || width > Image::max_side || height > Image::max_side) {
        fail("the image is {} by {} pixels, and each side must be from 1 to {}", width, height, Image::max_side);
    }
    return {static_cast<int>(width), static_cast<int>(height),
            std::vector<std::uint8_t>(std::size_t{width} * height * 4)};
}

std::optional<Image> decode_image(const RenderSurface& image, std::span<const Colour> palette, bool clip_map) {
    switch (image.format) {
    case PixelFormat::P8:
    case PixelFormat::Index16:
        return decode_indexed(image, palette, clip_map);
    case PixelFormat::Jpeg:
        return decode_jpeg(image.data);
    case PixelFormat::Dxt1:
        return decode_blocks(image, squish::kDxt1);
    case PixelFormat::Dxt3:
        return decode_blocks(image, squish::kDxt3);
    case PixelFormat::Dxt5:
        return decode_blocks(image, squish::kDxt5);
    default:
        break;
    }
    for (const PackedFormat& format : packed_formats) {
        if (format.format == static_cast<std::uint32_t>(image.format)) {
            return decode_packed(image, format);
        }
    }
    return std::nullopt;
}

std::optional<Image> load_texture(const Source& source, DatId surface_texture) {
    return load_texture(source, Surface{.type = {SurfaceFlag::Base1Image}, .texture = surface_texture});
}

std::optional<Image> load_texture(const Source& source, const Surface& surface) {
    const auto texture = surface.is_textured() ? load<SurfaceTexture>(source, surface.texture) : std::nullopt;
    if (!texture) {
        return std::nullopt;
    }
    for (const DatId id : texture->levels) {
        if (const auto level = load<RenderSurface>(source, id)) {
            return load_level(source, *level, surface);
        }
    }
    return std::nullopt;
}

} // namespace sweepscope::dat
