#include "core/engine/dat/texture.h"
#include "tests/engine/dat/dat_samples.h"
#include "tests/support/matchers.h"

namespace sweepscope::dat {
namespace {

using test::fails_with;
using testing::ElementsAre;

RenderSurface one_pixel(PixelFormat format, std::string data) {
    return {.id = {0x06000002}, .width = 1, .height = 1, .format = format, .data = std::move(data)};
}

TEST(Texture, WidensNarrowChannels) {
    EXPECT_THAT(decode_image(one_pixel(PixelFormat::R5G6B5, "\x10\xFC"))->rgba, ElementsAre(255, 129, 131, 255));
    EXPECT_THAT(decode_image(one_pixel(PixelFormat{0x19}, "\x1F\x04"))->rgba, ElementsAre(8, 0, 255, 0));
}

TEST(Texture, AnUnknownFormatHasNoImage) {
    EXPECT_FALSE(decode_image(one_pixel(PixelFormat{0x32595559}, "abcd")));
}

TEST(Texture, UsesTheFirstLevelPresentAndTheSurfacesPalette) {
    MemorySource source("portal.dat");
    RenderSurface image = one_pixel(PixelFormat::P8, "\x01");
    image.palette = {0x04000001};
    source.put(image);
    source.put(Palette{{0x04000001}, {0, 0xFF010203}});
    source.put(Palette{{0x04000002}, {0, 0xFF040506}});
    source.put(SurfaceTexture{.id = {0x05000001}, .levels = {{0x06000001}, image.id}});
    Surface surface{.type = {SurfaceFlag::Base1Image}, .texture = {0x05000001}};
    EXPECT_THAT(load_texture(source, surface)->rgba, ElementsAre(1, 2, 3, 255));
    surface.palette = {0x04000002};
    EXPECT_THAT(load_texture(source, surface)->rgba, ElementsAre(4, 5, 6, 255));
    surface.type = {SurfaceFlag::Base1ClipMap};
    EXPECT_EQ(load_texture(source, surface)->rgba[3], 0);
    surface.palette = {0x04000003};
    EXPECT_THAT([&] { load_texture(source, surface); },
                fails_with("portal.dat: RenderSurface 0x06000002: its palette 0x04000003 is missing"));
}

TEST(Texture, DamagedImagesAreErrors) {
    for (const PixelFormat format : {PixelFormat::A8R8G8B8, PixelFormat::Index16, PixelFormat::Dxt5}) {
        RenderSurface image = one_pixel(format, "x");
        EXPECT_THAT([&] { decode_image(image); }, fails_with("too few"));
        image.width = image.height = 0xFFFFFFFF;
        EXPECT_THAT([&] { decode_image(image); }, fails_with("too few"));
    }
    EXPECT_THAT([] { decode_image(one_pixel(PixelFormat::P8, "x")); }, fails_with("colour 120 of a palette of 0"));
    EXPECT_THAT([] { decode_image(one_pixel(PixelFormat::Jpeg, "\xFF\xD8 no")); }, fails_with("JPEG is damaged"));
    EXPECT_THAT([] { decode_image(one_pixel(PixelFormat::Jpeg, "")); }, fails_with("JPEG is damaged"));
}

} // namespace
} // namespace sweepscope::dat
