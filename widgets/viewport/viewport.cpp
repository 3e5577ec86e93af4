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

Viewport::Viewport(QWidget* parent)
    : QWidget(parent), renderer_(std::make_unique<Renderer>()), input_(std::make_unique<InputRouter>(*this)) {
    input_window()->installEventFilter(input_.get());
    container_ = createWindowContainer(input_window(), this);
    container_->setFocusPolicy(Qt::StrongFocus);
    setFocusProxy(container_);
    setMinimumSize(240, 160);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(container_);

    redraw_timer_.setSingleShot(true);
    connect(&redraw_timer_, &QTimer::timeout, this, &Viewport::redraw);
    const auto redraw_soon = [this] { redraw_timer_.start(); };
    connect(input_window(), &QWindow::widthChanged, &redraw_timer_, redraw_soon);
    connect(input_window(), &QWindow::heightChanged, &redraw_timer_, redraw_soon);
    connect(input_window(), &QWindow::screenChanged, &redraw_timer_, redraw_soon);
    redraw();
}

Viewport::~Viewport() = default;

void Viewport::redraw() {
    redraw_timer_.stop();
    renderer_->set_view(camera(), borrowed_camera_ ? draw::Cutaway{} : cutaway_);
    Annotations annotations(font(), renderer_->window()->size(), renderer_->window()->devicePixelRatio());
    annotations.add_compass(camera());
    for (const auto& [name, hud] : huds_) {
        annotations.add_hud(hud);
    }
    // The level's own labels give way to those of the tools.
    for (const bool of_level : {false, true}) {
        for (const auto& [name, overlay] : overlays_) {
            if ((overlay.occlusion == draw::Occlusion::Hidden) == of_level) {
                annotations.add_labels(overlay, camera());
            }
        }
    }
    renderer_->set_sprites(annotations.sprites());
}

void Viewport::set_overlay(const std::string& name, draw::Overlay overlay) {
    if (overlay.empty() && !overlays_.contains(name)) {
        return;
    }
    renderer_->set_overlay(name, overlay);
    if (overlay.empty()) {
        overlays_.erase(name);
    } else {
        overlays_[name] = std::move(overlay);
    }
    redraw_timer_.start();
}

const draw::Overlay* Viewport::overlay(const std::string& name) const {
    const auto found = overlays_.find(name);
    return found == overlays_.end() ? nullptr : &found->second;
}

void Viewport::set_hud(const std::string& name, draw::Hud hud) {
    if (const draw::Hud* shown = this->hud(name); shown ? *shown == hud : hud.lines.empty()) {
        return;
    }
    if (hud.lines.empty()) {
        huds_.erase(name);
    } else {
        huds_[name] = std::move(hud);
    }
    redraw_timer_.start();
}

const draw::Hud* Viewport::hud(const std::string& name) const {
    const auto found = huds_.find(name);
    return found == huds_.end() ? nullptr : &found->second;
}

void Viewport::set_mesh(const std::string& name, const draw::Mesh& mesh) {
    renderer_->set_mesh(name, mesh);
}

void Viewport::set_cutaway(const draw::Cutaway& cutaway) {
    if (std::exchange(cutaway_, cutaway) != cutaway) {
        redraw_timer_.start();
    }
}

void Viewport::set_camera(const Camera& camera) {
    camera_ = camera;
    look_through(std::nullopt);
}

void Viewport::frame(LandblockId landblock, const Box& box) {
    Camera framing = camera_;
    framing.frame(landblock, box, size_of(*this));
    set_camera(framing);
}

void Viewport::look_through(const std::optional<Camera>& camera) {
    const bool ends = borrowed_camera_ && !camera;
    borrowed_camera_ = camera;
    redraw_timer_.start();
    emit camera_changed();
    if (ends) {
        emit look_through_ended();
    }
}

void Viewport::set_focus(const Focus& focus) {
    if (is_finite(focus.point) && std::exchange(focus_, focus) != focus) {
        emit focus_changed();
    }
}

void Viewport::go_to(const Focus& focus, float distance) {
    if (!is_finite(focus.point)) {
        return;
    }
    Camera there = camera_;
    there.target = Spot{focus.cell.landblock(), focus.point + unit_z * focus_height}.rebased();
    there.distance = distance;
    focus_ = focus;
    set_camera(there);
    emit focus_changed();
    emit went_to();
}

void Viewport::reveal(const Element& element) {
    if (level_) {
        level_->reveal(element);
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
    return level_ ? level_->pick(ray) : std::vector<draw::Hit>{};
}

void Viewport::add_tool(ViewportTool* tool) {
    input_->add_first(tool);
}

void Viewport::add_fallback_tool(ViewportTool* tool) {
    input_->add_last(tool);
}

void Viewport::remove_tool(ViewportTool* tool) {
    input_->remove(tool);
}

void Viewport::set_pointer(Qt::CursorShape shape) {
    renderer_->window()->setCursor(shape);
}

void Viewport::take_keyboard() {
    // A container that is given the focus while its window has it takes that for Tab, and passes it on.
    if (QGuiApplication::focusWindow() != input_window()) {
        container_->setFocus();
    }
}

bool Viewport::wait_until_settled() {
    const QDeadlineTimer deadline(settle_timeout);
    const auto is_settled = [this] { return input_window()->isExposed() && (!level_ || level_->is_settled()); };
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
    redraw();
    return renderer_->capture();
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
    return renderer_->window();
}

} // namespace sweepscope::ui
