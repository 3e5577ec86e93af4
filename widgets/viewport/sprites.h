// A Sprite is a small picture drawn over the scene, pixel for pixel. Those of one frame share a texture.
#pragma once

#include "core/tools/draw/mesh.h"

#include <QImage>

namespace sweepscope::ui {

struct Sprite {
    /// Its top left corner, in device pixels.
    QPoint position;
    QImage image;
};

struct SpriteVertex {
    Vec3 position = zero_vector;
    glm::vec2 texel{0, 0};
};

struct SpriteSheet {
    /// Premultiplied.
    ImagePtr atlas;
    std::vector<SpriteVertex> vertices;
};

/// `view` is in device pixels.
SpriteSheet pack_sprites(const std::vector<Sprite>& sprites, const QSize& view);

} // namespace sweepscope::ui
