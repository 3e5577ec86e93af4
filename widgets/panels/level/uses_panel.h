// The Where used panel lists where a model is used, and what a name or an ambiguous id given to Go To can mean.
#pragma once

#include "core/tools/inspect/destination.h"

#include <QWidget>

class QLabel;

namespace sweepscope::ui {

class DestinationList;
class GoTo;
class Viewport;
class Workspace;

class UsesPanel : public QWidget {
public:
    UsesPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to);

private:
    struct Results;

    static Results results_of(std::vector<inspect::Destination> destinations, std::string summary);
    void add_actions();
    void search(bool everywhere);
    void show_results(Results results);

    Workspace& workspace_;
    Viewport& viewport_;
    QLabel* summary_;
    DestinationList* list_;
    std::weak_ptr<const World> world_;
    /// What the list is of, and the landblocks that were on show before a model took the view.
    DatId model_;
    std::vector<LandblockId> loaded_;
};

} // namespace sweepscope::ui
