// The outline lists the landblocks and all that is in them. It selects, and follows the selection.
#pragma once

#include "core/tools/inspect/outline.h"

#include <QWidget>

#include <memory>

class QLineEdit;

namespace sweepscope::ui {

class FieldTree;
class GoTo;
class Viewport;
class Workspace;

class OutlinePanel : public QWidget {
public:
    OutlinePanel(Workspace& workspace, Viewport& viewport, GoTo& go_to);

private:
    void follow_document();
    void follow_clicks(GoTo& go_to);
    void refresh();
    void list_landblocks();
    void follow_selection();

    Workspace& workspace_;
    Viewport& viewport_;
    QLineEdit* filter_;
    FieldTree* tree_;
    /// The world whose landblocks these are.
    std::weak_ptr<const World> listed_world_;
    std::shared_ptr<const inspect::LandblockIndex> index_;
    LandblockId focus_;
    QString shown_filter_;
    /// The selection has not been found among the rows yet.
    bool is_seeking_ = false;
};

} // namespace sweepscope::ui
