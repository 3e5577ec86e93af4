#include "widgets/viewport/gpu_texture.h"

#include "core/engine/dat/texture.h"

#include <Qt3DCore/QEntity>
#include <Qt3DRender/QAbstractTextureImage>
#include <Qt3DRender/QTexture>
#include <Qt3DRender/QTextureImageData>
#include <Qt3DRender/QTextureImageDataGenerator>
#include <Qt3DRender/QTextureWrapMode>

namespace sweepscope::ui {
namespace {

/// Hands Qt3D a shared image when it is ready to upload it, so that no second copy is kept.
class ImageGenerator final : public Qt3DRender::QTextureImageDataGenerator {
public:
    explicit ImageGenerator(ImagePtr image) : image_(std::move(image)) {}

    Qt3DRender::QTextureImageDataPtr operator()() override {
        auto data = Qt3DRender::QTextureImageDataPtr::create();
        data->setImage(QImage(image_->rgba.data(), image_->width, image_->height, QImage::Format_RGBA8888));
        return data;
    }
    bool operator==(const QTextureImageDataGenerator& other) const override {
        const auto* same_kind = Qt3DCore::functor_cast<ImageGenerator>(&other);
        return same_kind != nullptr && same_kind->image_ == image_;
    }
    qintptr id() const override { return Qt3DCore::functorTypeId<ImageGenerator>(); }

private:
    ImagePtr image_;
};

} // namespace

class GpuTexture::Pixels final : public Qt3DRender::QAbstractTextureImage {
public:
    explicit Pixels(ImagePtr image) : image_(std::move(image)) {}

    void set_image(ImagePtr image) {
        image_ = std::move(image);
        notifyDataGeneratorChanged();
    }

private:
    Qt3DRender::QTextureImageDataGeneratorPtr dataGenerator() const override {
        return QSharedPointer<ImageGenerator>::create(image_);
    }

    ImagePtr image_;
};

GpuTexture::GpuTexture(Qt3DCore::QEntity* root, ImagePtr image, Sampling sampling)
    : texture_(std::make_unique<Qt3DRender::QTexture2D>()), pixels_(new Pixels(std::move(image))) {
    using Qt3DRender::QAbstractTexture;
    using Qt3DRender::QTextureWrapMode;
    const bool has_mipmaps = sampling != Sampling::Data;
    texture_->setGenerateMipMaps(has_mipmaps);
    texture_->setMinificationFilter(has_mipmaps ? QAbstractTexture::LinearMipMapLinear : QAbstractTexture::Linear);
    texture_->setMagnificationFilter(QAbstractTexture::Linear);
    const auto wrap = sampling == Sampling::Tiled ? QTextureWrapMode::Repeat : QTextureWrapMode::ClampToEdge;
    texture_->wrapMode()->setX(wrap);
    texture_->wrapMode()->setY(wrap);
    texture_->addTextureImage(pixels_);
    texture_->setParent(root);
}

GpuTexture::~GpuTexture() = default;

void GpuTexture::set_image(ImagePtr image) {
    pixels_->set_image(std::move(image));
}

QVariant GpuTexture::as_uniform() const {
    return QVariant::fromValue(texture_.get());
}

} // namespace sweepscope::ui
