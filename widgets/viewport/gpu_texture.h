// A GpuTexture is an image as the graphics card holds it.
#pragma once

#include "core/tools/draw/mesh.h"

#include <QVariant>

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QAbstractTexture;
}

namespace sweepscope::ui {

/// Level textures are tiled or clamped, with mipmaps. Data, such as weights and text, has none.
enum class Sampling : std::uint8_t { Tiled, Clamped, Data };

class GpuTexture {
public:
    GpuTexture(Qt3DCore::QEntity* root, ImagePtr image, Sampling sampling);
    ~GpuTexture();
    GpuTexture(const GpuTexture&) = delete;
    GpuTexture& operator=(const GpuTexture&) = delete;

    void set_image(ImagePtr image);
    QVariant as_uniform() const;

private:
    class Pixels;

    std::unique_ptr<Qt3DRender::QAbstractTexture> texture_;
    Pixels* pixels_;
};

} // namespace sweepscope::ui
