// A scene on its way to the viewport: baked on another thread, then put on show under a name.
#pragma once

#include "core/draw/scene.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {

struct BakedScene {
    BakedScene() = default;
    explicit BakedScene(draw::Scene built) : scene(std::move(built)), mesh(draw::bake(scene)) {}

    draw::Scene scene;
    draw::Mesh mesh;
};

/// Returns the scene, to be kept for picking. An empty one takes the name off show.
inline draw::Scene put_on_show(Viewport& viewport, const std::string& name, BakedScene baked) {
    viewport.set_mesh(name, baked.mesh);
    viewport.set_overlay(name, std::move(baked.scene.guides));
    return std::move(baked.scene);
}

} // namespace sweepscope::ui
