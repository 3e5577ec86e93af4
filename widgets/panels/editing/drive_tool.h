// The DriveTool lets the user drive a mover with retail's keys in real time, and records them as its inputs.
// Time runs from the first key, and waits again once the mover has been left at rest for a moment.
#pragma once

#include "core/model/scenario/scenario.h"
#include "widgets/panels/editing/key_catcher.h"
#include "widgets/panels/editing/playback.h"
#include "widgets/viewport/tool.h"

#include <set>

namespace sweepscope::ui {

class Viewport;

class DriveTool : public ViewportTool {
public:
    DriveTool(Workspace& workspace, Viewport& viewport, Playback& playback);

    bool claims_key(const QKeyEvent& event) const override;
    bool key_press(const QKeyEvent& event) override;
    bool key_release(const QKeyEvent& event) override;
    void focus_lost() override;

private:
    void begin();
    void end();
    void start_clock();
    void stop_clock();
    void advance();
    void record(int ticks);
    Keys held_keys() const;
    bool is_at_rest() const;
    void show_hud();

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    Playback& playback_;
    QAction* action_;

    /// 0 while the tool is not in use.
    ObjectId mover_;
    /// Qt's codes of the keys that are down.
    std::set<int> down_;
    /// Those pressed since the last tick, so that a tap shorter than a tick still counts.
    std::set<int> tapped_;
    bool autorun_ = false;

    QTimer timer_;
    TickClock clock_;
    int gesture_ = 0;
    std::optional<KeyCatcher> key_catcher_;
    /// The scenario as the last recorded tick left it. Any other edit or an undo stops the clock.
    std::shared_ptr<const Scenario> recorded_;
    int resting_ticks_ = 0;
};

} // namespace sweepscope::ui
