// Go To takes the camera and the selection to whatever the user types, pastes or clicks.
#pragma once

#include "core/model/surfaces/camera.h"
#include "core/tools/inspect/destination.h"

#include <QObject>

class QLineEdit;

namespace sweepscope::draw {
struct Whereabouts;
}

namespace sweepscope::ui {

class Viewport;
class Workspace;

class GoTo : public QObject {
    Q_OBJECT

public:
    GoTo(Workspace& workspace, Viewport& viewport);

    /// Each waits for a world that is being opened, and reports a place that is not in it.
    void go(const formats::Location& location);
    void go(const QString& text);
    void go(const inspect::Destination& destination);
    /// To a bookmark.
    void go(const Position& position, const std::optional<Camera>& camera);
    /// To a landblock in which the world SQL has instances, unless the user is in one.
    void go_to_sql();

    /// Brings a landblock's instances of a large world SQL into the run. False if there is no need.
    bool load_spawns(LandblockId landblock);

signals:
    /// A location had several meanings, and the first was taken.
    void found_several(const std::vector<inspect::Destination>& destinations);

private:
    using Search = std::function<std::vector<inspect::Destination>(const inspect::Level&, Progress&)>;

    void add_actions();
    void add_location_box();
    bool paste(const QString& text);
    void copy_location();
    void start(Search search);
    void start_waiting_search();
    void arrive(const inspect::Destination& destination, const std::optional<draw::Whereabouts>& where);
    void mark(const Position& position);

    Workspace& workspace_;
    Viewport& viewport_;
    QLineEdit* box_ = nullptr;
    Search waiting_;
    /// How to look at where the latest search leads, if not in the usual way.
    std::optional<Camera> camera_;
    /// It is selected again once the spawns that were loaded for it are there.
    Element awaited_selection_;
};

} // namespace sweepscope::ui
