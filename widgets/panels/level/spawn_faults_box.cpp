#include "widgets/panels/level/spawn_faults_box.h"

#include "core/model/scenario/anchors.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/world_sql.h"

#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QVBoxLayout>

namespace sweepscope::ui {

SpawnFaultsBox::SpawnFaultsBox(Workspace& workspace) : workspace_(workspace) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
}

void SpawnFaultsBox::show_spawn(const Spawns& spawns, ObjectId guid) {
    workspace_.jobs().cancel("level.spawn_fixes");
    if (QWidget* old = takeWidget()) {
        old->deleteLater(); // one of its buttons may be what led here
    }
    auto* page = new QWidget;
    column_ = new QVBoxLayout(page);
    column_->setContentsMargins(6, 6, 6, 6);
    column_->setAlignment(Qt::AlignTop);
    const formats::ServerSpawn* standing = nullptr;
    for (const formats::ServerSpawn& spawn : *spawns) {
        if (spawn.instance.guid != guid) {
            continue;
        }
        standing = spawn.is_refused ? standing : &spawn;
        for (const formats::SpawnFault& fault : spawn.placement.faults) {
            add_fault(spawn, fault);
        }
    }
    setWidget(page);
    setVisible(column_->count() > 0);
    if (standing != nullptr && !standing->placement.faults.empty()) {
        workspace_.jobs().start(
            {.key = "level.spawn_fixes", .owner = page},
            [world = workspace_.document().world(), spawns, standing](Progress&) {
                return formats::find_fixes(*world, *standing, *spawns);
            },
            [this, guid](const std::vector<formats::SpawnFix>& fixes) {
                std::ranges::for_each(fixes.rbegin(), fixes.rend(),
                                      [&](const formats::SpawnFix& fix) { add_fix(guid, fix); });
            });
    }
}

void SpawnFaultsBox::add_fault(const formats::ServerSpawn& spawn, const formats::SpawnFault& fault) {
    const QString row = to_qt(fault.source.value_or(spawn.instance.source).describe_briefly());
    column_->addWidget(link_label(workspace_, tinted_html(fault.is_error ? "Error: " : "Warning: ",
                                                          fault.is_error ? theme::error : theme::changed) +
                                                  text_html_with_links(to_qt("it " + fault.message + ". ")) +
                                                  dim_html(text_html(row))));
    const Spawn subject = fault.other.value_or(spawn.stated);
    const auto first_of_place = std::ranges::find_if(spawn.placement.faults, &formats::SpawnFault::is_misplacement);
    auto* why = new QPushButton("Why?");
    column_->addWidget(why, 0, Qt::AlignLeft);
    if (fault.is_misplacement() && subject.setup && (fault.other || &fault == &*first_of_place)) {
        why->setToolTip("Place it there with a probe, and say what it meets.");
        connect(why, &QPushButton::clicked, this, [this, subject] {
            workspace_.attempt([&] { explain_placement(workspace_, subject, subject.position); });
        });
        return;
    }
    QLabel* advice = plain_label(to_qt(formats::advice_on(fault.kind)));
    column_->addWidget(advice);
    advice->hide();
    why->setToolTip("Say why this matters, and what mends it.");
    connect(why, &QPushButton::clicked, advice, [why, advice] {
        advice->show();
        why->hide();
    });
}

void SpawnFaultsBox::add_fix(ObjectId guid, const formats::SpawnFix& fix) {
    auto* button = new QPushButton(to_qt(fix.label));
    button->setToolTip(text_html(to_qt(fix.sql.empty() ? "Put it at " + to_string(fix.position) : fix.sql)));
    connect(button, &QPushButton::clicked, this, [this, guid, position = fix.position, sql = fix.sql] {
        if (!sql.empty()) {
            QApplication::clipboard()->setText(to_qt(sql));
            workspace_.notify("Copied the SQL. Add it to the end of the row's file, or to a patch.");
            return;
        }
        Document& document = workspace_.document();
        workspace_.attempt([&] {
            document.edit("Fix Spawn",
                          [&](Scenario& scenario) { move_anchor(scenario, *document.run(), {guid}, position); });
        });
    });
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed); // or a narrow panel would cut the faults short
    column_->insertWidget(0, button);
}

} // namespace sweepscope::ui
