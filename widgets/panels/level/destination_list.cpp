#include "widgets/panels/level/destination_list.h"

#include "widgets/panels/level/go_to.h"

namespace sweepscope::ui {

DestinationList::DestinationList(Workspace& workspace, GoTo& go_to, const QString& hint)
    : FieldTree(workspace, FieldStyle::List, hint) {
    setRootIsDecorated(false);
    const auto go = [this, &go_to](const QModelIndex& row) {
        if (const inspect::Destination& destination = destinations_.at(row.row());
            destination.element || destination.position) {
            go_to.go(destination);
        }
    };
    connect(this, &FieldTree::picked, this, go);
    connect(this, &FieldTree::chosen, this, go);
}

void DestinationList::set_destinations(std::vector<inspect::Destination> destinations, inspect::Fields rows) {
    destinations_ = std::move(destinations);
    set_fields(std::move(rows));
}

} // namespace sweepscope::ui
