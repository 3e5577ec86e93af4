// A DestinationList is a list of places. Picking a row goes there.
#pragma once

#include "core/tools/inspect/destination.h"
#include "widgets/model/field_tree.h"

namespace sweepscope::ui {

class GoTo;

class DestinationList : public FieldTree {
public:
    DestinationList(Workspace& workspace, GoTo& go_to, const QString& hint);

    /// `rows` has one for each destination.
    void set_destinations(std::vector<inspect::Destination> destinations, inspect::Fields rows);

private:
    std::vector<inspect::Destination> destinations_;
};

} // namespace sweepscope::ui
