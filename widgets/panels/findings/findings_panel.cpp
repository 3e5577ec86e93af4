#include "widgets/panels/findings/findings_panel.h"

#include "core/base/error.h"
#include "core/engine/world/world_view.h"
#include "core/model/scenario/scenario.h"
#include "core/model/surfaces/cell_geometry.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/findings/findings_model.h"
#include "widgets/panels/findings/mover_options.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>
#include <QWidgetAction>

namespace sweepscope::ui {
namespace {

constexpr const char* findings_patterns = "Findings (*.json);;All files (*)";

/// A dot for each listed finding of the landblock, and the current one's name and outline.
draw::Overlay findings_overlay(const FindingsModel& model, const audit::Finding* current, LandblockId landblock) {
    draw::Overlay overlay{landblock};
    for (int row = 0; row < model.rowCount(); ++row) {
        const audit::Finding& finding = *model.finding(row);
        if (finding.cell.landblock() != landblock) {
            continue;
        }
        const Color color = severity_color(finding.severity);
        draw::add_dot(overlay, finding.where, color, &finding == current ? 14 : 9);
        if (&finding == current) {
            draw::add_label(overlay, finding.where, std::string(name_of(finding.kind)), color);
            for (const Corners& piece : finding.outline) {
                draw::add_polygon(overlay, piece, {color});
            }
        }
    }
    return overlay;
}

/// The room's floor under `where`; outdoors, the point itself.
Vec3 floor_point(const World& world, CellId cell, const Vec3& where) {
    WorldView view(world);
    const EnvCell* room = view.env_cell(cell);
    return {where.x, where.y, room ? floor_under(*room, where) : where.z};
}

QString finding_html(const audit::Finding& finding) {
    const QString html = text_html(to_qt(finding.message));
    return !finding.scenario ? html
                             : html + " " + link_html("action:audit.debug", "See it happen") + " · " +
                                   link_html("action:audit.export", "Export");
}

QString unchecked_html(const Coverage& coverage) {
    if (coverage.complete()) {
        return {};
    }
    const std::string text = fmt::format("Not everything was checked ({}): {}{}", coverage.summary(),
                                         coverage.gaps().front().message, coverage.gaps().size() > 1 ? ", …" : "");
    return "<br>" + tinted_html(text_html(to_qt(text)), theme::changed);
}

} // namespace

FindingsPanel::FindingsPanel(Workspace& workspace, Viewport& viewport)
    : workspace_(workspace), viewport_(viewport), model_(new FindingsModel(this)),
      options_(new MoverOptions(workspace)), bar_(panel_toolbar()), table_(new QTreeView), words_(filter_box("Filter")),
      severity_(new QComboBox), only_new_(new QCheckBox("Only new")), summary_(link_label(workspace)) {
    add_audit_actions();
    add_file_actions();
    fill_toolbar();
    set_up_table();
    summary_->setContentsMargins(6, 2, 6, 2);
    QVBoxLayout* layout = panel_layout(this);
    layout->addWidget(bar_);
    layout->addWidget(table_);
    layout->addWidget(summary_);

    connect(model_, &QAbstractItemModel::modelReset, this, &FindingsPanel::refresh);
    connect(&viewport_, &Viewport::focus_changed, this, &FindingsPanel::refresh);
    connect(&workspace.document(), &Document::world_changed, this, &FindingsPanel::forget_other_world);
    connect(&workspace.document(), &Document::reloaded, this, &FindingsPanel::follow_reload);
    connect(&file_watch_, &FileWatch::changed, this, &FindingsPanel::reread_file);
    refresh();
}

audit::AuditSettings FindingsPanel::settings() const {
    audit::AuditSettings chosen = options_->settings();
    const Scenario& scenario = workspace_.document().scenario();
    chosen.rules = scenario.rules;
    chosen.spawns = scenario.spawns;
    chosen.removed_spawns = scenario.removed_spawns;
    return chosen;
}

void FindingsPanel::add_button(QAction* action) {
    bar_->insertAction(buttons_end_, action);
}

void FindingsPanel::add_audit_actions() {
    const MenuGroup tools{workspace_.actions(), Menu::Tools, 50};
    tools
        .add({.id = "audit.landblock",
              .text = "Audit This Landblock",
              .shortcut = "Ctrl+Shift+A",
              .tooltip = "Search the landblock in view for holes, leaks and traps.",
              .icon = "clipboard-check"},
             [this] { start_audit(viewport_.focus().cell.landblock()); })
        ->setIconText("Audit");
    tools
        .add({.id = "audit.world",
              .text = "Audit Every Landblock",
              .shortcut = "Ctrl+H, A",
              .tooltip = "Search the whole world. For the game's own, use sweepscope-cli audit, which can resume.",
              .icon = "globe2"},
             [this] { start_audit(std::nullopt); })
        ->setIconText("Audit All");
    const MenuGroup menu{workspace_.actions(), Menu::Tools, 50, "Findings"};
    menu.add({.id = "audit.debug",
              .text = "Open in Debugger",
              .shortcut = "Ctrl+H, D",
              .tooltip = "Open the scenario that shows the selected finding, at the tick where it goes wrong."},
             [this] { open_current(); });
    menu.add({.id = "audit.export",
              .text = "Export as Fixture…",
              .shortcut = "Ctrl+H, E",
              .tooltip = "Open the selected finding's scenario, and save it as a file that replays with no dats."},
             [this] { open_current([this] { workspace_.follow_link("action:file.export_repro"); }); });
    menu.add({.id = "audit.next",
              .text = "Next Finding",
              .shortcut = "Ctrl+H, N",
              .tooltip = "Go to the next finding in the list."},
             [this] {
                 table_->setCurrentIndex(
                     model_->index((table_->currentIndex().row() + 1) % std::max(model_->rowCount(), 1), 0));
             });
}

void FindingsPanel::add_file_actions() {
    const MenuGroup menu{workspace_.actions(), Menu::Tools, 50, "Findings"};
    menu.add({.id = "audit.save",
              .text = "Save Findings…",
              .shortcut = "Ctrl+H, S",
              .tooltip = "Save every finding as JSON, to open again or to use as a baseline.",
              .icon = "save"},
             [this] { choose_and_save(); });
    menu.add({.id = "audit.open",
              .text = "Open Findings…",
              .shortcut = "Ctrl+H, O",
              .tooltip = "List the findings of a file that the window or sweepscope-cli audit saved."},
             [this] { choose_and_load(LoadAs::Findings); });
    menu.add({.id = "audit.baseline",
              .text = "Compare with Baseline…",
              .shortcut = "Ctrl+H, B",
              .tooltip = "Mark the findings that a saved file lacks as new."},
             [this] { choose_and_load(LoadAs::Baseline); });
    menu.add({.id = "audit.clear",
              .text = "Clear Findings",
              .shortcut = "Ctrl+H, C",
              .tooltip = "Empty the list, and drop the baseline."},
             [this] {
                 only_new_slot_->setVisible(false);
                 model_->set_baseline(std::nullopt);
                 show_findings({}, {});
             });
    workspace_.add_opener({.name = "Findings",
                           .patterns = "*.json",
                           .order = 5, // they hold scenarios, and could be taken for one
                           .recognises = [](const FileSample& file) { return audit::looks_like_findings(file.bytes); },
                           .open = [this](const std::filesystem::path& path) { load(path, LoadAs::Findings); }});
}

void FindingsPanel::fill_toolbar() {
    const Actions& actions = workspace_.actions();
    bar_->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    bar_->addAction(actions.find("audit.landblock"));
    bar_->addAction(actions.find("audit.world"));

    auto* mover = new QMenu(this);
    auto* form = new QWidgetAction(mover);
    form->setDefaultWidget(options_);
    mover->addAction(form);
    buttons_end_ = bar_->addWidget(menu_button("Mover", "Choose who walks the level, and how.", mover));

    auto* files = new QMenu(this);
    for (const char* id : {"audit.save", "audit.open", "audit.baseline", "audit.clear"}) {
        files->addAction(actions.find(id));
    }
    bar_->addWidget(menu_button("File", "Save or open findings, or compare them with a baseline.", files));
    bar_->addSeparator();

    severity_->addItems({"Errors", "Errors and warnings", "Everything"});
    severity_->setCurrentIndex(static_cast<int>(audit::Severity::Note));
    bar_->addWidget(severity_);
    only_new_slot_ = bar_->addWidget(only_new_);
    only_new_slot_->setVisible(false);
    words_->setObjectName("findings.filter");
    bar_->addWidget(words_);
    connect(severity_, &QComboBox::currentIndexChanged, this, &FindingsPanel::apply_filter);
    connect(only_new_, &QCheckBox::toggled, this, &FindingsPanel::apply_filter);
    connect(words_, &QLineEdit::textChanged, this, &FindingsPanel::apply_filter);
}

void FindingsPanel::set_up_table() {
    table_->setModel(model_);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->sortByColumn(FindingsModel::SeverityColumn, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    table_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table_->header()->setSectionResizeMode(FindingsModel::MessageColumn, QHeaderView::Stretch);
    table_->header()->setResizeContentsPrecision(50);
    enable_copying(table_);
    enable_links(table_, workspace_);
    table_->addAction(workspace_.actions().find("audit.debug"));
    table_->addAction(workspace_.actions().find("audit.export"));
    hint_ = show_hint_when_empty(table_, {});
    connect(table_->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &FindingsPanel::go_to_current);
    connect(table_, &QTreeView::doubleClicked, this, [this] { workspace_.attempt([this] { open_current(); }); });
}

void FindingsPanel::start_audit(std::optional<LandblockId> landblock) {
    const std::shared_ptr<const OpenedWorld> world = workspace_.document().opened_world();
    if (!world) {
        fail("There is nothing to audit until dats or a scenario are open.");
    }
    const QString subject = landblock ? to_qt(fmt::format("Landblock {}", *landblock)) : "Every landblock";
    workspace_.panels().reveal("findings");
    workspace_.jobs().start(
        {.title = "Auditing", .key = "audit", .owner = this, .gave_up = [this] { refresh(); }},
        [world, landblock, chosen = settings()](Progress& progress) {
            const auto landblocks = landblock ? std::vector{*landblock} : world->world->landblock_ids();
            audit::Findings findings = audit::audit_landblocks(*world, landblocks, chosen, &progress);
            Coverage coverage = audit::coverage_of(*world, landblocks, chosen, findings);
            return std::pair(std::move(findings), std::move(coverage));
        },
        [this, subject, landblock, source = world->source](std::pair<audit::Findings, Coverage> found) {
            show_findings(std::move(found.first), subject, std::move(found.second));
            audited_ = source;
            audited_landblock_ = landblock;
        });
    refresh();
}

void FindingsPanel::show_findings(audit::Findings findings, const QString& of_what, Coverage coverage) {
    coverage_ = std::move(coverage);
    subject_ = of_what;
    audited_.reset();
    file_.clear();
    file_watch_.stop();
    model_->set_findings(std::move(findings));
}

/// Another scene on the same dats leaves most findings true, and each scenario still names its own.
void FindingsPanel::forget_other_world() {
    const WorldSource& now = workspace_.document().opened_world()->source;
    if (audited_ &&
        (now.dats != audited_->dats || now.dumps != audited_->dumps || now.use_dats != audited_->use_dats)) {
        show_findings({}, {});
    }
}

/// A landblock takes seconds to audit again. The whole world takes too long to start on unasked.
void FindingsPanel::follow_reload() {
    constexpr const char* outdated = ", before the world was reloaded";
    if (!audited_) {
        reread_file();
        return;
    }
    subject_ = subject_.remove(outdated) + outdated;
    refresh();
    if (audited_landblock_ && workspace_.panels().is_in_front("findings")) {
        workspace_.attempt([this] { start_audit(audited_landblock_); });
    }
}

void FindingsPanel::apply_filter() {
    model_->set_filter(
        {static_cast<audit::Severity>(severity_->currentIndex()), words_->text(), only_new_->isChecked()});
}

void FindingsPanel::refresh() {
    const audit::Finding* finding = current();
    const Actions& actions = workspace_.actions();
    actions.find("audit.debug")->setEnabled(finding != nullptr && finding->scenario != nullptr);
    actions.find("audit.export")->setEnabled(finding != nullptr && finding->scenario != nullptr);
    actions.find("audit.next")->setEnabled(model_->rowCount() > 0);
    actions.find("audit.save")->setEnabled(!subject_.isEmpty());

    workspace_.panels().set_empty("findings", subject_.isEmpty() && !workspace_.jobs().is_running("audit"));
    table_->setHeaderHidden(subject_.isEmpty());
    summary_->setVisible(!subject_.isEmpty());
    summary_->setText((finding ? finding_html(*finding) : text_html(subject_ + ": " + model_->summary() + ".")) +
                      unchecked_html(coverage_));
    if (workspace_.jobs().is_running("audit")) {
        hint_->setText("Auditing. The status bar shows how far it has got, and can cancel it.");
    } else if (subject_.isEmpty()) {
        hint_->setText(
            "Audit walks a mover all over the landblock in view, and lists its holes, leaks and traps here.");
    } else {
        const char* none = coverage_.complete() ? "Nothing was found." : "Nothing was found in what could be checked.";
        hint_->setText(model_->findings().empty() ? none : "The filter hides every finding.");
    }
    viewport_.set_overlay("audit.findings", findings_overlay(*model_, finding, viewport_.focus().cell.landblock()));
}

const audit::Finding* FindingsPanel::current() const {
    return model_->finding(table_->currentIndex().row());
}

void FindingsPanel::go_to_current() {
    const audit::Finding* finding = current();
    if (const auto world = workspace_.document().world(); finding && world) {
        workspace_.jobs().start(
            {.key = "audit.go_to", .owner = this, .lasts = Lasts::Document},
            [world, cell = finding->cell, where = finding->where](Progress&) {
                return floor_point(*world, cell, where);
            },
            [this, cell = finding->cell, element = finding->element](const Vec3& floor) {
                workspace_.document().select(element);
                viewport_.go_to({cell, floor});
            });
    }
    refresh();
}

void FindingsPanel::open_current(const std::function<void()>& then) {
    if (!current() || !current()->scenario) {
        workspace_.notify("This finding comes from the data, so it has no scenario.");
        return;
    }
    const Scenario scenario = audit::scenario_of(*current(), workspace_.document().scenario().world);
    if (workspace_.may_discard_document()) {
        const ObjectId actor = scenario.expectations.empty() ? ObjectId{} : scenario.expectations.front().actor;
        workspace_.panels().reveal("why");
        workspace_.document().open(scenario,
                                   {.cursor = Cursor{scenario.ticks, actor}, .keep_layout = true, .then = then});
    }
}

void FindingsPanel::load(const std::filesystem::path& path, LoadAs use) {
    workspace_.jobs().start(
        {.title = "Reading findings",
         .key = use == LoadAs::Baseline ? "audit.baseline" : "audit",
         .owner = this,
         .lasts = Lasts::Window},
        [path](Progress& /*progress*/) { return audit::load_findings(path); },
        [this, use, path, stamp = stamp_of({path})](audit::Findings findings) {
            if (use != LoadAs::Reread) {
                workspace_.panels().ask_for(Layout::Level);
                workspace_.panels().reveal("findings");
            }
            if (use == LoadAs::Baseline) {
                only_new_slot_->setVisible(true);
                model_->set_baseline(std::move(findings));
                return;
            }
            show_findings(std::move(findings), path_to_qt(path.filename()));
            file_ = path;
            file_watch_.watch({path}, stamp);
        });
}

void FindingsPanel::reread_file() {
    if (!file_.empty() && !workspace_.jobs().is_running("audit")) {
        load(file_, LoadAs::Reread);
    }
}

void FindingsPanel::choose_and_load(LoadAs use) {
    const QString path = QFileDialog::getOpenFileName(
        &workspace_.window(), use == LoadAs::Baseline ? "Compare with Baseline" : "Open Findings", {},
        findings_patterns);
    if (!path.isEmpty()) {
        load(path_from_qt(path), use);
    }
}

void FindingsPanel::choose_and_save() {
    const QString path = choose_save_file(workspace_.window(), "Save Findings", "Findings", "findings.json");
    if (!path.isEmpty()) {
        workspace_.jobs().start(
            {.title = "Saving findings", .owner = this, .lasts = Lasts::Always},
            [findings = model_->findings(), file = path_from_qt(path)](Progress& /*progress*/) {
                audit::save_findings(findings, file);
            },
            [this, path] { workspace_.notify("Saved " + path + "."); });
    }
}

} // namespace sweepscope::ui
