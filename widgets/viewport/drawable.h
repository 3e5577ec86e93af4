// A Drawable is one draw call: an array of triangles and how to shade it. It is refilled rather than remade.
#pragma once

#include "core/engine/geometry/box.h"
#include "widgets/viewport/pipeline.h"

#include <memory>
#include <span>
#include <vector>

namespace Qt3DCore {
class QAttribute;
class QBuffer;
class QTransform;
} // namespace Qt3DCore

namespace Qt3DRender {
class QGeometryRenderer;
class QMaterial;
} // namespace Qt3DRender

namespace sweepscope::ui {

/// Bytes reach the shader as fractions of their range.
enum class AttributeType : std::uint8_t { Float, Byte, UnsignedByte };

/// A member of a vertex, by its name in the shader.
struct VertexAttribute {
    const char* name;
    AttributeType type;
    unsigned count;
    std::size_t offset;
};

class Drawable {
public:
    Drawable(Qt3DCore::QEntity* root, Qt3DRender::QEffect* effect, std::span<const VertexAttribute> fields,
             std::size_t stride);
    ~Drawable();
    Drawable(const Drawable&) = delete;
    Drawable& operator=(const Drawable&) = delete;

    void add_to(Qt3DRender::QLayer* layer);
    void set_uniform(const QString& name, const QVariant& value);
    void set_offset(const Vec3& offset);

    template <class Vertex>
    void fill(const std::vector<Vertex>& vertices, const Box& bounds) {
        fill_bytes(std::as_bytes(std::span(vertices)), static_cast<int>(vertices.size()), bounds);
    }

private:
    void fill_bytes(std::span<const std::byte> bytes, int count, const Box& bounds);

    std::unique_ptr<Qt3DCore::QEntity> entity_;
    Qt3DCore::QTransform* transform_;
    Qt3DCore::QBuffer* buffer_;
    Qt3DRender::QGeometryRenderer* renderer_;
    Qt3DRender::QMaterial* material_;
    std::vector<Qt3DCore::QAttribute*> attributes_;
};

} // namespace sweepscope::ui
