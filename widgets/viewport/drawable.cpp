#include "widgets/viewport/drawable.h"

#include <Qt3DCore/QAttribute>
#include <Qt3DCore/QBuffer>
#include <Qt3DCore/QEntity>
#include <Qt3DCore/QGeometry>
#include <Qt3DCore/QTransform>
#include <Qt3DRender/QGeometryRenderer>
#include <Qt3DRender/QLayer>
#include <Qt3DRender/QMaterial>
#include <Qt3DRender/QParameter>

namespace sweepscope::ui {
namespace {

using Qt3DCore::QAttribute;

QAttribute::VertexBaseType base_type(AttributeType type) {
    if (type == AttributeType::Float) {
        return QAttribute::Float;
    }
    return type == AttributeType::Byte ? QAttribute::Byte : QAttribute::UnsignedByte;
}

} // namespace

Drawable::Drawable(Qt3DCore::QEntity* root, Qt3DRender::QEffect* effect, std::span<const VertexAttribute> fields,
                   std::size_t stride)
    : entity_(std::make_unique<Qt3DCore::QEntity>()), transform_(new Qt3DCore::QTransform(entity_.get())),
      buffer_(new Qt3DCore::QBuffer(entity_.get())), renderer_(new Qt3DRender::QGeometryRenderer(entity_.get())),
      material_(new Qt3DRender::QMaterial(entity_.get())) {
    auto* geometry = new Qt3DCore::QGeometry(renderer_);
    for (const VertexAttribute& field : fields) {
        attributes_.push_back(new QAttribute(buffer_, field.name, base_type(field.type), field.count, 0,
                                             static_cast<unsigned>(field.offset), static_cast<unsigned>(stride),
                                             geometry));
        geometry->addAttribute(attributes_.back());
    }
    renderer_->setGeometry(geometry);
    material_->setEffect(effect);
    entity_->addComponent(transform_);
    entity_->addComponent(renderer_);
    entity_->addComponent(material_);
    entity_->setParent(root);
}

Drawable::~Drawable() = default;

void Drawable::add_to(Qt3DRender::QLayer* layer) {
    entity_->addComponent(layer);
}

void Drawable::set_uniform(const QString& name, const QVariant& value) {
    // A node that is born with a parent reaches the renderer an event later, and a frame in between would crash.
    material_->addParameter(new Qt3DRender::QParameter(name, value));
}

void Drawable::set_offset(const Vec3& offset) {
    transform_->setTranslation({offset.x, offset.y, offset.z});
}

void Drawable::fill_bytes(std::span<const std::byte> bytes, int count, const Box& bounds) {
    // A count that outruns its buffer crashes Qt3D, so all of them change together.
    buffer_->setData(QByteArray(reinterpret_cast<const char*>(bytes.data()), static_cast<qsizetype>(bytes.size())));
    for (QAttribute* attribute : attributes_) {
        attribute->setCount(count);
    }
    renderer_->setVertexCount(count);
    entity_->setEnabled(count > 0);
    if (count > 0) {
        // Told the bounds, Qt3D does not walk every vertex to find them.
        renderer_->setMinPoint({bounds.min.x, bounds.min.y, bounds.min.z});
        renderer_->setMaxPoint({bounds.max.x, bounds.max.y, bounds.max.z});
    }
}

} // namespace sweepscope::ui
