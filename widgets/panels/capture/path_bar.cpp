#include "widgets/panels/capture/path_bar.h"

#include "core/base/error.h"
#include "core/tools/captures/packet_format.h"
#include "core/tools/captures/packet_objects.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/capture_session.h"
#include "widgets/viewport/viewport.h"

#include <QComboBox>
#include <QDateTime>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QSlider>

namespace sweepscope::ui {
namespace {

constexpr const char* path_overlay = "capture.path";
constexpr double slider_steps_a_second = 100;

/// Rounded up, so that the slider's time is never before the moment that it was set to.
int slider_value(double seconds) {
    return static_cast<int>(std::min<double>(std::ceil(seconds * slider_steps_a_second), INT_MAX));
}

Color report_colour(captures::Agreement agreement) {
    if (agreement == captures::Agreement::Matches) {
        return colors::mover;
    }
    return agreement == captures::Agreement::Differs ? colors::other_run : colors::selection;
}

/// The reports round `middle`, each joined to the one before unless a teleport lies between.
draw::Overlay path_round(const captures::ReplayedCapture& capture, std::size_t middle) {
    constexpr std::size_t reach = 2000;
    constexpr Vec3 lift{0, 0, 0.05f};
    const captures::PacketListing& listed = *capture.listing.packets;
    const std::size_t client = listed.source_of(middle).client;
    const std::size_t first = std::max(listed.first_records[client], middle - std::min(middle, reach));
    const std::size_t end = std::min(listed.first_records[client + 1], middle + reach);
    draw::Overlay overlay{listed.report_of(middle).place.cell.landblock()};
    Vec3 before = zero_vector;
    for (std::size_t record = first; record < end; ++record) {
        const packets::PositionReport& report = listed.report_of(record);
        const Vec3 at = report.place.position().origin_in(overlay.landblock) + lift;
        if (record > first && report.continues_path) {
            draw::add_line(overlay, before, at, {colors::mover, 2, record > middle});
        }
        draw::add_dot(overlay, at, report_colour(capture.checks[record].agreement), 7);
        before = at;
    }
    return overlay;
}

void label_creatures(draw::Overlay& overlay, const packets::Client& client, const Position& place, double time) {
    constexpr float radius = 40;
    for (const packets::SeenObject* object : client.objects_near(place, radius, time)) {
        if (object->traits.weenie.has(WeenieFlag::Creature)) {
            const Vec3 feet = object->at(time)->place.position().origin_in(overlay.landblock);
            draw::add_label(overlay, feet + unit_z * (2 * object->traits.scale), object->private_name);
        }
    }
}

QString client_title(const packets::Client& client, std::size_t index) {
    const auto own = client.logins.empty() ? client.players.end() : client.players.find(client.logins.front().second);
    return to_qt(fmt::format("#{} {} ({})", index + 1,
                             own != client.players.end() ? client.objects[own->second].private_name
                                                         : fmt::format("port {}", client.private_endpoint.port),
                             counted(client.reports.size(), "report")));
}

/// While it has the keyboard it keeps its own keys, which are otherwise the window's shortcuts.
class KeyedSlider : public QSlider {
public:
    KeyedSlider() : QSlider(Qt::Horizontal) {}

protected:
    bool event(QEvent* event) override {
        if (event->type() == QEvent::ShortcutOverride) {
            const int key = static_cast<QKeyEvent*>(event)->key();
            event->setAccepted(key == Qt::Key_Home || key == Qt::Key_End || key == Qt::Key_PageUp ||
                               key == Qt::Key_PageDown);
            return true;
        }
        return QSlider::event(event);
    }
};

} // namespace

PathBar::PathBar(Workspace& workspace, Viewport& viewport, CaptureSession& session)
    : workspace_(workspace), viewport_(viewport), session_(session), clients_(new QComboBox), time_(new KeyedSlider),
      clock_(plain_label()) {
    clients_->setObjectName("capture.client");
    clients_->setToolTip("The game client whose path and objects are shown.");
    time_->setObjectName("capture.time");
    time_->setToolTip("The time in the capture. The player and the server's objects are shown as they were then.");
    time_->setSingleStep(slider_value(1));
    time_->setPageStep(slider_value(10));
    clock_->setObjectName("capture.clock");
    clock_->setWordWrap(false);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(4, 1, 4, 1);
    row->addWidget(clients_);
    row->addWidget(time_, 1);
    row->addWidget(clock_);

    connect(&session, &CaptureSession::capture_changed, this, &PathBar::show_capture);
    connect(&session, &CaptureSession::opened, this, [this] {
        if (listed_ && listed_->first_records.back() == 0) {
            go_to_time();
        }
    });
    connect(&session, &CaptureSession::selection_changed, this, &PathBar::follow_selection);
    connect(clients_, &QComboBox::activated, this, [this] {
        show_client();
        go_to_time();
    });
    connect(time_, &QSlider::valueChanged, this, &PathBar::go_to_time);
    hide();
}

void PathBar::replay_crowd() {
    if (!listed_) {
        fail("Open a packet capture first.");
    }
    open_moment(true);
}

std::size_t PathBar::client() const {
    return static_cast<std::size_t>(clients_->currentIndex());
}

double PathBar::seconds() const {
    return time_->value() / slider_steps_a_second;
}

void PathBar::show_capture() {
    listed_ = session_.capture() ? session_.capture()->listing.packets : nullptr;
    if (listed_ && listed_->capture.clients.empty()) {
        listed_ = nullptr;
    }
    setVisible(listed_ != nullptr);
    if (!listed_) {
        viewport_.clear_overlay(path_overlay);
        return;
    }
    const int chosen = clients_->currentIndex();
    clients_->clear();
    for (std::size_t index = 0; const packets::Client& each : listed_->capture.clients) {
        clients_->addItem(client_title(each, index++));
    }
    clients_->setCurrentIndex(std::clamp(chosen, 0, clients_->count() - 1));
    show_client();
    refresh();
}

void PathBar::show_client() {
    const auto [first, last] = captures::time_span(listed_->capture.clients[client()]);
    const QSignalBlocker quiet(time_);
    time_->setRange(slider_value(first), slider_value(last));
}

void PathBar::follow_selection() {
    if (!listed_ || !session_.selected()) {
        return;
    }
    const std::size_t record = session_.selected()->index;
    if (const std::size_t own = listed_->source_of(record).client; own != client()) {
        clients_->setCurrentIndex(static_cast<int>(own));
        show_client();
    }
    if (listed_->record_at(client(), seconds()) != record) {
        const QSignalBlocker quiet(time_);
        time_->setValue(slider_value(listed_->report_of(record).time));
    }
    refresh();
}

void PathBar::go_to_time() {
    if (!listed_) {
        return;
    }
    const std::optional<std::size_t> record = listed_->record_at(client(), seconds());
    if (!record) {
        open_moment(false);
    } else if (!session_.selected() || session_.selected()->index != *record) {
        session_.select(*record);
    }
    refresh();
}

/// A client that reported nothing has no record to show, so its objects are opened by themselves.
void PathBar::open_moment(bool as_crowd) {
    const auto make = [world = session_.capture()->world, listed = listed_, index = client(), time = seconds(),
                       as_crowd](Progress&) {
        const packets::Client& shown = listed->capture.clients[index];
        Scenario scenario = world->empty_scenario({});
        const std::optional<Position> place = captures::viewpoint(shown, time);
        if (as_crowd) {
            scenario = captures::crowd_scenario(std::move(scenario), *world->opened()->world, shown, time);
        } else if (place) {
            scenario.name = fmt::format("objects at {:.1f} s", time);
            captures::add_objects(scenario, *world->opened()->world, shown, time, *place);
        }
        return std::pair(std::move(scenario), place);
    };
    const auto show = [this, as_crowd](std::pair<Scenario, std::optional<Position>> made) {
        if (!made.second || !workspace_.may_discard_document()) {
            return;
        }
        const auto look = [this, as_crowd, place = *made.second] {
            if (!as_crowd && viewport_.focus().cell.landblock() != place.cell.landblock()) {
                viewport_.go_to({place.cell, place.frame.origin}, 40);
            }
        };
        workspace_.document().open(std::move(made.first),
                                   {.keep_camera = !as_crowd, .keep_layout = !as_crowd, .then = look});
    };
    workspace_.jobs().start({.title = "Placing the objects", .key = "capture.moment", .owner = this}, make, show);
}

void PathBar::refresh() {
    const QDateTime clock = QDateTime::fromSecsSinceEpoch(listed_->capture.private_clock_start);
    clock_->setText(QString("%1 s, at %2")
                        .arg(seconds(), 0, 'f', 2)
                        .arg(clock.addSecs(static_cast<qint64>(seconds())).toString("HH:mm:ss")));
    const packets::Client& shown = listed_->capture.clients[client()];
    const std::optional<Position> place = captures::viewpoint(shown, seconds());
    const std::optional<std::size_t> record = listed_->record_at(client(), seconds());
    draw::Overlay overlay{place.value_or(Position{}).cell.landblock()};
    if (record) {
        overlay.append(path_round(*session_.capture(), *record));
    }
    if (place) {
        label_creatures(overlay, shown, *place, seconds());
    }
    viewport_.set_overlay(path_overlay, std::move(overlay));
}

} // namespace sweepscope::ui
