// ViewportTest gives each test a bare viewport that looks straight down on the middle of a far landblock.
#pragma once

#include "core/tools/draw/display_list.h"
#include "widgets/viewport/viewport.h"

#include <QTest>

#include <gmock/gmock.h>

namespace sweepscope::test {

class ViewportTest : public testing::Test {
protected:
    static constexpr LandblockId far_block{0xFDFD};

    void SetUp() override {
        view.resize(400, 300);
        view.show();
        ASSERT_TRUE(QTest::qWaitForWindowExposed(view.input_window()));
        view.set_camera({.target = at(0, 0, 0), .heading = 0, .pitch = -90, .distance = 10});
    }

    static Spot at(float x, float y, float z) { return {far_block, Vec3(x, y, z) + Vec3(96, 96, 0)}; }

    /// Level, facing up, and `half` metres each way from the middle.
    static Corners square(float half, float z) {
        return {at(-half, -half, z).point, at(half, -half, z).point, at(half, half, z).point, at(-half, half, z).point};
    }

    /// Drawn in exactly its skin's colour, whatever the light.
    void show_sheet(const std::string& name, Corners corners, Skin skin) {
        skin.luminosity = 1;
        auto shape = std::make_shared<Shape>();
        shape->add({.corners = std::move(corners),
                    .uvs = {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
                    .skin = std::make_shared<const Skin>(std::move(skin))});
        draw::DisplayList scene{far_block};
        scene.add({.shape = shape, .look = {Coloring::Skins}});
        view.set_mesh(name, draw::bake(scene));
    }

    QPoint pixel_of(const Spot& spot) const { return view.project(spot)->toPoint(); }

    Color color_at(const QImage& image, const Spot& spot) const {
        return Color::rgb(image.pixel(pixel_of(spot) * view.devicePixelRatio()));
    }

    ui::Viewport view;
};

} // namespace sweepscope::test
