// The RecordedView puts a record into the document, and draws what the other engine did beside it.
#pragma once

#include "core/model/scenario/scenario.h"
#include "core/model/trace/trace.h"
#include "widgets/model/recorded_side.h"

#include <QObject>

namespace sweepscope::ui {

class Viewport;
class Workspace;

/// What another engine did with the one probe of a scenario.
struct Recorded {
    Scenario scenario;
    /// It has an answer.
    RecordedSide side;
    /// It is from a packet capture, so the recorded side is the one that is retail.
    bool is_from_game = false;
};

class RecordedView : public QObject {
    Q_OBJECT

public:
    RecordedView(Workspace& workspace, Viewport& viewport);

    /// Opens the scenario unless it is on show already, asking first only if the document holds work of the user's own.
    /// The cursor then goes to `event`, if there is one.
    void show(Recorded recorded, const QString& title, EventIndex event);
    /// For a record that cannot be run. The document stays as it is, and the camera goes to `subject`.
    void show_without_sweep(const QString& account, const Element& subject);
    /// Forgets the record, and leaves the document as it is.
    void clear();

    /// The scenario that show() opened, as it was then; null once the document is another.
    const Scenario* shown() const { return recorded_ && !kept_ ? &recorded_->scenario : nullptr; }
    /// The user has asked for another document, which a record must not overtake.
    bool is_other_opening() const;
    /// Makes the scenario on show the user's own, unsaved work.
    void keep_as_scenario(std::string bug);

signals:
    /// The user has opened or edited the document, as opposed to this having done so.
    void user_changed_document();
    /// It comes before that, if the document is another.
    void user_opened_document();

private:
    void open(Recorded recorded, const QString& title, bool kept, EventIndex event);
    void go_to(EventIndex event);
    void scenario_changed();
    void document_opened();
    bool is_disposable() const;
    void draw();

    Workspace& workspace_;
    Viewport& viewport_;
    std::optional<Recorded> opening_;
    QString opening_title_;
    std::optional<Recorded> recorded_;
    /// The account of a selected record that cannot be run.
    QString lone_account_;
    bool kept_ = false;
    /// The latest change of the scenario was this view's own doing.
    bool is_own_change_ = false;
};

} // namespace sweepscope::ui
