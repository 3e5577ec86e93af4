// The LevelView decides what of the document's world is in the viewport, from the focus, the camera and the settings.
#pragma once

#include "core/tools/draw/view_settings.h"
#include "widgets/panels/view/landblock_streamer.h"
#include "widgets/panels/view/object_view.h"
#include "widgets/viewport/viewport.h"

namespace sweepscope::ui {

class Workspace;

class LevelView : public QObject, public LevelProvider {
    Q_OBJECT

public:
    LevelView(Workspace& workspace, Viewport& viewport);
    ~LevelView() override;

    const draw::ViewSettings& settings() const { return settings_; }
    void change(const std::function<void(draw::ViewSettings&)>& edit);

    /// Goes to the world's first town, for want of anywhere better.
    void go_to_start();
    /// Moves the focus into the element's room, if it is in one, and leaves the camera where it is.
    void focus_on(const Element& element);
    /// Back from a model that is shown alone.
    void return_to_level();

    std::vector<draw::Hit> pick(const Ray& ray) const override;
    void reveal(const Element& element) override;
    bool is_settled() const override;
    std::vector<LandblockId> shown_landblocks() const override;
    std::vector<Problem> drawing_problems() const override;

signals:
    void settings_changed();

private:
    std::vector<const draw::DisplayList*> lists() const;
    draw::Cutaway shown_cutaway() const { return viewport_.is_looking_through() ? draw::Cutaway{} : cutaway_; }
    void take_world();
    void update();
    bool load_focus_landblock();
    void follow_camera();
    void update_objects();
    void refocus_at_camera();
    void show_model(DatId model);
    void update_model(bool frame_it);

    Document& document_;
    Viewport& viewport_;
    draw::ViewSettings settings_;
    std::shared_ptr<const World> world_;
    std::shared_ptr<const draw::Assets> assets_;
    std::shared_ptr<const Landblock> focus_landblock_;
    draw::DisplayOptions options_;
    draw::Cutaway cutaway_;
    LandblockStreamer streamer_;
    ObjectView objects_;
    draw::DisplayList model_list_;
    Camera camera_before_model_;
    SerialJob focus_job_;
    SerialJob reveal_job_;
    SerialJob model_job_;
};

} // namespace sweepscope::ui
