// The Spawns panel lists the world SQL's instances in the landblock in view, checked as the scenario has edited them.
// Those that are not placed get a marker there, and the selected one a line from its stated to its placed position.
#include "core/formats/content/spawn_checks.h"
#include "core/model/scenario/spawn_edits.h"
#include "core/model/scenario/world_source.h"
#include "core/tools/draw/shapes.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/field_tree.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/go_to.h"
#include "widgets/panels/level/install.h"
#include "widgets/panels/level/spawn_faults_box.h"
#include "widgets/viewport/viewport.h"

#include <QLineEdit>
#include <QToolBar>
#include <QVBoxLayout>
#include <QWidget>

namespace sweepscope::ui {
namespace {

using formats::ServerSpawn;

constexpr const char* no_sql_hint = "Doors, chests and creatures are not in the dats. Open a file of ACE's world SQL, "
                                    "or a checkout of its world repositories, to see them.";

inspect::Field spawn_row(const ServerSpawn& spawn) {
    inspect::Field row = inspect::id_field(spawn.stated.name, spawn.instance.guid);
    row.warning = !spawn.placement.faults.empty();
    row.children = {{"Wcid", std::to_string(spawn.instance.wcid), row.link}};
    for (const ObjectId child : spawn.children) {
        row.children.push_back(inspect::id_field("Links to", child));
    }
    return row;
}

struct CheckedLandblock {
    std::vector<ServerSpawn> spawns;
    Coverage coverage;
};

QString faults_text(const std::vector<ServerSpawn>& spawns) {
    const auto faulty =
        std::ranges::count_if(spawns, [](const ServerSpawn& spawn) { return !spawn.placement.faults.empty(); });
    return faulty == 0 ? QString()
                       : to_qt(fmt::format("{} of {} here {} faults. Click one to see and mend it.", faulty,
                                           counted(spawns.size(), "spawn"), faulty == 1 ? "has" : "have"));
}

QString unread_text(const Coverage& coverage) {
    return coverage.complete()
               ? QString()
               : to_qt(fmt::format("{}. {}", capitalised(coverage.summary()), coverage.gaps().front().message));
}

void add_spawn_marker(draw::Overlay& overlay, const ServerSpawn& spawn, bool is_selected) {
    const Vec3 stated = spawn.stated.position.origin_in(overlay.landblock);
    const std::optional<Position>& placed = spawn.placement.placed;
    if (!placed) {
        const Color usual = spawn.placement.faults.empty() ? colors::wanted : colors::problem;
        const Color colour = is_selected ? colors::selection : usual;
        draw::add_line(overlay, stated, stated + unit_z, {colour});
        draw::add_sphere(overlay, {stated + unit_z, 0.15f}, {colour, 0.6f, 1});
        draw::add_label(overlay, stated + unit_z * 1.2f, spawn.stated.name, colour);
    } else if (is_selected && formats::noticeably_moved(spawn.stated.position, *placed)) {
        draw::add_dot(overlay, stated, colors::wanted);
        draw::add_label(overlay, stated, "stated", colors::wanted);
        draw::add_arrow(overlay, stated, placed->origin_in(overlay.landblock), {colors::wanted, 2, true});
    }
}

class SpawnsPanel : public QWidget {
public:
    SpawnsPanel(Workspace& workspace, Viewport& viewport, GoTo& go_to)
        : workspace_(workspace), viewport_(viewport), filter_(filter_box("Filter by name, guid or wcid")),
          tree_(new FieldTree(workspace, FieldStyle::List, no_sql_hint)), unread_(plain_label()), count_(plain_label()),
          faults_(new SpawnFaultsBox(workspace)) {
        QToolBar* bar = panel_toolbar();
        bar->addWidget(filter_);
        for (const char* id : {"sql.add", "sql.write"}) {
            bar->addAction(workspace.actions().find(id));
        }
        QVBoxLayout* column = panel_layout(this);
        column->addWidget(bar);
        column->addWidget(unread_);
        column->addWidget(count_);
        column->addWidget(tree_, 1);
        column->addWidget(faults_, 1);
        unread_->setStyleSheet(QString("color: %1; padding: 4px").arg(theme::error.name()));
        unread_->hide();
        count_->setMargin(4);
        count_->hide();

        Document& document = workspace.document();
        connect(&document, &Document::run_changed, this, &SpawnsPanel::load_if_edited);
        connect(&document, &Document::selection_changed, this, &SpawnsPanel::show_selection);
        connect(&viewport, &Viewport::focus_changed, this, [this] {
            if (viewport_.focus().cell.landblock() != landblock_) {
                load();
            }
        });
        connect(filter_, &QLineEdit::textChanged, this, &SpawnsPanel::show_rows);
        connect(tree_, &FieldTree::picked, this, [this, &document, &go_to](const QModelIndex& row) {
            const Element spawn = tree_->fields().field(row).link;
            document.select(spawn);
            workspace_.attempt([&] { go_to.go(spawn); });
        });
    }

private:
    void load_if_edited() {
        const Run& run = *workspace_.document().run();
        const std::pair edits{run.scenario().spawns, run.scenario().removed_spawns};
        const bool is_other_world = std::exchange(world_, run.opened_world()).lock() != run.opened_world();
        if (std::exchange(edits_, edits) != edits || is_other_world) {
            load();
        }
    }

    void load() {
        const std::shared_ptr<const OpenedWorld> opened = workspace_.document().opened_world();
        landblock_ = viewport_.focus().cell.landblock();
        if (!opened || (!opened->database && spawns_->empty() && unread_->isHidden() &&
                        !workspace_.jobs().is_running("level.spawns"))) {
            return;
        }
        workspace_.jobs().start(
            {.key = "level.spawns", .owner = this},
            [run = workspace_.document().run(), landblock = landblock_](Progress&) {
                const auto edited = edited_database(*run->opened_world(), run->scenario());
                return edited ? CheckedLandblock{formats::checked_spawns(run->world(), *edited, landblock),
                                                 edited->coverage()}
                              : CheckedLandblock{};
            },
            [this, has_sql = opened->database != nullptr](CheckedLandblock checked) {
                spawns_ = std::make_shared<std::vector<ServerSpawn>>(std::move(checked.spawns));
                count_->setText(faults_text(*spawns_));
                count_->setHidden(count_->text().isEmpty());
                unread_->setText(unread_text(checked.coverage));
                unread_->setHidden(checked.coverage.complete());
                tree_->set_hint(
                    has_sql ? to_qt(fmt::format("The world SQL has no such instance in landblock {}.", landblock_))
                            : no_sql_hint);
                show_rows();
                show_selection();
            });
    }

    void show_rows() {
        const std::string wanted = to_lower(filter_->text().trimmed().toStdString());
        inspect::Fields rows;
        for (const ServerSpawn& spawn : *spawns_) {
            if (to_lower(spawn.describe()).find(wanted) != std::string::npos) {
                rows.push_back(spawn_row(spawn));
            }
        }
        std::ranges::stable_partition(rows, &inspect::Field::warning);
        tree_->set_fields(std::move(rows));
    }

    void show_selection() {
        const std::optional<ObjectRef>& selected = workspace_.document().selection().object;
        draw::Overlay overlay{landblock_};
        for (const ServerSpawn& spawn : *spawns_) {
            add_spawn_marker(overlay, spawn, selected && selected->id() == spawn.instance.guid);
        }
        viewport_.set_overlay("level.spawn_markers", std::move(overlay));
        faults_->show_spawn(spawns_, selected ? selected->id() : ObjectId{});
    }

    Workspace& workspace_;
    Viewport& viewport_;
    QLineEdit* filter_;
    FieldTree* tree_;
    QLabel* unread_;
    QLabel* count_;
    SpawnFaultsBox* faults_;
    /// What the list was made from.
    std::weak_ptr<const OpenedWorld> world_;
    std::pair<std::vector<ScenarioSpawn>, std::vector<ObjectId>> edits_;
    LandblockId landblock_;
    SpawnFaultsBox::Spawns spawns_ = std::make_shared<std::vector<formats::ServerSpawn>>();
};

} // namespace

void add_spawns_panel(Workspace& workspace, Viewport& viewport, GoTo& go_to) {
    workspace.panels().add(
        {.id = "spawns",
         .title = "Spawns",
         .area = PanelArea::Left,
         .order = 25,
         .key = 'A',
         .tooltip = "The world SQL's instances in the landblock in view, those with faults first. Click to go to one."},
        new SpawnsPanel(workspace, viewport, go_to));
}

} // namespace sweepscope::ui
