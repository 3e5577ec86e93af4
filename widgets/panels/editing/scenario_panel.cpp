// The Scenario panel shows what the scenario is about, and lists its movers, probes, spawns, inputs and expectations.
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/install.h"
#include "widgets/panels/editing/scenario_rows.h"
#include "widgets/viewport/viewport.h"

#include <QPushButton>
#include <QScrollBar>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

QString notes_html(const Scenario& scenario, const Run& run) {
    constexpr qsizetype most_warnings = 20;
    QString html;
    if (!scenario.description.empty()) {
        html += paragraph_html(text_html_with_links(to_qt(scenario.description)));
    } else if (scenario.movers.empty() && scenario.probes.empty()) {
        html += paragraph_html(dim_html(link_html("action:place.sweep", "Place a player and sweep it") + " (P), or " +
                                        link_html("action:place.player", "add a player") + " (B) to drive."));
    }
    QStringList warnings;
    for (const Gap& gap : run.coverage().gaps()) {
        warnings << "Cannot tell: " + to_qt(gap.message);
    }
    for (const std::string& assumption : run.opened_world()->assumptions) {
        warnings << "Approximate: " + to_qt(assumption);
    }
    for (const auto* list : {&run.opened_world()->warnings, &run.warnings()}) {
        for (const std::string& warning : *list) {
            warnings << to_qt(warning);
        }
    }
    warnings.removeDuplicates();
    for (const QString& warning : warnings.mid(0, most_warnings)) {
        html += paragraph_html(tinted_html(text_html_with_links(warning), theme::changed));
    }
    return html;
}

class ScenarioPanel : public QWidget {
public:
    ScenarioPanel(Workspace& workspace, Viewport& viewport, Editor& editor)
        : workspace_(workspace), document_(workspace.document()), editor_(editor), notes_(new SentencePage(workspace)),
          show_bug_(new QPushButton(icon("bug"), "Show the Bug")), tree_(new QTreeWidget) {
        notes_->document()->setDocumentMargin(4);
        notes_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        notes_->viewport()->setAutoFillBackground(false);
        notes_->setFocusPolicy(Qt::ClickFocus);
        tree_->setHeaderHidden(true);
        tree_->setIndentation(11);
        tree_->setIconSize({13, 13});
        wrap_last_column(tree_);
        show_hint_when_empty(tree_, "Open dats or a scenario, or pick one from Help > Examples.");
        enable_copying(tree_);
        QVBoxLayout* layout = panel_layout(this);
        layout->addWidget(notes_);
        layout->addWidget(show_bug_);
        layout->addWidget(tree_, 1);
        connect(show_bug_, &QPushButton::clicked, this, [this] { workspace_.follow_link("action:debug.show_bug"); });

        refresh_ = workspace.panels().when_in_front("scenario", [this] { show_scenario(); });
        connect(&document_, &Document::scenario_changed, this, refresh_);
        connect(&document_, &Document::run_changed, this, refresh_);
        connect(&document_, &Document::failed, this, refresh_);
        connect(&editor, &Editor::item_changed, this, refresh_);

        connect(tree_, &QTreeWidget::currentItemChanged, this, &ScenarioPanel::choose);
        connect(tree_, &QTreeWidget::itemClicked, this, &ScenarioPanel::choose);
        connect(tree_, &QTreeWidget::itemExpanded, this, [this](QTreeWidgetItem* item) { set_unfolded(item, true); });
        connect(tree_, &QTreeWidget::itemCollapsed, this, [this](QTreeWidgetItem* item) { set_unfolded(item, false); });
        connect(tree_, &QTreeWidget::itemDoubleClicked, this, [this, &viewport] {
            if (const ObjectId actor = editor_.item().actor()) {
                frame_actor(viewport, actor);
            }
        });
        for (const char* id : {"edit.duplicate", "edit.delete", "edit.drop", "scenario.add_input",
                               "scenario.add_camera", "scenario.surround", "scenario.swing_door"}) {
            tree_->addAction(workspace.actions().find(id));
        }
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { fit_notes(); }

private:
    void show_scenario() {
        const std::shared_ptr<const Run> run = document_.run();
        notes_html_ = run ? notes_html(document_.scenario(), *run) : QString();
        notes_->show_html(notes_html_);
        fit_notes();
        const std::string& bug = document_.scenario().bug;
        show_bug_->setVisible(!bug.empty());
        show_bug_->setToolTip(
            plain_tooltip(to_qt(fmt::format("Run it again under {}, and go to where the runs part (F3).", bug))));
        const QSignalBlocker quiet(tree_);
        rows_.clear();
        tree_->clearSelection();
        if (run) {
            fill(*tree_->invisibleRootItem(),
                 scenario_rows(document_.scenario(), *run, document_.cursor().tick, document_.is_stale()));
        }
    }

    /// Items are reused, so that the tree neither scrolls nor flickers while a mover is driven or dragged.
    void fill(QTreeWidgetItem& parent, std::vector<ScenarioRow> rows) {
        while (std::cmp_greater(parent.childCount(), rows.size())) {
            delete parent.child(parent.childCount() - 1);
        }
        int index = 0;
        for (ScenarioRow& row : rows) {
            QTreeWidgetItem* item = index < parent.childCount() ? parent.child(index) : new QTreeWidgetItem(&parent);
            item->setText(0, row.text);
            item->setToolTip(0, plain_tooltip(row.tooltip));
            item->setIcon(0, row.icon.isEmpty() ? QIcon() : icon(row.icon, row.colour));
            item->setForeground(0, row.icon.isEmpty() && row.colour.isValid() ? row.colour : theme::text);
            item->setChildIndicatorPolicy(row.children ? QTreeWidgetItem::ShowIndicator
                                                       : QTreeWidgetItem::DontShowIndicator);
            const bool unfolded = row.children && unfolded_.value(row.key, row.unfolded);
            fill(*item, unfolded ? row.children() : std::vector<ScenarioRow>{});
            item->setExpanded(unfolded);
            item->setSelected(row.item == editor_.item());
            row.children = nullptr;
            rows_[item] = std::move(row);
            ++index;
        }
    }

    void fit_notes() {
        notes_->setVisible(!notes_html_.isEmpty());
        QTextDocument measured;
        measured.setDefaultFont(notes_->font());
        measured.setHtml(notes_html_);
        // It must fit beside a scroll bar too, or one that has once appeared would never go.
        measured.setTextWidth(width() - notes_->verticalScrollBar()->sizeHint().width() - 2 * notes_->frameWidth());
        notes_->setFixedHeight(std::min(static_cast<int>(measured.size().height()) + 4, height() / 2));
    }

    void set_unfolded(QTreeWidgetItem* item, bool unfolded) {
        unfolded_[rows_[item].key] = unfolded;
        refresh_();
    }

    void choose(QTreeWidgetItem* item) {
        const ScenarioRow row = item == nullptr ? ScenarioRow{} : rows_[item];
        if (row.item) {
            editor_.choose(*row.item);
        }
        if (row.tick) {
            const bool has_track = document_.run()->find_track(row.mover).has_value();
            document_.set_cursor({*row.tick, has_track ? row.mover : document_.wanted_cursor().mover});
        }
    }

    void frame_actor(Viewport& viewport, ObjectId actor) const {
        const Sample* sample = document_.cursor_sample();
        if (sample != nullptr && document_.cursor().mover == actor) {
            viewport.go_to({sample->cell, sample->origin});
        } else {
            viewport.reveal(Element::of(actor));
        }
    }

    Workspace& workspace_;
    Document& document_;
    Editor& editor_;
    SentencePage* notes_;
    QPushButton* show_bug_;
    QTreeWidget* tree_;
    QString notes_html_;
    std::function<void()> refresh_;
    std::map<const QTreeWidgetItem*, ScenarioRow> rows_;
    QHash<QString, bool> unfolded_;
};

} // namespace

void add_scenario_panel(Workspace& workspace, Viewport& viewport, Editor& editor) {
    workspace.panels().add({.id = "scenario",
                            .title = "Scenario",
                            .area = PanelArea::Left,
                            .order = 10,
                            .key = 'S',
                            .tooltip = "The scenario's description, movers, probes, spawns, inputs and expectations."},
                           new ScenarioPanel(workspace, viewport, editor));
}

} // namespace sweepscope::ui
