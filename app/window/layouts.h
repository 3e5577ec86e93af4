// Layouts gives each job its own arrangement of the panels. It chooses one by what is opened, and remembers each.
#pragma once

#include "widgets/model/arrangement.h"

#include <QObject>

class QAction;
class QToolBar;

namespace sweepscope::ui {

class Workspace;

class Layouts : public QObject {
    Q_OBJECT

public:
    /// Make it before the features, so that the view has its size before they frame a new document in it.
    explicit Layouts(Workspace& workspace);

    /// One button for each layout.
    QToolBar* buttons() const { return buttons_; }
    Layout current() const { return current_; }

    void use(Layout layout);
    /// From the first screen, goes back to the layout that was in use before it.
    void leave_start();

    /// Lays the window out with every layout as it is at the first start, or as it was stored.
    void begin_afresh();
    void begin_as_stored();
    void store();

signals:
    /// The panels are about to be arranged for it.
    void changing(sweepscope::ui::Layout layout);

private:
    void add_actions();
    void arrange();
    void follow_opening();
    void follow_edit();

    Workspace& workspace_;
    QToolBar* buttons_;
    std::map<Layout, QAction*> actions_;
    /// As the user left them. One that has not been used has none.
    std::map<Layout, QByteArray> states_;
    Layout current_ = Layout::Debug;
    Layout before_start_ = Layout::Debug;
    bool had_motion_ = false;
};

} // namespace sweepscope::ui
