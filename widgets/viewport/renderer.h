// The Renderer owns the Qt3D window and its scene. Nothing outside this folder sees either.
#pragma once

#include "core/model/surfaces/camera.h"
#include "core/tools/draw/mesh.h"
#include "core/tools/draw/overlay.h"
#include "widgets/viewport/drawable.h"
#include "widgets/viewport/gpu_texture.h"
#include "widgets/viewport/sprites.h"

#include <QTimer>

namespace Qt3DExtras {
class Qt3DWindow;
}

class QWindow;

namespace sweepscope::ui {

/// Its window is for a container to own, and must outlive it.
class Renderer {
public:
    Renderer();
    ~Renderer();

    QWindow* window() const;

    void set_view(const Camera& camera, const draw::Cutaway& cutaway);
    void set_mesh(const std::string& name, const draw::Mesh& mesh);
    void set_overlay(const std::string& name, const draw::Overlay& overlay);
    void set_sprites(const std::vector<Sprite>& sprites);

    /// The next frame, or a null image if none comes. Runs the event loop.
    QImage capture();

private:
    struct DrawnBatch {
        Material material;
        std::vector<std::shared_ptr<GpuTexture>> textures;
        std::unique_ptr<Drawable> drawable;
        /// Kept only if it is translucent, to be sorted again as the camera turns.
        draw::Batch translucent;
    };
    struct DrawnMesh {
        LandblockId landblock;
        std::vector<DrawnBatch> batches;
    };
    struct DrawnOverlay {
        LandblockId landblock;
        draw::Occlusion occlusion = draw::Occlusion::Faint;
        std::unique_ptr<Drawable> fills;
        std::unique_ptr<Drawable> strokes;
    };

    DrawnBatch make_batch(const Material& material);
    std::unique_ptr<Drawable> make_overlay_part(draw::Occlusion occlusion, DrawStage stage);
    std::shared_ptr<GpuTexture> texture_for(const ImagePtr& image, Sampling sampling);
    void fill(DrawnBatch& drawn, const draw::Batch& batch) const;
    void sort_translucent(const Vec3& forward);
    void retire(std::vector<DrawnBatch>& batches);
    void destroy_some_retired();
    void place(const DrawnMesh& mesh) const;
    void place(const DrawnOverlay& overlay) const;
    QImage capture_once();

    Qt3DExtras::Qt3DWindow* window_;
    Qt3DCore::QEntity* root_;
    Pipeline pipeline_;
    /// The scene is measured from the camera's landblock, where floats are precise.
    LandblockId origin_;
    Vec3 sorted_along_ = -unit_z;
    std::map<std::pair<const dat::Image*, Sampling>, std::weak_ptr<GpuTexture>> textures_;
    std::map<std::string, DrawnMesh> meshes_;
    std::map<std::string, DrawnOverlay> overlays_;
    /// Qt3D is slow to destroy nodes, so a landblock's are hidden at once and destroyed a few at a time.
    std::vector<DrawnBatch> retired_;
    QTimer retirement_timer_;
    GpuTexture sprite_texture_;
    Drawable sprites_;
};

} // namespace sweepscope::ui
