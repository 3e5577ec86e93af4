// The RecordedView puts a record or a log line into the document, and draws what the other engine did beside it.
#pragma once

#include "core/model/scenario/scenario.h"
#include "core/tools/captures/outcome.h"

#include <QObject>

namespace sweepscope::ui {

class Viewport;
class Workspace;

/// What another engine did with the one probe of a scenario.
struct Recorded {
    Scenario scenario;
    captures::SweepEnd outcome;
    /// For the view: "recorded" or "logged".
    std::string label;
    /// It was replayed in the document's world with the document's spawns, so edits of those live on in it.
    bool takes_world = false;
};

class RecordedView : public QObject {
    Q_OBJECT

public:
    RecordedView(Workspace& workspace, Viewport& viewport);

    /// Opens the scenario, asking first only if the document holds work of the user's own.
    void show(Recorded recorded, const QString& title);
    /// The scenario that show() opened, as it was then; null once the document is another.
    const Scenario* shown() const { return recorded_ && !kept_ ? &recorded_->scenario : nullptr; }
    /// Makes the scenario on show the user's own, unsaved work.
    void keep_as_scenario(std::string description, std::string bug);

signals:
    /// The user has opened or edited the document, as opposed to this having done so.
    void user_changed_document();

private:
    void open(Recorded recorded, const QString& title, bool kept);
    void scenario_changed();
    bool is_disposable(bool takes_world) const;
    void draw();

    Workspace& workspace_;
    Viewport& viewport_;
    std::optional<Recorded> opening_;
    std::optional<Recorded> recorded_;
    bool kept_ = false;
};

} // namespace sweepscope::ui
