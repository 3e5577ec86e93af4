#include "widgets/viewport/renderer.h"

#include "core/engine/dat/texture.h"
#include "core/tools/draw/depth_order.h"
#include "core/tools/draw/overlay_vertices.h"
#include "widgets/viewport/gl_check.h"

#include <QEventLoop>
#include <QPointer>
#include <Qt3DCore/QEntity>
#include <Qt3DExtras/Qt3DWindow>
#include <Qt3DRender/QCamera>
#include <Qt3DRender/QRenderCapture>
#include <Qt3DRender/QRenderSettings>

#include <glm/gtc/type_ptr.hpp>

namespace sweepscope::ui {
namespace {

using draw::MeshVertex;

constexpr std::chrono::seconds capture_timeout{30};
constexpr std::size_t destroyed_at_once = 12;

constexpr std::array mesh_fields{
    VertexAttribute{"vertexPosition", AttributeType::Float, 3, offsetof(MeshVertex, position)},
    VertexAttribute{"vertexTexCoord", AttributeType::Float, 2, offsetof(MeshVertex, uv)},
    VertexAttribute{"vertexNormal", AttributeType::Byte, 4, offsetof(MeshVertex, normal)},
    VertexAttribute{"vertexColor", AttributeType::UnsignedByte, 4, offsetof(MeshVertex, color)},
    VertexAttribute{"vertexEdges", AttributeType::UnsignedByte, 4, offsetof(MeshVertex, edges)},
};
constexpr std::array overlay_fields{
    VertexAttribute{"vertexPosition", AttributeType::Float, 3, offsetof(draw::OverlayVertex, from)},
    VertexAttribute{"vertexEnd", AttributeType::Float, 3, offsetof(draw::OverlayVertex, to)},
    VertexAttribute{"vertexColor", AttributeType::UnsignedByte, 4, offsetof(draw::OverlayVertex, color)},
    VertexAttribute{"vertexStroke", AttributeType::Float, 4, offsetof(draw::OverlayVertex, end)},
};
constexpr std::array sprite_fields{
    VertexAttribute{"vertexPosition", AttributeType::Float, 3, offsetof(SpriteVertex, position)},
    VertexAttribute{"vertexTexCoord", AttributeType::Float, 2, offsetof(SpriteVertex, texel)},
};

int sample_count() {
    bool is_given = false;
    const int given = qEnvironmentVariableIntValue("SWEEPSCOPE_SAMPLES", &is_given);
    if (is_given) {
        return std::clamp(given, 0, 16);
    }
    return opengl_is_software() ? 0 : 4;
}

Qt3DExtras::Qt3DWindow* make_window() {
    // Qt3D's default renderer loses the states of passes that share a shader, and captures upside down.
    qputenv("QT3D_RENDERER", "opengl");
    auto* window = new Qt3DExtras::Qt3DWindow(nullptr, Qt3DRender::API::OpenGL);
    QSurfaceFormat format = window->format();
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(sample_count());
    window->setFormat(format);
    QSurfaceFormat::setDefaultFormat(format);
    window->renderSettings()->setRenderPolicy(Qt3DRender::QRenderSettings::OnDemand);
    return window;
}

DrawStage stage_of(Blend blend) {
    if (blend == Blend::Opaque || blend == Blend::Cutout || blend == Blend::TerrainBase) {
        return DrawStage::Solid;
    }
    return blend == Blend::TerrainLayer ? DrawStage::TerrainLayers : DrawStage::Translucent;
}

Shading shading_of(const Material& material) {
    if (material.weights) {
        return Shading::Terrain;
    }
    return material.texture ? Shading::Textured : Shading::Plain;
}

QVector3D to_qt(const Vec3& v) {
    return {v.x, v.y, v.z};
}

} // namespace

Renderer::Renderer()
    : window_(make_window()), root_(new Qt3DCore::QEntity), pipeline_(root_, window_->camera()),
      sprite_texture_(root_, pack_sprites({}, {}).atlas, Sampling::Data),
      sprites_(root_, pipeline_.effect(Shading::Sprite), sprite_fields, sizeof(SpriteVertex)) {
    sprites_.add_to(pipeline_.layer(DrawStage::Sprites));
    sprites_.set_uniform("image", sprite_texture_.as_uniform());
    window_->setActiveFrameGraph(pipeline_.frame_graph());
    window_->setRootEntity(root_);
    QObject::connect(&retirement_timer_, &QTimer::timeout, [this] { destroy_some_retired(); });
}

Renderer::~Renderer() = default;

QWindow* Renderer::window() const {
    return window_;
}

void Renderer::set_view(const Camera& camera, const draw::Cutaway& cutaway) {
    if (origin_ != camera.target.landblock) {
        origin_ = camera.target.landblock;
        for (const auto& [name, mesh] : meshes_) {
            place(mesh);
        }
        for (const auto& [name, overlay] : overlays_) {
            place(overlay);
        }
    }
    sort_translucent(camera.forward());
    const Pixel size(window_->width(), window_->height());
    const Vec3 eye = camera.eye().point;
    Qt3DRender::QCamera* lens = window_->camera();
    lens->setProjectionMatrix(QMatrix4x4(glm::value_ptr(camera.projection(size))).transposed());
    lens->setPosition(to_qt(eye));
    lens->setViewCenter(to_qt(eye + camera.forward() * 100.f));
    lens->setUpVector(to_qt(camera.up()));

    pipeline_.set_uniform("eye",
                          camera.orthographic ? QVector4D(to_qt(-camera.forward()), 0) : QVector4D(to_qt(eye), 1));
    pipeline_.set_uniform("viewSize", QVector2D(size.x, size.y));
    pipeline_.set_uniform("pixelRatio", static_cast<float>(window_->devicePixelRatio()));
    pipeline_.set_uniform("cutCenter", QVector4D(to_qt(cutaway.center.in(origin_)), cutaway.radius));
    pipeline_.set_uniform("cutHeights", QVector3D(cutaway.height + draw::Cutaway::clearance,
                                                  cutaway.shell_height + draw::Cutaway::clearance, cutaway.dim_below));
}

void Renderer::set_mesh(const std::string& name, const draw::Mesh& mesh) {
    DrawnMesh drawn{mesh.landblock, {}};
    std::vector<DrawnBatch>& before = meshes_[name].batches;
    for (const draw::Batch& batch : mesh.batches) {
        const auto kept = std::ranges::find_if(
            before, [&](const DrawnBatch& old) { return old.drawable && old.material == batch.material; });
        drawn.batches.push_back(kept == before.end() ? make_batch(batch.material) : std::move(*kept));
        fill(drawn.batches.back(), batch);
    }
    place(drawn);
    retire(before);
    meshes_.erase(name);
    if (!drawn.batches.empty()) {
        meshes_.emplace(name, std::move(drawn));
    }
}

void Renderer::fill(DrawnBatch& drawn, const draw::Batch& batch) const {
    if (stage_of(batch.material.blend) == DrawStage::Translucent) {
        drawn.translucent = batch;
        drawn.drawable->fill(draw::farthest_first(batch.vertices, sorted_along_), batch.bounds);
    } else {
        drawn.drawable->fill(batch.vertices, batch.bounds);
    }
}

void Renderer::sort_translucent(const Vec3& forward) {
    constexpr float cosine_of_five_degrees = 0.9962f;
    if (dot(forward, sorted_along_) > cosine_of_five_degrees) {
        return;
    }
    sorted_along_ = forward;
    for (const auto& [name, mesh] : meshes_) {
        for (const DrawnBatch& batch : mesh.batches) {
            if (!batch.translucent.vertices.empty()) {
                batch.drawable->fill(draw::farthest_first(batch.translucent.vertices, forward),
                                     batch.translucent.bounds);
            }
        }
    }
}

void Renderer::retire(std::vector<DrawnBatch>& batches) {
    for (DrawnBatch& batch : batches) {
        if (batch.drawable) {
            batch.drawable->fill(std::vector<MeshVertex>{}, {});
            retired_.push_back(std::move(batch));
            retirement_timer_.start();
        }
    }
}

void Renderer::destroy_some_retired() {
    // A share of them goes too, so that they cannot pile up when frames are slow.
    retired_.resize(retired_.size() - std::min(retired_.size(), destroyed_at_once + retired_.size() / 16));
    if (retired_.empty()) {
        retirement_timer_.stop();
        std::erase_if(textures_, [](const auto& entry) { return entry.second.expired(); });
    }
}

void Renderer::set_overlay(const std::string& name, const draw::Overlay& overlay) {
    if (overlay.empty()) {
        overlays_.erase(name);
        return;
    }
    DrawnOverlay& drawn = overlays_[name];
    if (!drawn.fills || drawn.occlusion != overlay.occlusion) {
        drawn.occlusion = overlay.occlusion;
        drawn.fills = make_overlay_part(overlay.occlusion, DrawStage::Fills);
        drawn.strokes = make_overlay_part(overlay.occlusion, DrawStage::Strokes);
    }
    drawn.landblock = overlay.landblock;
    const Box bounds = overlay.bounds();
    drawn.fills->fill(draw::fill_vertices(overlay), bounds);
    drawn.strokes->fill(draw::stroke_vertices(overlay), bounds);
    place(drawn);
}

void Renderer::set_sprites(const std::vector<Sprite>& sprites) {
    const SpriteSheet sheet = pack_sprites(sprites, window_->size() * window_->devicePixelRatio());
    sprite_texture_.set_image(sheet.atlas);
    sprites_.fill(sheet.vertices, Box::around(zero_vector, 1));
}

QImage Renderer::capture() {
    // Shaders and textures that are new in one frame are first used in the next.
    return capture_once().isNull() ? QImage() : capture_once();
}

QImage Renderer::capture_once() {
    const QPointer<Qt3DRender::QRenderCaptureReply> reply = pipeline_.capturer()->requestCapture();
    QEventLoop loop;
    QObject::connect(reply, &Qt3DRender::QRenderCaptureReply::completed, &loop, &QEventLoop::quit);
    QTimer::singleShot(capture_timeout, &loop, &QEventLoop::quit);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    if (!reply || !reply->isComplete()) {
        return {};
    }
    reply->deleteLater();
    return reply->image().convertToFormat(QImage::Format_RGB32);
}

Renderer::DrawnBatch Renderer::make_batch(const Material& material) {
    DrawnBatch batch{
        material,
        {},
        std::make_unique<Drawable>(root_, pipeline_.effect(shading_of(material)), mesh_fields, sizeof(MeshVertex)),
        {}};
    const auto bind = [&](const QString& name, const ImagePtr& image, Sampling sampling) {
        if (image) {
            batch.textures.push_back(texture_for(image, sampling));
            batch.drawable->set_uniform(name, batch.textures.back()->as_uniform());
        }
    };
    bind("image", material.texture, material.repeat ? Sampling::Tiled : Sampling::Clamped);
    bind("weights", material.weights, Sampling::Data);
    batch.drawable->set_uniform("blend", static_cast<int>(material.blend));
    batch.drawable->set_uniform("tiling", material.tiling);
    batch.drawable->add_to(pipeline_.layer(stage_of(material.blend)));
    return batch;
}

std::unique_ptr<Drawable> Renderer::make_overlay_part(draw::Occlusion occlusion, DrawStage stage) {
    auto part = std::make_unique<Drawable>(root_, pipeline_.effect(Shading::Overlay), overlay_fields,
                                           sizeof(draw::OverlayVertex));
    part->set_uniform("isCut", occlusion == draw::Occlusion::Hidden);
    part->add_to(pipeline_.layer(occlusion == draw::Occlusion::Ignored ? DrawStage::OnTop : stage));
    if (occlusion == draw::Occlusion::Faint) {
        part->add_to(pipeline_.layer(DrawStage::Faint));
    }
    return part;
}

std::shared_ptr<GpuTexture> Renderer::texture_for(const ImagePtr& image, Sampling sampling) {
    std::weak_ptr<GpuTexture>& entry = textures_[{image.get(), sampling}];
    std::shared_ptr<GpuTexture> texture = entry.lock();
    if (!texture) {
        entry = texture = std::make_shared<GpuTexture>(root_, image, sampling);
    }
    return texture;
}

void Renderer::place(const DrawnMesh& mesh) const {
    for (const DrawnBatch& batch : mesh.batches) {
        batch.drawable->set_offset(Spot{mesh.landblock}.in(origin_));
    }
}

void Renderer::place(const DrawnOverlay& overlay) const {
    overlay.fills->set_offset(Spot{overlay.landblock}.in(origin_));
    overlay.strokes->set_offset(Spot{overlay.landblock}.in(origin_));
}

} // namespace sweepscope::ui
