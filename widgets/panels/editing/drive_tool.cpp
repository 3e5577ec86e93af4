#include "widgets/panels/editing/drive_tool.h"

#include "core/base/error.h"
#include "core/engine/motion/controls.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/edits.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QKeyEvent>
#include <QMainWindow>

namespace sweepscope::ui {
namespace {

constexpr int drive_poll_milliseconds = 8;
constexpr int resting_ticks_before_waiting = 8;

constexpr std::array<std::pair<Qt::Key, Key>, 11> retail_keys{{{Qt::Key_W, Key::Forward},
                                                               {Qt::Key_Up, Key::Forward},
                                                               {Qt::Key_X, Key::Backward},
                                                               {Qt::Key_Down, Key::Backward},
                                                               {Qt::Key_A, Key::TurnLeft},
                                                               {Qt::Key_Left, Key::TurnLeft},
                                                               {Qt::Key_D, Key::TurnRight},
                                                               {Qt::Key_Right, Key::TurnRight},
                                                               {Qt::Key_Z, Key::StepLeft},
                                                               {Qt::Key_C, Key::StepRight},
                                                               {Qt::Key_Space, Key::Jump}}};

bool is_motion_key(int code) {
    return std::ranges::count(retail_keys, code, &std::pair<Qt::Key, Key>::first) > 0;
}

bool can_be_driven(const ScenarioMover& mover) {
    return mover.weenie.has(WeenieFlag::Creature) && !mover.remote;
}

/// The cursor's mover, the one that the cursor's camera follows, or else the first that can be driven.
ObjectId mover_to_drive(const Scenario& scenario, ObjectId at_cursor) {
    const Probe* probe = scenario.find_probe(at_cursor);
    const auto* camera = probe ? std::get_if<ChaseCamera>(&probe->kind) : nullptr;
    if (const ScenarioMover* mover = scenario.find_mover(camera ? camera->mover : at_cursor);
        mover && can_be_driven(*mover)) {
        return mover->id;
    }
    const auto first = std::ranges::find_if(scenario.movers, can_be_driven);
    return first == scenario.movers.end() ? ObjectId{} : first->id;
}

} // namespace

DriveTool::DriveTool(Workspace& workspace, Viewport& viewport, Playback& playback)
    : workspace_(workspace), document_(workspace.document()), viewport_(viewport), playback_(playback),
      action_(MenuGroup{workspace.actions(), Menu::Scenario, 20}.add(
          {.id = "drive",
           .text = "Drive",
           .shortcut = "Ctrl+Return",
           .tooltip =
               "Drive a player from the cursor's tick with retail's keys, and record that as its inputs: W and X "
               "run, A and D turn, Z and C sidestep, Space jumps, Shift walks, Q runs on and S stops.",
           .icon = "controller",
           .toolbar = Toolbar::Main,
           .checkable = true},
          [this] { mover_ ? end() : begin(); })) {
    action_->setIconVisibleInMenu(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &DriveTool::advance);
    connect(&playback, &Playback::started, this, &DriveTool::stop_clock);
    connect(&document_, &Document::opened, this, &DriveTool::end);
    connect(&document_, &Document::cursor_changed, this, &DriveTool::show_hud);
    connect(&document_, &Document::scenario_changed, this, [this] {
        if (mover_ && document_.scenario().find_mover(mover_) == nullptr) {
            end();
        }
    });
    workspace.add_idle_check([this] { return !timer_.isActive() || held_keys() != Keys{}; });
}

void DriveTool::begin() {
    mover_ = mover_to_drive(document_.scenario(), document_.wanted_cursor().mover);
    action_->setChecked(static_cast<bool>(mover_));
    if (!mover_) {
        workspace_.notify("There is nobody to drive. Press B and click to add a player.");
        return;
    }
    playback_.pause();
    if (!viewport_.is_looking_through()) {
        document_.set_mover(mover_);
    }
    viewport_.add_tool(this);
    key_catcher_.emplace(workspace_.window(), *this);
    viewport_.take_keyboard();
    show_hud();
}

void DriveTool::end() {
    stop_clock();
    mover_ = {};
    key_catcher_.reset();
    viewport_.remove_tool(this);
    action_->setChecked(false);
    show_hud();
}

bool DriveTool::claims_key(const QKeyEvent& event) const {
    const int code = event.key();
    const bool is_mine = is_motion_key(code) || code == Qt::Key_Shift || code == Qt::Key_Q || code == Qt::Key_S ||
                         code == Qt::Key_Escape;
    return is_mine && !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

bool DriveTool::key_press(const QKeyEvent& event) {
    if (!claims_key(event)) {
        return false;
    }
    const int code = event.key();
    if (code == Qt::Key_Escape) {
        end();
        return true;
    }
    if (code == Qt::Key_Q) {
        autorun_ = !autorun_;
    } else if (code == Qt::Key_S || code == Qt::Key_X || code == Qt::Key_Down) {
        autorun_ = false;
    }
    down_.insert(code);
    if (is_motion_key(code)) {
        tapped_.insert(code);
    }
    if (!timer_.isActive() && held_keys() != Keys{}) {
        start_clock();
    }
    return true;
}

bool DriveTool::key_release(const QKeyEvent& event) {
    return down_.erase(event.key()) > 0;
}

void DriveTool::focus_lost() {
    down_.clear();
    autorun_ = false;
}

Keys DriveTool::held_keys() const {
    Keys keys;
    keys.set(Key::Forward, autorun_);
    for (const auto& [code, key] : retail_keys) {
        if (down_.contains(code) || tapped_.contains(code)) {
            keys.set(key);
        }
    }
    // As in retail, the player runs unless Shift is held.
    keys.set(Key::Run, keys != Keys{} && keys != Keys{Key::Jump} && !down_.contains(Qt::Key_Shift));
    return keys;
}

void DriveTool::start_clock() {
    playback_.pause();
    gesture_ = document_.new_gesture();
    recorded_ = document_.shared_scenario();
    resting_ticks_ = 0;
    clock_.restart();
    timer_.start(drive_poll_milliseconds);
}

void DriveTool::stop_clock() {
    focus_lost();
    tapped_.clear();
    // Keys that were still held would otherwise stay so for the rest of the run.
    if (timer_.isActive() && recorded_ == document_.shared_scenario() && resting_ticks_ == 0) {
        workspace_.attempt([this] { record(1); });
    }
    timer_.stop();
    recorded_.reset();
    show_hud();
}

void DriveTool::advance() {
    if (recorded_ != document_.shared_scenario() || resting_ticks_ >= resting_ticks_before_waiting) {
        timer_.stop();
        if (held_keys() != Keys{} && resting_ticks_ > 0) {
            start_clock();
        }
        show_hud();
        return;
    }
    const int due = clock_.due(playback_.ticks_per_second());
    if (due > 0 && !workspace_.attempt([&] { record(due); })) {
        timer_.stop();
        end();
    }
}

void DriveTool::record(int ticks) {
    const Tick first = document_.wanted_cursor().tick + 1;
    const Tick last = first + ticks - 1;
    if (last > tick_limit) {
        fail("A scenario has at most {} ticks.", tick_limit);
    }
    const Keys keys = held_keys();
    tapped_.clear();
    document_.edit(
        "Drive",
        [&](Scenario& scenario) {
            drive(scenario, mover_, first, keys);
            scenario.ticks = std::max(scenario.ticks, last);
        },
        gesture_);
    recorded_ = document_.shared_scenario();
    document_.set_tick(last);
    resting_ticks_ = keys == Keys{} && is_at_rest() ? resting_ticks_ + ticks : 0;
}

bool DriveTool::is_at_rest() const {
    const Body* body = document_.state()->find_body(mover_);
    if (body == nullptr || !body->in_cell) {
        return true;
    }
    // What is shown lags the keys a little, and must have seen them come up.
    return body->locomotion.value_or(Locomotion{}).keys == Keys{} && length(body->cached_velocity) < 0.01f;
}

void DriveTool::show_hud() {
    draw::Hud hud;
    if (mover_) {
        const Body* body = document_.state()->find_body(mover_);
        std::string status = "Driving " + actor_label(*document_.run(), mover_);
        if (body != nullptr && body->locomotion && body->locomotion->charge_began) {
            status += fmt::format(": jump {:.0f}%", 100 * jump_charge(*body->locomotion, document_.state()->now));
        } else if (body != nullptr && timer_.isActive()) {
            status += fmt::format(": {:.1f} m/s", length(body->cached_velocity));
        } else {
            status += fmt::format(": a key records on from tick {}", document_.cursor().tick);
        }
        hud.lines = {{.text = status, .color = colors::selection},
                     {.text = "W X run   A D turn   Z C sidestep   Space jump   Shift walk   Esc ends",
                      .color = colors::quiet_text}};
    }
    viewport_.set_hud("editing.drive", hud);
}

} // namespace sweepscope::ui
