// Shows what is wrong with one spawn, with a button for the reason of each fault and one for each fix.
#pragma once

#include "core/formats/content/spawn_fixes.h"

#include <QScrollArea>

class QVBoxLayout;

namespace sweepscope::ui {

class Workspace;

class SpawnFaultsBox : public QScrollArea {
public:
    using Spawns = std::shared_ptr<const std::vector<formats::ServerSpawn>>;

    explicit SpawnFaultsBox(Workspace& workspace);

    /// It hides itself if that spawn is not among `spawns`, or has no fault.
    void show_spawn(const Spawns& spawns, ObjectId guid);

private:
    void add_fault(const formats::ServerSpawn& spawn, const formats::SpawnFault& fault);
    void add_fix(ObjectId guid, const formats::SpawnFix& fix);

    Workspace& workspace_;
    QVBoxLayout* column_ = nullptr;
};

} // namespace sweepscope::ui
