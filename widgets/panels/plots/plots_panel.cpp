// The Plots panel shows the cursor's mover by tick on the left, and the sub-steps of the cursor's tick on the right.
#include "core/base/files.h"
#include "core/tools/draw/plot_data.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/plots/install.h"
#include "widgets/panels/plots/plot_view.h"

#include <QBuffer>
#include <QSplitter>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWidget>

namespace sweepscope::ui {
namespace {

constexpr const char* plots_job = "plots.ticks";

class PlotsPanel : public QWidget {
public:
    explicit PlotsPanel(Workspace& workspace)
        : workspace_(workspace), views_(new QSplitter), ticks_(new PlotView("tick")),
          sub_steps_(new PlotView("sub-step")), sub_step_title_(hint_label({})),
          hint_(hint_label("Place a player or a probe, and its height, speed and more are plotted here.")) {
        ticks_->setObjectName("tick_plots");
        sub_steps_->setObjectName("sub_step_plot");
        sub_step_title_->setMargin(1);
        sub_step_title_->setWordWrap(false);
        sub_step_title_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* side = new QWidget;
        QVBoxLayout* side_column = panel_layout(side);
        side_column->addWidget(sub_steps_, 1);
        side_column->addWidget(sub_step_title_);
        views_->addWidget(ticks_);
        views_->addWidget(side);
        views_->setSizes({640, 240});

        QToolBar* bar = panel_toolbar();
        const MenuGroup menu{workspace.actions(), Menu::Debug, 80, "Plots"};
        add_measure_actions(menu, *bar);
        add_export_actions(menu, *bar);
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(bar);
        column->addWidget(views_, 1);
        column->addWidget(hint_, 1);
        request_refresh_ = workspace.panels().when_in_front("plots", [this] { refresh(); });
        connect_views();
        show_what_there_is();
    }

private:
    void add_measure_actions(const MenuGroup& menu, QToolBar& bar) {
        const auto choose = [this] {
            workspace_.panels().reveal("plots");
            request_refresh_();
        };
        for (const Named<Measure>& what : names_of(Measure{})) {
            const QString title = to_qt(draw::measure_title(what.value));
            measure_actions_[what.value] =
                menu.add({.id = "plots." + title.toLower().replace(' ', '_').replace('-', '_'),
                          .text = title,
                          .shortcut = QString("Ctrl+I, %1").arg(measure_actions_.size() + 1),
                          .tooltip = QString("Plot %1 by tick.").arg(title.toLower()),
                          .checkable = true},
                         [this, choose] {
                             has_chosen_ = true;
                             choose();
                         });
            bar.addAction(measure_actions_[what.value]);
        }
        bar.addSeparator();
        all_movers_ = menu.add({.id = "plots.all_movers",
                                .text = "Plot All Movers",
                                .shortcut = "Ctrl+I, A",
                                .tooltip = "Draw the other movers' curves too, in grey.",
                                .icon = "people-fill",
                                .checkable = true},
                               choose);
        bar.addAction(all_movers_);
    }

    void add_export_actions(const MenuGroup& menu, QToolBar& bar) {
        QAction* fit = menu.add({.id = "plots.fit",
                                 .text = "Show All of the Plots",
                                 .shortcut = "Ctrl+I, 0",
                                 .tooltip = "Zoom out to every tick and sub-step.",
                                 .icon = "fullscreen"},
                                [this] {
                                    ticks_->fit();
                                    sub_steps_->fit();
                                });
        QAction* png = menu.add({.id = "plots.export_png",
                                 .text = "Export Plots as PNG...",
                                 .shortcut = "Ctrl+I, P",
                                 .tooltip = "Save a picture of the plots as they are shown."},
                                [this] { export_png(); });
        png->setIconText("PNG");
        QAction* csv = menu.add({.id = "plots.export_csv",
                                 .text = "Export Plots as CSV...",
                                 .shortcut = "Ctrl+I, T",
                                 .tooltip = "Save every measure of the plotted movers as a table."},
                                [this] { export_csv(); });
        csv->setIconText("CSV");
        bar.addActions({fit, png, csv});
    }

    void connect_views() {
        Document& document = workspace_.document();
        for (const auto signal : {&Document::run_changed, &Document::comparison_changed, &Document::cursor_changed}) {
            connect(&document, signal, this, request_refresh_);
        }
        connect(&document, &Document::opened, ticks_, &PlotView::fit);
        connect(ticks_, &PlotView::clicked, &document, &Document::set_tick);
        connect(sub_steps_, &PlotView::clicked, this, [this, &document](int number) {
            if (!points_.empty() && trace_ == document.trace()) {
                const draw::SubStepPoint& point = points_[std::min<std::size_t>(number, points_.size() - 1)];
                document.set_event(point.event);
            }
        });
    }

    draw::TickPlotRequest wanted_plots() const {
        const Document& document = workspace_.document();
        draw::TickPlotRequest request{document.run(), document.comparison_run(), document.cursor().mover,
                                      all_movers_->isChecked()};
        for (const auto& [what, action] : measure_actions_) {
            if (action->isChecked()) {
                request.measures.push_back(what);
            }
        }
        return request;
    }

    void refresh() {
        const Document& document = workspace_.document();
        if (!document.run()) {
            return;
        }
        if (!has_chosen_) {
            const std::vector<Measure> usual = draw::usual_measures(*document.run(), document.cursor().mover);
            for (const auto& [what, action] : measure_actions_) {
                action->setChecked(std::ranges::find(usual, what) != usual.end());
            }
        }
        if (const draw::TickPlotRequest request = wanted_plots(); std::exchange(requested_, request) != request) {
            workspace_.jobs().start(
                {.key = plots_job, .owner = this, .lasts = Lasts::Window},
                [request](Progress& progress) { return draw::tick_plots(request, progress); },
                [this](std::vector<draw::Plot> plots) {
                    ticks_->set_plots(std::move(plots));
                    show_what_there_is();
                });
        }
        ticks_->set_cursor(document.cursor().tick);
        refresh_sub_steps();
        show_what_there_is();
    }

    void refresh_sub_steps() {
        const Document& document = workspace_.document();
        if (trace_ != document.trace() || comparison_trace_ != document.comparison_trace()) {
            trace_ = document.trace();
            comparison_trace_ = document.comparison_trace();
            points_ = draw::sub_step_points(*trace_);
            comparison_points_ =
                comparison_trace_ ? draw::sub_step_points(*comparison_trace_) : std::vector<draw::SubStepPoint>();
            sub_steps_->set_plots(draw::sub_step_plots(points_, comparison_points_));
        }
        // The sub-step that is running at the cursor, or else the last.
        const auto running = std::ranges::lower_bound(points_, document.cursor().event, {}, &draw::SubStepPoint::event);
        const auto number = std::min(running - points_.begin(), std::ssize(points_) - 1);
        sub_steps_->set_cursor(points_.empty() ? std::nullopt : std::optional(static_cast<int>(number)));
        sub_step_title_->setText(
            QString(points_.empty() ? "No sweep in tick %1" : "Sub-steps of tick %1").arg(document.cursor().tick));
    }

    void show_what_there_is() {
        const bool has_plots = !ticks_->plots().empty() || !sub_steps_->plots().empty();
        ticks_->setVisible(!ticks_->plots().empty());
        views_->setVisible(has_plots);
        hint_->setVisible(!has_plots);
    }

    /// Empty if the user cancels.
    QString choose_file(const QString& title, const QString& suffix) {
        const Document& document = workspace_.document();
        if (!document.run() || !document.run()->find_track(document.cursor().mover)) {
            fail("There is nothing to plot: place a player or a probe first.");
        }
        // The plots are brought up to date while the dialog is open.
        workspace_.panels().reveal("plots");
        return choose_save_file(*window(), title, suffix.toUpper(), "plots." + suffix);
    }

    void export_png() {
        if (const QString path = choose_file("Export Plots as PNG", "png"); !path.isEmpty()) {
            QBuffer png;
            views_->grab().save(&png, "PNG");
            write_file_atomically(path_from_qt(path), png.data().toStdString());
            workspace_.notify("Saved " + path);
        }
    }

    void export_csv() {
        if (const QString path = choose_file("Export Plots as CSV", "csv"); !path.isEmpty()) {
            refresh();
            workspace_.jobs().start(
                {.title = "Exporting the plots", .owner = this, .lasts = Lasts::Always},
                [path, request = requested_, tick = workspace_.document().cursor().tick, own = points_,
                 comparison = comparison_points_](Progress& progress) {
                    write_file_atomically(path_from_qt(path),
                                          draw::plots_csv(request, tick, own, comparison, progress));
                },
                [this, path] { workspace_.notify("Saved " + path); });
        }
    }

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

} // namespace

void install_plots(Workspace& workspace, Viewport& /*viewport*/) {
    workspace.panels().add({.id = "plots",
                            .title = "Plots",
                            .area = PanelArea::Bottom,
                            .order = 30,
                            .key = 'Y',
                            .tooltip = "Height, speed and more by tick, and height and result by sub-step.",
                            .height = 260},
                           new PlotsPanel(workspace));
}

} // namespace sweepscope::ui
