#include "core/engine/dat/texture.h"
#include "core/tools/draw/shapes.h"
#include "tests/viewport/viewport_fixture.h"

namespace sweepscope::test {
namespace {

constexpr Color red = Color::rgb(0xFF0000);
constexpr Color green = Color::rgb(0x00FF00);
constexpr Color blue = Color::rgb(0x0000FF);

auto is_about(Color expected) {
    const auto channel = [](const char* name, std::uint8_t Color::* member, int value) {
        return testing::ResultOf(
            name, [member](Color color) { return int{color.*member}; },
            testing::AllOf(testing::Ge(value - 4), testing::Le(value + 4)));
    };
    return testing::AllOf(channel("red", &Color::r, expected.r), channel("green", &Color::g, expected.g),
                          channel("blue", &Color::b, expected.b));
}

/// Its upper half is one colour and its lower half another.
ImagePtr two_bands(Color top, Color bottom) {
    dat::Image image{1, 16, {}};
    for (int row = 0; row < image.height; ++row) {
        const Color color = row < image.height / 2 ? top : bottom;
        image.rgba.insert(image.rgba.end(), {color.r, color.g, color.b, color.a});
    }
    return std::make_shared<const dat::Image>(std::move(image));
}

using Drawing = ViewportTest;

TEST_F(Drawing, ThingsAppearWhereTheyAreProjectedAndGoWhenRemoved) {
    show_sheet("floor", square(1, 0), {.color = blue});
    draw::Overlay overlay{far_block};
    draw::add_dot(overlay, at(2, 1, 0).point, red, 9);
    draw::add_line(overlay, at(-3, -2, 0).point, at(3, -2, 0).point, {green, 4});
    view.set_overlay("marks", overlay);

    QImage image = view.capture();
    EXPECT_THAT(color_at(image, at(0, 0, 0)), is_about(blue));
    EXPECT_THAT(color_at(image, at(2, 1, 0)), is_about(red));
    EXPECT_THAT(color_at(image, at(1, -2, 0)), is_about(green));
    EXPECT_THAT(color_at(image, at(1, -2.2f, 0)), is_about(colors::background));

    view.set_mesh("floor", {});
    view.clear_overlay("marks");
    image = view.capture();
    EXPECT_THAT(color_at(image, at(0, 0, 0)), is_about(colors::background));
    EXPECT_THAT(color_at(image, at(2, 1, 0)), is_about(colors::background));
}

TEST_F(Drawing, TheNearerOfTwoTranslucentFacesCountsForMoreInWhateverOrderTheyCome) {
    const auto veil = [](Color colour, float height) {
        auto shape = std::make_shared<Shape>();
        colour.a = 160;
        const Skin skin{.material = {.blend = Blend::Alpha}, .color = colour, .luminosity = 1};
        shape->add({.corners = square(1, height), .skin = std::make_shared<const Skin>(skin)});
        return shape;
    };
    const auto mesh_of = [](const std::vector<std::shared_ptr<Shape>>& shapes) {
        draw::DisplayList scene{far_block};
        for (const auto& shape : shapes) {
            scene.add({.shape = shape, .look = {Coloring::Skins}});
        }
        return draw::bake(scene);
    };
    for (const float red_height : {1.f, -1.f}) {
        for (const bool in_one_mesh : {true, false}) {
            const auto [first, second] = std::pair(veil(red, red_height), veil(blue, 0));
            view.set_mesh("first", in_one_mesh ? mesh_of({first, second}) : mesh_of({first}));
            view.set_mesh("second", in_one_mesh ? draw::Mesh{} : mesh_of({second}));
            const Color seen = color_at(view.capture(), at(0.2f, 0.5f, 0));
            EXPECT_EQ(seen.r > seen.b, red_height > 0) << red_height << ' ' << in_one_mesh;
        }
    }
}

TEST_F(Drawing, AMillimetreIsResolvedAtTheFarCornerOfTheWorld) {
    view.set_camera({.target = at(0, 0, 0), .heading = 0, .pitch = -90, .distance = 0.2f});
    draw::Overlay overlay{far_block};
    draw::add_dot(overlay, at(0.003f, 0, 0).point, red, 3);
    draw::add_dot(overlay, at(0.006f, 0, 0).point, green, 3);
    view.set_overlay("marks", overlay);

    const QImage image = view.capture();
    EXPECT_GT(color_at(image, at(0.003f, 0, 0)).r, 150);
    EXPECT_GT(color_at(image, at(0.006f, 0, 0)).g, 150);
}

TEST_F(Drawing, HiddenOverlaysAreFaintHiddenOrWholeAsTheyAsk) {
    show_sheet("floor", square(4, 0), {.color = blue});
    for (const auto& [x, occlusion] : {std::pair{-2.f, draw::Occlusion::Faint}, std::pair{0.f, draw::Occlusion::Hidden},
                                       std::pair{2.f, draw::Occlusion::Ignored}}) {
        draw::Overlay overlay{far_block, occlusion};
        draw::add_dot(overlay, at(x, 0, -1).point, red, 9);
        view.set_overlay(std::to_string(x), overlay);
    }
    const QImage image = view.capture();
    EXPECT_THAT(color_at(image, at(-2, 0, -1)).r, testing::AllOf(testing::Gt(60), testing::Lt(140)));
    EXPECT_THAT(color_at(image, at(0, 0, -1)), is_about(blue));
    EXPECT_THAT(color_at(image, at(2, 0, -1)), is_about(red));
}

TEST_F(Drawing, TheFirstRowOfATextureIsAtVZero) {
    show_sheet("floor", square(3, 0), {.material = {.texture = two_bands(red, green), .repeat = false}});
    const QImage image = view.capture();
    EXPECT_THAT(color_at(image, at(0, 2, 0)), is_about(red));
    EXPECT_THAT(color_at(image, at(0, -2, 0)), is_about(green));
}

TEST_F(Drawing, SurfacesBlendAsTheirTypeSays) {
    show_sheet("floor", square(4, 0), {.color = blue});
    const auto over_floor = [this](Blend blend) {
        show_sheet("sheet", square(3, 1), {.material = {two_bands(red, red.faded(0)), blend, false}});
        const QImage image = view.capture();
        return std::pair(color_at(image, at(0, 2, 1)), color_at(image, at(0, -2, 1)));
    };
    EXPECT_THAT(over_floor(Blend::Opaque), testing::Pair(is_about(red), is_about(red)));
    EXPECT_THAT(over_floor(Blend::Cutout), testing::Pair(is_about(red), is_about(blue)));
    EXPECT_THAT(over_floor(Blend::Alpha), testing::Pair(is_about(red), is_about(blue)));
    EXPECT_THAT(over_floor(Blend::InverseAlpha), testing::Pair(is_about(blue), is_about(red)));
    EXPECT_THAT(over_floor(Blend::Additive), testing::Pair(is_about(Color::rgb(0xFF00FF)), is_about(blue)));
}

TEST_F(Drawing, TheShaderCutsAwayWhatPickingDoes) {
    view.set_camera({.target = at(0, 0, 0), .heading = 30, .pitch = -50, .distance = 14});
    show_sheet("roof", square(30, 3), {.color = red});
    const draw::Cutaway cutaway{.center = at(0, 0, 0), .radius = 2, .height = 2};
    view.set_cutaway(cutaway);
    const QImage image = view.capture();

    int removed = 0;
    for (const Vec3& offset : {Vec3(0, 0, 3), Vec3(-1.2f, -2.2f, 3), Vec3(-1.6f, -2.9f, 3), Vec3(1.5f, 2.5f, 3),
                               Vec3(3, -1, 3), Vec3(-4, 0, 3)}) {
        const Spot spot = at(offset.x, offset.y, offset.z);
        const bool is_cut = cutaway.removes(spot, view.ray_at(pixel_of(spot)).direction, CutRole::Level);
        EXPECT_THAT(color_at(image, spot), is_about(is_cut ? colors::background : red)) << format_vector(offset);
        removed += is_cut ? 1 : 0;
    }
    EXPECT_EQ(removed, 3);
}

TEST_F(Drawing, HudTextIsInTheCapture) {
    view.set_hud("key", {draw::HudCorner::BottomLeft, {{"<b>not markup</b>", green}}});
    const QImage corner = view.capture().copy(QRect(QPoint(0, 260), QSize(40, 40)));
    int swatch = 0;
    for (int at = 0; at < corner.width() * corner.height(); ++at) {
        swatch += Color::rgb(corner.pixel(at % corner.width(), at / corner.width())) == green ? 1 : 0;
    }
    EXPECT_GT(swatch, 80);
}

} // namespace
} // namespace sweepscope::test
