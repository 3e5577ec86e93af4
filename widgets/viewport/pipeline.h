// The Pipeline is the frame graph and the shaders: the stages of a frame, in order, and what each draws with.
#pragma once

#include <QVariant>

#include <array>
#include <map>

namespace Qt3DCore {
class QEntity;
}

namespace Qt3DRender {
class QCamera;
class QEffect;
class QFrameGraphNode;
class QLayer;
class QParameter;
class QRenderCapture;
class QTechniqueFilter;
} // namespace Qt3DRender

namespace sweepscope::ui {

enum class DrawStage : std::uint8_t {
    Solid,
    TerrainLayers,
    Translucent,
    /// What the level hides of an overlay.
    Faint,
    Fills,
    Strokes,
    OnTop,
    Sprites,
};

enum class Shading : std::uint8_t { Plain, Textured, Terrain, Overlay, Sprite };

/// Its nodes belong to `root`, which outlives all that use them: a shared node with no parent crashes Qt3D.
class Pipeline {
public:
    Pipeline(Qt3DCore::QEntity* root, Qt3DRender::QCamera* camera);

    Qt3DRender::QFrameGraphNode* frame_graph() const { return frame_graph_; }
    Qt3DRender::QRenderCapture* capturer() const { return capturer_; }
    Qt3DRender::QLayer* layer(DrawStage stage) const { return layers_.at(stage); }
    Qt3DRender::QEffect* effect(Shading shading) const { return effects_.at(shading); }

    /// Sets a uniform for every shader.
    void set_uniform(const QString& name, const QVariant& value);

private:
    Qt3DRender::QFrameGraphNode* frame_graph_ = nullptr;
    Qt3DRender::QTechniqueFilter* uniforms_node_ = nullptr;
    Qt3DRender::QRenderCapture* capturer_ = nullptr;
    std::map<DrawStage, Qt3DRender::QLayer*> layers_;
    std::map<Shading, Qt3DRender::QEffect*> effects_;
    std::map<QString, Qt3DRender::QParameter*> uniforms_;
};

} // namespace sweepscope::ui
