#include "widgets/viewport/navigator.h"

#include "core/tools/draw/pick.h"
#include "widgets/viewport/viewport.h"

#include <QGuiApplication>

namespace sweepscope::ui {
namespace {

constexpr float degrees_per_pixel = 0.3f;
constexpr float zoom_per_notch = 0.82f;
/// From steeper than this, panning slides along the ground and keeps the camera's height.
constexpr float ground_pan_pitch = -25;
constexpr float slowest_flight = 4;
constexpr float fastest_flight = 120;
constexpr float hurry = 4;

/// The way that a key flies: to the right, forwards and up.
std::optional<Vec3> flight_of(int key) {
    switch (key) {
    case Qt::Key_W:
        return Vec3{0, 1, 0};
    case Qt::Key_S:
        return Vec3{0, -1, 0};
    case Qt::Key_A:
        return Vec3{-1, 0, 0};
    case Qt::Key_D:
        return Vec3{1, 0, 0};
    case Qt::Key_Q:
        return -unit_z;
    case Qt::Key_E:
        return unit_z;
    default:
        return std::nullopt;
    }
}

} // namespace

Navigator::Navigator(Viewport& viewport) : viewport_(viewport) {
    flight_timer_.setInterval(16);
    QObject::connect(&flight_timer_, &QTimer::timeout, &viewport, [this] { fly(); });
}

void Navigator::begin_drag(const PointerEvent& event) {
    last_position_ = event.position;
    has_flown_ = false;
    if (event.button == Qt::MiddleButton || event.modifiers.testFlag(Qt::ShiftModifier)) {
        gesture_ = Gesture::Pan;
    } else if (event.button == Qt::RightButton) {
        gesture_ = viewport_.camera().orthographic ? Gesture::Pan : Gesture::Look;
    } else {
        gesture_ = Gesture::Orbit;
    }
    if (gesture_ == Gesture::Pan) {
        grabbed_ = spot_under(event.position);
    }
}

void Navigator::drag_to(const QPointF& position) {
    const QPointF moved = position - std::exchange(last_position_, position);
    const Pixel turn = Pixel(moved.x(), -moved.y()) * degrees_per_pixel;
    Camera camera = viewport_.camera();
    if (gesture_ == Gesture::Orbit) {
        camera.orbit(turn.x, turn.y);
    } else if (gesture_ == Gesture::Look) {
        camera.look(turn.x / 2, turn.y / 2);
    } else if (gesture_ == Gesture::Pan) {
        const Vec3 facing = camera.pitch < ground_pan_pitch ? unit_z : camera.forward();
        const auto under = viewport_.ray_at(position).meets(grabbed_.landblock, Plane::through(facing, grabbed_.point));
        // Near the horizon a pixel is miles of ground.
        if (under && length(grabbed_.point - under->point) < 4 * camera.distance + 50) {
            camera.move(grabbed_.point - under->point);
        }
    }
    viewport_.set_camera(camera);
}

void Navigator::end_drag(bool has_moved) {
    const Gesture ended = std::exchange(gesture_, Gesture::None);
    if (has_moved && ended == Gesture::Pan) {
        emit viewport_.navigated();
    } else if (has_moved && ended == Gesture::Look && keys_.empty()) {
        settle_on_level();
    }
}

void Navigator::zoom(const QPointF& position, float notches) {
    Camera camera = viewport_.camera();
    camera.zoom(std::pow(zoom_per_notch, notches), spot_under(position));
    viewport_.set_camera(camera);
}

bool Navigator::flies_with(int key) {
    return flight_of(key).has_value();
}

void Navigator::key_press(int key) {
    keys_.insert(key);
    if (!flight_timer_.isActive()) {
        flight_clock_.start();
        flight_timer_.start();
    }
}

void Navigator::key_release(int key) {
    if (keys_.erase(key) > 0 && keys_.empty()) {
        flight_timer_.stop();
        settle_on_level();
    }
}

void Navigator::release_keys() {
    keys_.clear();
    flight_timer_.stop();
}

Spot Navigator::spot_under(const QPointF& position) const {
    const Ray ray = viewport_.ray_at(position);
    if (const std::vector<draw::Hit> hits = viewport_.pick(ray); !hits.empty()) {
        return hits.front().spot;
    }
    const Camera& camera = viewport_.camera();
    return ray.meets(camera.target.landblock, Plane::through(camera.forward(), camera.target.point))
        .value_or(camera.target);
}

void Navigator::fly() {
    Vec3 way = zero_vector;
    for (const int key : keys_) {
        way += *flight_of(key);
    }
    const float seconds = std::min(static_cast<float>(flight_clock_.restart()) / 1000, 0.25f);
    const bool hurries = QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier);
    Camera camera = viewport_.camera();
    const float speed = std::clamp(camera.distance * 0.8f, slowest_flight, fastest_flight) * (hurries ? hurry : 1);
    // With the right button down the camera goes where it looks. Otherwise it keeps its height, as over a map.
    Vec3 ahead = is_looking() ? camera.forward() : direction_of(camera.heading);
    if (camera.orthographic) {
        ahead = camera.up();
    }
    camera.move((camera.right() * way.x + ahead * way.y + unit_z * way.z) * speed * seconds);
    has_flown_ = true;
    viewport_.set_camera(camera);
}

/// Orbiting feels right only about something that is there, so the target is put on what the view is centred on.
void Navigator::settle_on_level() {
    Camera camera = viewport_.camera();
    const Spot centre = spot_under(QRectF(viewport_.rect()).center());
    if (length(centre.in(camera.target.landblock) - camera.target.point) < 3 * camera.distance) {
        camera.focus_at_depth_of(centre);
        viewport_.set_camera(camera);
    }
    emit viewport_.navigated();
}

} // namespace sweepscope::ui
