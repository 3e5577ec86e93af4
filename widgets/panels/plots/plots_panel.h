// The Plots panel shows the cursor's mover by tick on the left, and the sub-steps of the cursor's tick on the right.
#pragma once

#include "core/tools/draw/plot_data.h"

#include <QWidget>

class QAction;
class QLabel;
class QSplitter;
class QToolBar;

namespace sweepscope::ui {

class PlotView;
class Workspace;

class PlotsPanel : public QWidget {
public:
    explicit PlotsPanel(Workspace& workspace);

private:
    void add_measure_actions(const MenuGroup& menu, QToolBar& bar);
    void add_export_actions(const MenuGroup& menu, QToolBar& bar);
    void connect_views();
    draw::TickPlotRequest wanted_plots() const;
    void refresh();
    void refresh_sub_steps();
    void show_what_there_is();
    /// Empty if the user cancels.
    QString choose_file(const QString& title, const QString& suffix);
    void export_png();
    void export_csv();

    Workspace& workspace_;
    std::function<void()> request_refresh_;
    QSplitter* views_;
    PlotView* ticks_;
    PlotView* sub_steps_;
    QLabel* sub_step_title_;
    QLabel* hint_;
    std::map<Measure, QAction*> measure_actions_;
    QAction* all_movers_ = nullptr;
    /// Until the user chooses measures, they are chosen to suit the mover.
    bool has_chosen_ = false;
    draw::TickPlotRequest requested_;
    std::shared_ptr<const Trace> trace_;
    std::shared_ptr<const Trace> comparison_trace_;
    std::vector<draw::SubStepPoint> points_;
    std::vector<draw::SubStepPoint> comparison_points_;
};

} // namespace sweepscope::ui
