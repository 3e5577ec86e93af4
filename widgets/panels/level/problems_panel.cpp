// The Problems panel lists what could not be loaded as stated in the landblocks on show, and in the world's files.
#include "core/tools/inspect/problems.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/destination_list.h"
#include "widgets/panels/level/install.h"
#include "widgets/panels/level/open_level.h"
#include "widgets/viewport/viewport.h"

#include <QMainWindow>
#include <QStatusBar>
#include <QToolButton>
#include <QVBoxLayout>
#include <QWidget>

namespace sweepscope::ui {
namespace {

constexpr const char* unchecked_hint = "Damaged and missing records of the landblocks in view are listed here.";

class ProblemsPanel : public QWidget {
public:
    ProblemsPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to)
        : workspace_(workspace), viewport_(viewport), list_(new DestinationList(workspace, go_to, unchecked_hint)),
          badge_(new QToolButton) {
        panel_layout(this)->addWidget(list_);
        badge_->setObjectName("problem_count");
        badge_->setIcon(icon("exclamation-triangle-fill", theme::changed));
        badge_->setIconSize({14, 14});
        badge_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        badge_->setAutoRaise(true);
        badge_->setFocusPolicy(Qt::NoFocus);
        badge_->setToolTip("List what could not be loaded as stated.");
        workspace.window().statusBar()->addPermanentWidget(badge_);
        show_count(0);

        connect(badge_, &QToolButton::clicked, this, [this] { workspace_.panels().reveal("problems"); });
        connect(&viewport, &Viewport::level_changed, this, &ProblemsPanel::refresh);
        connect(&workspace.document(), &Document::world_changed, this, [this] {
            list_->set_hint(unchecked_hint);
            refresh();
        });
    }

private:
    void refresh() {
        const Document& document = workspace_.document();
        const LevelProvider* shown = viewport_.level();
        if (!document.run() || shown == nullptr) {
            return;
        }
        const bool shows_any = !shown->shown_landblocks().empty();
        workspace_.jobs().start(
            {.key = "level.problems", .owner = this, .gave_up = [this] { list_->set_hint(unchecked_hint); }},
            [level = level_of(document), landblocks = shown->shown_landblocks(), drawing = shown->drawing_problems(),
             warnings = document.opened_world()->warnings](Progress& progress) {
                return inspect::list_problems(level, landblocks, drawing, warnings, progress);
            },
            [this, shows_any](std::vector<inspect::ListedProblem> problems) {
                std::vector<inspect::Destination> places;
                inspect::Fields rows;
                for (inspect::ListedProblem& problem : problems) {
                    rows.push_back({.name = problem.place.label, .value = problem.message, .copy = problem.message});
                    places.push_back(std::move(problem.place));
                }
                show_count(rows.size());
                list_->set_hint(shows_any ? "No record of the landblocks in view is damaged or missing."
                                          : unchecked_hint);
                list_->set_destinations(std::move(places), std::move(rows));
            });
    }

    void show_count(std::size_t count) {
        badge_->setText(to_qt(counted(count, "problem")));
        badge_->setVisible(count > 0);
    }

    Workspace& workspace_;
    Viewport& viewport_;
    DestinationList* list_;
    /// In the status bar, so that problems are noticed while the panel is hidden.
    QToolButton* badge_;
};

} // namespace

void add_problems_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.panels().add(
        {.id = "problems",
         .title = "Problems",
         .area = PanelArea::Bottom,
         .order = 70,
         .key = 'Q',
         .tooltip = "Damaged and missing records, and faults in the world SQL, in the landblocks in view.",
         .height = 200},
        new ProblemsPanel(workspace, viewport, go_to));
}

} // namespace sweepscope::ui
