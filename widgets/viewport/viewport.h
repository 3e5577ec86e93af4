// The Viewport is the 3D view. It draws named meshes and overlays, on demand, and knows nothing of the document.
#pragma once

#include "core/model/surfaces/camera.h"
#include "core/tools/draw/cutaway.h"
#include "core/tools/draw/hud.h"
#include "core/tools/draw/overlay.h"
#include "widgets/viewport/tool.h"

#include <QTimer>
#include <QWidget>

#include <map>
#include <memory>

namespace sweepscope {
struct Element;
struct Problem;
} // namespace sweepscope

namespace sweepscope::draw {
struct Hit;
struct Mesh;
} // namespace sweepscope::draw

namespace sweepscope::ui {

class InputRouter;
class Renderer;

/// What the view asks of whoever supplies its level.
class LevelProvider {
public:
    virtual ~LevelProvider() = default;
    virtual std::vector<draw::Hit> pick(const Ray& ray) const = 0;
    virtual void reveal(const Element& element) = 0;
    /// Nothing is still being loaded.
    virtual bool is_settled() const = 0;
    virtual std::vector<LandblockId> shown_landblocks() const = 0;
    /// The surfaces and textures of those landblocks that could not be loaded. Each Landblock lists its other problems.
    virtual std::vector<Problem> drawing_problems() const = 0;
};

/// The place that the user is looking at. Its cell decides the cutaway, and whether the landscape is shown.
struct Focus {
    CellId cell;
    /// On the floor, in the cell's landblock.
    Vec3 point = zero_vector;

    bool operator==(const Focus&) const = default;
};

class Viewport : public QWidget {
    Q_OBJECT

public:
    explicit Viewport(QWidget* parent = nullptr);
    ~Viewport() override;

    /// Replaces the overlay of that name. An empty one removes it.
    void set_overlay(const std::string& name, draw::Overlay overlay);
    void clear_overlay(const std::string& name) { set_overlay(name, {}); }
    const draw::Overlay* overlay(const std::string& name) const;

    /// Replaces the text of that name. One with no lines removes it.
    void set_hud(const std::string& name, draw::Hud hud);
    const draw::Hud* hud(const std::string& name) const;

    /// Replaces the lit geometry of that name. An empty mesh removes it.
    void set_mesh(const std::string& name, const draw::Mesh& mesh);
    void set_cutaway(const draw::Cutaway& cutaway);

    /// The camera that the picture is taken with.
    const Camera& camera() const { return borrowed_camera_ ? *borrowed_camera_ : camera_; }
    void set_camera(const Camera& camera);
    void frame(LandblockId landblock, const Box& box);
    /// Shows the view from somebody else's camera, with no cutaway, until given none or until the user navigates.
    void look_through(const std::optional<Camera>& camera);
    bool is_looking_through() const { return borrowed_camera_.has_value(); }

    const Focus& focus() const { return focus_; }
    /// Leaves the camera where it is.
    void set_focus(const Focus& focus);
    /// Takes the focus and the camera to a place, and stands `distance` metres from it.
    void go_to(const Focus& focus, float distance = 12);
    /// Takes the focus and the camera to any piece of the level. The record of a model is shown alone.
    void reveal(const Element& element);

    Ray ray_at(const QPointF& position) const;
    /// Where a spot is drawn, in this widget's coordinates; none if it is behind the camera.
    std::optional<QPointF> project(const Spot& spot) const;
    float metres_per_pixel(const Spot& at) const;
    /// The visible polygons that a ray meets, nearest first. Hit is in core/tools/draw/pick.h.
    std::vector<draw::Hit> pick(const Ray& ray) const;

    /// Tools are not owned, and one that is destroyed is removed. The one added last is asked first, and a fallback
    /// after all the others.
    void add_tool(ViewportTool* tool);
    void add_fallback_tool(ViewportTool* tool);
    void remove_tool(ViewportTool* tool);
    /// The pointer's shape over the view.
    void set_pointer(Qt::CursorShape shape);
    /// Gives the view the keyboard.
    void take_keyboard();

    void set_level_provider(LevelProvider* provider) { level_ = provider; }
    /// Null until there is one.
    const LevelProvider* level() const { return level_; }
    /// Runs the event loop until the level round the camera is loaded. False if that took too long.
    bool wait_until_settled();
    /// The view, once settled and drawn, in device pixels. Null if nothing could be drawn. Runs the event loop.
    QImage capture();
    /// The same for the whole of the window that holds the view.
    QImage capture_window();
    /// Clicks and keys must be sent here, not to the widget. Its coordinates are the widget's.
    QWindow* input_window() const;

signals:
    void camera_changed();
    /// The user has panned or flown the camera to another place.
    void navigated();
    void focus_changed();
    /// go_to was called: the user is somewhere else, and not merely looking at something else.
    void went_to();
    void look_through_ended();
    /// A landblock has come on show, or gone.
    void level_changed();

private:
    void redraw();

    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<InputRouter> input_;
    QWidget* container_ = nullptr;
    LevelProvider* level_ = nullptr;
    /// Many changes come together, and one redraw serves them all.
    QTimer redraw_timer_;

    Camera camera_;
    std::optional<Camera> borrowed_camera_;
    draw::Cutaway cutaway_;
    Focus focus_;
    std::map<std::string, draw::Overlay> overlays_;
    std::map<std::string, draw::Hud> huds_;
};

} // namespace sweepscope::ui
