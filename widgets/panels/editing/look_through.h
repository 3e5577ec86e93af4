// LookThrough shows the view from the eye of a camera probe, tick by tick.
#pragma once

#include "core/base/ids.h"

#include <QObject>

class QAction;

namespace sweepscope::ui {

class Document;
class Viewport;
class Workspace;

class LookThrough : public QObject {
public:
    LookThrough(Workspace& workspace, Viewport& viewport);

private:
    void set_looking(bool on);
    void show_eye();

    Workspace& workspace_;
    Document& document_;
    Viewport& viewport_;
    QAction* looking_;
    /// The probe that is being looked through.
    ObjectId camera_;
};

} // namespace sweepscope::ui
