#include "widgets/viewport/viewport.h"

#include "core/tools/draw/pick.h"
#include "widgets/viewport/annotations.h"
#include "widgets/viewport/input_router.h"
#include "widgets/viewport/renderer.h"

#include <QDeadlineTimer>
#include <QEventLoop>
#include <QGuiApplication>
#include <QPainter>
#include <QVBoxLayout>
#include <QWindow>

namespace sweepscope::ui {
namespace {

constexpr std::chrono::seconds settle_timeout{60};
/// The camera looks at about the middle of a body that stands at the focus.
constexpr float focus_height = 0.9f;

Pixel size_of(const QWidget& widget) {
    return {widget.width(), widget.height()};
}

} // namespace

struct Viewport::Parts {
    explicit Parts(Viewport& owner) : viewport(owner), input(owner) {
        // Many changes come together, and one redraw serves them all.
        redraw_timer.setSingleShot(true);
        connect(&redraw_timer, &QTimer::timeout, &owner, [this] { redraw(); });
    }

    void redraw() {
        redraw_timer.stop();
        renderer.set_view(viewport.camera(), borrowed_camera ? draw::Cutaway{} : cutaway);
        Annotations annotations(viewport.font(), renderer.window()->size(), renderer.window()->devicePixelRatio());
        annotations.add_compass(viewport.camera());
        for (const auto& [name, hud] : huds) {
            annotations.add_hud(hud);
        }
        // The level's own labels give way to those of the tools.
        for (const bool of_level : {false, true}) {
            for (const auto& [name, overlay] : overlays) {
                if ((overlay.occlusion == draw::Occlusion::Hidden) == of_level) {
                    annotations.add_labels(overlay, viewport.camera());
                }
            }
        }
        renderer.set_sprites(annotations.sprites());
    }

    Viewport& viewport;
    Renderer renderer;
    InputRouter input;
    QWidget* container = nullptr;
    LevelProvider* level = nullptr;
    QTimer redraw_timer;
    Camera camera;
    std::optional<Camera> borrowed_camera;
    draw::Cutaway cutaway;
    Focus focus;
    std::map<std::string, draw::Overlay> overlays;
    std::map<std::string, draw::Hud> huds;
};

Viewport::Viewport(QWidget* parent) : QWidget(parent), parts_(std::make_unique<Parts>(*this)) {
    QWindow* view = input_window();
    view->installEventFilter(&parts_->input);
    parts_->container = createWindowContainer(view, this);
    parts_->container->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(parts_->container);
    setMinimumSize(240, 160);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(parts_->container);

    const auto redraw = [this] { parts_->redraw_timer.start(); };
    connect(view, &QWindow::widthChanged, &parts_->redraw_timer, redraw);
    connect(view, &QWindow::heightChanged, &parts_->redraw_timer, redraw);
    connect(view, &QWindow::screenChanged, &parts_->redraw_timer, redraw);
    parts_->redraw();
}

Viewport::~Viewport() = default;

void Viewport::set_overlay(const std::string& name, draw::Overlay overlay) {
    if (overlay.empty() && !parts_->overlays.contains(name)) {
        return;
    }
    parts_->renderer.set_overlay(name, overlay);
    if (overlay.empty()) {
        parts_->overlays.erase(name);
    } else {
        parts_->overlays[name] = std::move(overlay);
    }
    parts_->redraw_timer.start();
}

const draw::Overlay* Viewport::overlay(const std::string& name) const {
    const auto found = parts_->overlays.find(name);
    return found == parts_->overlays.end() ? nullptr : &found->second;
}

void Viewport::set_hud(const std::string& name, draw::Hud hud) {
    if (const draw::Hud* shown = this->hud(name); shown ? *shown == hud : hud.lines.empty()) {
        return;
    }
    if (hud.lines.empty()) {
        parts_->huds.erase(name);
    } else {
        parts_->huds[name] = std::move(hud);
    }
    parts_->redraw_timer.start();
}

const draw::Hud* Viewport::hud(const std::string& name) const {
    const auto found = parts_->huds.find(name);
    return found == parts_->huds.end() ? nullptr : &found->second;
}

void Viewport::set_mesh(const std::string& name, const draw::Mesh& mesh) {
    parts_->renderer.set_mesh(name, mesh);
}

void Viewport::set_cutaway(const draw::Cutaway& cutaway) {
    if (std::exchange(parts_->cutaway, cutaway) != cutaway) {
        parts_->redraw_timer.start();
    }
}

const Camera& Viewport::camera() const {
    return parts_->borrowed_camera ? *parts_->borrowed_camera : parts_->camera;
}

void Viewport::set_camera(const Camera& camera) {
    parts_->camera = camera;
    look_through(std::nullopt);
}

void Viewport::frame(LandblockId landblock, const Box& box) {
    Camera framing = parts_->camera;
    framing.frame(landblock, box, size_of(*this));
    set_camera(framing);
}

void Viewport::look_through(const std::optional<Camera>& camera) {
    const bool ends = parts_->borrowed_camera && !camera;
    parts_->borrowed_camera = camera;
    parts_->redraw_timer.start();
    emit camera_changed();
    if (ends) {
        emit look_through_ended();
    }
}

bool Viewport::is_looking_through() const {
    return parts_->borrowed_camera.has_value();
}

const Focus& Viewport::focus() const {
    return parts_->focus;
}

void Viewport::set_focus(const Focus& focus) {
    if (is_finite(focus.point) && std::exchange(parts_->focus, focus) != focus) {
        emit focus_changed();
    }
}

void Viewport::go_to(const Focus& focus, float distance) {
    if (!is_finite(focus.point)) {
        return;
    }
    Camera there = parts_->camera;
    there.target = Spot{focus.cell.landblock(), focus.point + unit_z * focus_height}.rebased();
    there.distance = distance;
    parts_->focus = focus;
    set_camera(there);
    emit focus_changed();
    emit went_to();
}

void Viewport::reveal(const Element& element) {
    if (parts_->level) {
        parts_->level->reveal(element);
    }
}

Ray Viewport::ray_at(const QPointF& position) const {
    return camera().ray_through({position.x(), position.y()}, size_of(*this));
}

std::optional<QPointF> Viewport::project(const Spot& spot) const {
    const std::optional<Pixel> pixel = camera().project(spot, size_of(*this));
    return pixel ? std::optional(QPointF(pixel->x, pixel->y)) : std::nullopt;
}

float Viewport::metres_per_pixel(const Spot& at) const {
    return camera().metres_per_pixel(at, size_of(*this));
}

std::vector<draw::Hit> Viewport::pick(const Ray& ray) const {
    return parts_->level ? parts_->level->pick(ray) : std::vector<draw::Hit>{};
}

void Viewport::add_tool(ViewportTool* tool) {
    parts_->input.add_first(tool);
}

void Viewport::add_fallback_tool(ViewportTool* tool) {
    parts_->input.add_last(tool);
}

void Viewport::remove_tool(ViewportTool* tool) {
    parts_->input.remove(tool);
}

void Viewport::set_pointer(Qt::CursorShape shape) {
    parts_->renderer.window()->setCursor(shape);
}

void Viewport::take_keyboard() {
    // A container that is given the focus while its window has it takes that for Tab, and passes it on.
    if (QGuiApplication::focusWindow() != input_window()) {
        parts_->container->setFocus();
    }
}

void Viewport::set_level_provider(LevelProvider* provider) {
    parts_->level = provider;
}

const LevelProvider* Viewport::level() const {
    return parts_->level;
}

bool Viewport::wait_until_settled() {
    const QDeadlineTimer deadline(settle_timeout);
    const auto is_settled = [this] {
        return input_window()->isExposed() && (!parts_->level || parts_->level->is_settled());
    };
    QEventLoop loop;
    QTimer poll;
    connect(&poll, &QTimer::timeout, &loop, [&] {
        if (is_settled() || deadline.hasExpired() || !isVisible()) {
            loop.quit();
        }
    });
    poll.start(5);
    loop.exec(QEventLoop::ExcludeUserInputEvents);
    return is_settled();
}

QImage Viewport::capture() {
    if (!wait_until_settled()) {
        return {};
    }
    parts_->redraw();
    return parts_->renderer.capture();
}

QImage Viewport::capture_window() {
    const QImage view = capture();
    if (view.isNull()) {
        return {};
    }
    QImage whole = window()->grab().toImage();
    QPainter(&whole).drawImage(QRect(mapTo(window(), QPoint()), size()), view);
    return whole;
}

QWindow* Viewport::input_window() const {
    return parts_->renderer.window();
}

} // namespace sweepscope::ui
