#include "widgets/panels/editing/playback.h"

#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/workspace.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QSpinBox>

namespace sweepscope::ui {
namespace {

constexpr std::array playback_speeds{0.05, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 16.0};
constexpr int playback_poll_milliseconds = 8;
constexpr int transport_group = 5;

} // namespace

void TickClock::restart() {
    since_last_.start();
    owed_ = 0;
}

int TickClock::due(double ticks_per_second) {
    constexpr double longest_stall = 0.25;
    owed_ += std::min(static_cast<double>(since_last_.restart()) / 1000, longest_stall) * ticks_per_second;
    const double whole = std::floor(owed_);
    owed_ -= whole;
    return static_cast<int>(whole);
}

Playback::Playback(Workspace& workspace)
    : document_(workspace.document()), tick_box_(new QSpinBox), length_(new QLabel), speed_box_(new QComboBox) {
    add_actions(workspace);
    add_widgets(workspace);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &Playback::advance);
    connect(&document_, &Document::cursor_changed, this, &Playback::show_cursor);
    connect(&document_, &Document::opened, this, &Playback::pause);
    workspace.add_idle_check([this] { return !stop_at_; });
}

void Playback::add_actions(Workspace& workspace) {
    const MenuGroup transport{workspace.actions(), Menu::Go, transport_group};
    const auto add_button = [&transport](ActionSpec spec, std::function<void()> triggered) {
        spec.toolbar = Toolbar::Transport;
        return transport.add(spec, std::move(triggered));
    };
    add_button({.id = "play.first",
                .text = "First Tick",
                .shortcut = "Home",
                .tooltip = "Go to the start of the run.",
                .icon = "skip-start-fill"},
               [this] { go_to(0); });
    add_button({.id = "play.previous",
                .text = "Previous Tick",
                .shortcut = ",",
                .tooltip = "Go back one tick.",
                .icon = "chevron-left"},
               [this] { go_to(document_.wanted_cursor().tick - 1); });
    play_ = add_button({.id = "play.play",
                        .text = "Play or Pause",
                        .shortcut = "Space",
                        .tooltip = "Play the run in real time.",
                        .icon = "play-fill"},
                       [this] { set_playing(!timer_.isActive()); });
    add_button({.id = "play.next",
                .text = "Next Tick",
                .shortcut = ".",
                .tooltip = "Go on one tick.",
                .icon = "chevron-right"},
               [this] { go_to(document_.wanted_cursor().tick + 1); });
    add_button({.id = "play.last",
                .text = "Last Tick",
                .shortcut = "End",
                .tooltip = "Go to the end of the run.",
                .icon = "skip-end-fill"},
               [this] { go_to(tick_limit); });
    loop_ = add_button({.id = "play.loop",
                        .text = "Loop",
                        .shortcut = "L",
                        .tooltip = "Start again when the end is reached.",
                        .icon = "repeat",
                        .checkable = true},
                       {});
    const MenuGroup menu{workspace.actions(), Menu::Go, transport_group + 1};
    menu.add({.id = "play.previous_mark",
              .text = "Previous Mark",
              .shortcut = "Ctrl+,",
              .tooltip = "Go back to the last mark of the timeline."},
             [this] { go_to_mark(-1); });
    menu.add({.id = "play.next_mark",
              .text = "Next Mark",
              .shortcut = "Ctrl+.",
              .tooltip = "Go on to the next collision, cell change, door event or failed expectation."},
             [this] { go_to_mark(1); });
    menu.add({.id = "play.slower", .text = "Play Slower", .shortcut = "[", .tooltip = "Slow playing and driving down."},
             [this] { change_speed(-1); });
    menu.add({.id = "play.faster", .text = "Play Faster", .shortcut = "]", .tooltip = "Speed playing and driving up."},
             [this] { change_speed(1); });
}

void Playback::add_widgets(Workspace& workspace) {
    tick_box_->setObjectName("tick");
    tick_box_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    tick_box_->setAlignment(Qt::AlignRight);
    tick_box_->setKeyboardTracking(false);
    tick_box_->setFixedSize(58, 20);
    tick_box_->setToolTip("The cursor's tick. Tick 0 is the entry into the world.");
    tick_box_->setFocusPolicy(Qt::ClickFocus);
    connect(tick_box_, &QSpinBox::valueChanged, this, &Playback::go_to);
    length_->setForegroundRole(QPalette::PlaceholderText);
    length_->setMinimumWidth(100);

    for (const double speed : playback_speeds) {
        speed_box_->addItem(to_qt(format_number(speed)) + "×", speed);
    }
    speed_box_->setCurrentIndex(speed_box_->findData(1.0));
    speed_box_->setToolTip("The speed of playing and driving");
    speed_box_->setFocusPolicy(Qt::NoFocus);
    speed_box_->setFixedHeight(20);

    auto* box = new QWidget;
    auto* row = new QHBoxLayout(box);
    row->setContentsMargins(4, 0, 0, 0);
    row->addWidget(speed_box_);
    row->addWidget(new QLabel("Tick"));
    row->addWidget(tick_box_);
    row->addWidget(length_);
    workspace.actions().add_widget(Toolbar::Transport, Menu::Go, transport_group, box);
}

double Playback::ticks_per_second() const {
    return document_.scenario().tick_rate * speed_box_->currentData().toDouble();
}

void Playback::play_until(Tick last) {
    set_playing(true);
    stop_at_ = last;
}

void Playback::pause() {
    set_playing(false);
}

void Playback::set_playing(bool playing) {
    stop_at_.reset();
    playing = playing && document_.run();
    play_->setIcon(icon(playing ? "pause-fill" : "play-fill"));
    if (!playing) {
        timer_.stop();
        return;
    }
    emit started();
    if (document_.wanted_cursor().tick >= document_.scenario().ticks) {
        document_.set_tick(document_.scenario().first_tick());
    }
    clock_.restart();
    timer_.start(playback_poll_milliseconds);
}

void Playback::advance() {
    const Run& run = *document_.run();
    const Tick end = run.error().empty() ? document_.scenario().ticks : run.last_tick();
    const Tick last = std::min(stop_at_.value_or(end), end);
    const Tick now = document_.wanted_cursor().tick;
    const int due = clock_.due(ticks_per_second());
    if (due == 0) {
        return;
    }
    if (now < last) {
        document_.set_tick(std::min(now + due, last));
    } else if (loop_->isChecked() && !stop_at_) {
        document_.set_tick(run.first_tick());
    } else {
        pause();
    }
}

void Playback::go_to(Tick tick) {
    pause();
    const Scenario& scenario = document_.scenario();
    document_.set_tick(std::max(scenario.first_tick(), std::min(tick, scenario.ticks)));
}

void Playback::go_to_mark(int direction) {
    const std::shared_ptr<const Run> run = document_.run();
    if (!run) {
        return;
    }
    const Cursor cursor = document_.wanted_cursor();
    std::vector<Mark> marks = run->marks(run->first_tick(), run->last_tick());
    std::erase_if(marks, [&](const Mark& mark) {
        const bool is_anothers = mark.actor != cursor.mover && run->find_track(mark.actor);
        return (mark.tick - cursor.tick) * direction <= 0 || (is_anothers && mark.kind != MarkKind::FailedExpectation);
    });
    if (!marks.empty()) {
        go_to(direction > 0 ? marks.front().tick : marks.back().tick);
    }
}

void Playback::change_speed(int steps) {
    speed_box_->setCurrentIndex(std::clamp(speed_box_->currentIndex() + steps, 0, speed_box_->count() - 1));
}

void Playback::show_cursor() {
    const Run& run = *document_.run();
    const QSignalBlocker quiet(tick_box_);
    tick_box_->setRange(run.first_tick(), run.last_tick());
    tick_box_->setValue(document_.cursor().tick);
    length_->setText(QString("of %1   %2 s")
                         .arg(run.last_tick())
                         .arg(document_.cursor().tick / run.scenario().tick_rate, 0, 'f', 2));
}

} // namespace sweepscope::ui
