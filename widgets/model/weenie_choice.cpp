#include "widgets/model/weenie_choice.h"

#include "core/formats/content/weenie_spawn.h"
#include "core/model/scenario/anchors.h"
#include "core/model/scenario/edits.h"
#include "core/tools/inspect/content_search.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QListWidget>
#include <QMainWindow>
#include <QPushButton>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

using WeenieList = std::vector<std::shared_ptr<const formats::Weenie>>;

WeenieList search_weenies(const formats::WorldDatabase& database, const std::string& text) {
    constexpr std::size_t most_listed = 200;
    WeenieList weenies;
    for (const formats::Wcid wcid : inspect::find_weenies(database, text)) {
        if (auto weenie = weenies.size() < most_listed ? database.weenie(wcid) : nullptr) {
            weenies.push_back(std::move(weenie));
        }
    }
    return weenies;
}

void list_weenies(QListWidget& list, const WeenieList& weenies) {
    list.clear();
    for (const auto& weenie : weenies) {
        auto* item = new QListWidgetItem(to_qt(fmt::format("{}  {}  ({})", weenie->wcid, printable(weenie->label()),
                                                           formats::weenie_type_name(weenie->type))),
                                         &list);
        item->setData(Qt::UserRole, weenie->wcid);
    }
    list.setCurrentRow(0);
}

} // namespace

std::optional<formats::Wcid> choose_weenie(Workspace& workspace, const QString& title, const QString& verb,
                                           const QString& introduction) {
    QDialog dialog(&workspace.window());
    dialog.setWindowTitle(title);
    dialog.setMinimumWidth(520);
    QLineEdit* search = filter_box("A weenie's name or wcid");
    auto* list = new QListWidget;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QPushButton* choose = buttons->button(QDialogButtonBox::Ok);
    choose->setText(verb);
    choose->setEnabled(false);
    auto* column = new QVBoxLayout(&dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{plain_label(introduction), search, list, buttons}) {
        column->addWidget(part);
    }
    QObject::connect(
        search, &QLineEdit::textChanged, list,
        [&, database = workspace.document().opened_world()->database](const QString& text) {
            workspace.jobs().start(
                {.key = "find_weenies", .owner = list},
                [database, text = text.toStdString()](Progress&) { return search_weenies(*database, text); },
                [list](const WeenieList& weenies) { list_weenies(*list, weenies); });
        });
    QObject::connect(list, &QListWidget::currentRowChanged, choose,
                     [choose](int row) { choose->setEnabled(row >= 0); });
    QObject::connect(list, &QListWidget::itemDoubleClicked, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    if (dialog.exec() != QDialog::Accepted || list->currentItem() == nullptr) {
        return std::nullopt;
    }
    return list->currentItem()->data(Qt::UserRole).toUInt();
}

std::optional<Spawn> selected_spawn_or_weenie(Workspace& workspace, const Position& position) {
    const Document& document = workspace.document();
    const std::optional<ObjectRef>& ref = document.selection().object;
    const ScenarioSpawn* selected = ref ? stated_spawn(document.scenario(), *document.run(), ref->id()) : nullptr;
    if (selected != nullptr && selected->setup) {
        return *selected;
    }
    const auto database = document.run() ? document.opened_world()->database : nullptr;
    if (selected != nullptr || !database) {
        fail("Select a spawn that has a model first.");
    }
    const auto wcid = choose_weenie(workspace, "Start from a Weenie", "Choose",
                                    "No spawn is selected, so choose the weenie whose Setup, scale and flags to use.");
    if (!wcid) {
        return std::nullopt;
    }
    const ObjectId id = fresh_id(document.scenario(), *document.run(), IdRange::Object);
    Spawn spawn = formats::make_spawn({id, *wcid, position.cell, position.frame.origin}, database->weenie(*wcid).get());
    if (!spawn.setup) {
        fail("Weenie {} has no Setup.", *wcid);
    }
    return spawn;
}

} // namespace sweepscope::ui
