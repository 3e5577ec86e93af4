// The ReachLayer shows everywhere that the mover can get to from one place, and the route to the point under the
// pointer.
#pragma once

#include "core/tools/audit/reachability.h"
#include "widgets/viewport/viewport.h"

class QAction;

namespace sweepscope::ui {

class Workspace;

class ReachLayer : public ModalTool {
public:
    ReachLayer(Workspace& workspace, Viewport& viewport, std::function<audit::AuditSettings()> settings);

    QAction* action() const { return action_; }
    /// Walks again from the same start, if the world or the settings are no longer those of what is shown.
    void keep_up();

    void hover(const PointerEvent& event) override;
    bool click(const PointerEvent& event) override;

private:
    void end() override;
    void set_active(bool active);
    void clear();
    void flood_from(const Position& start);
    void show_route(const std::optional<Vec3>& target);
    void say(const std::string& line);

    Workspace& workspace_;
    Viewport& viewport_;
    std::function<audit::AuditSettings()> settings_;
    QAction* action_ = nullptr;
    std::optional<audit::Reachability> reach_;

    struct Asked {
        std::shared_ptr<const OpenedWorld> world;
        Position start;
        audit::AuditSettings settings;
    };
    std::optional<Asked> asked_;
};

} // namespace sweepscope::ui
