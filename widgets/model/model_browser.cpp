#include "widgets/model/model_browser.h"

#include "core/base/error.h"
#include "core/formats/json/scenes.h"
#include "core/tools/draw/highlight.h"
#include "core/tools/draw/mover_shapes.h"
#include "core/tools/inspect/model_search.h"
#include "widgets/model/document.h"
#include "widgets/model/icons.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/shape_preview.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QMainWindow>
#include <QPushButton>
#include <QTreeWidget>

namespace sweepscope::ui {
namespace {

constexpr const char* model_search_job = "models.search";

/// The dats give their Setups no names, so those of spawns and weenies stand in.
std::vector<inspect::ListedModel> models_of_scenes(const OpenedWorld& world) {
    std::vector<inspect::ListedModel> models;
    for (const formats::Scene& scene : *world.scenes) {
        for (const Spawn& spawn : scene.spawns) {
            if (!spawn.name.empty()) {
                models.push_back({spawn.setup, spawn.name});
            }
        }
    }
    return models;
}

draw::Overlay shapes_beside_a_human(const World& world, DatId model) {
    WorldView view(world);
    draw::Overlay overlay;
    draw::add_element(overlay, view, {}, Element::of(ObjectRef::model(model)), {colors::round_shape, 0.12f, 1.25f});
    const float beside = overlay.empty() ? 0 : overlay.bounds().max.x + 0.8f;
    draw::add_mover(overlay, human_mover(), {{}, Frame({beside, 0, 0})}, {colors::wanted.faded(0.5f), 0, 1});
    return overlay;
}

class ModelBrowser : public QDialog {
public:
    ModelBrowser(Workspace& workspace, DatId current)
        : QDialog(&workspace.window()), jobs_(workspace.jobs()), world_(workspace.document().opened_world()),
          chosen_(current) {
        list_->setHeaderLabels({"Model", "Name", "Collides by"});
        list_->setRootIsDecorated(false);
        list_->setUniformRowHeights(true);
        list_->header()->setResizeContentsPrecision(200);
        list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        show_hint_when_empty(list_, "No model matches. Open world SQL to search by the names of weenies.");
        auto* layout = new QGridLayout(this);
        layout->addWidget(words_, 0, 0, 1, 2);
        layout->addWidget(list_, 1, 0);
        layout->addWidget(preview_, 1, 1);
        layout->addWidget(buttons_, 2, 0, 1, 2);
        layout->setColumnStretch(0, 1);
        resize(800, 420);
        connect(words_, &QLineEdit::textChanged, this, &ModelBrowser::search);
        connect(list_, &QTreeWidget::currentItemChanged, this, &ModelBrowser::show_current);
        connect(list_, &QTreeWidget::itemDoubleClicked, this, &ModelBrowser::accept);
        connect(buttons_, &QDialogButtonBox::accepted, this, &ModelBrowser::accept);
        connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
        search();
    }

    DatId chosen() const { return chosen_; }

    /// Return straight after typing means the model that the search is about to find.
    void accept() override {
        accepts_when_found_ = jobs_.is_running(model_search_job);
        if (!accepts_when_found_ && list_->currentItem() != nullptr) {
            QDialog::accept();
        }
    }

private:
    void search() {
        jobs_.start(
            {.key = model_search_job, .owner = this},
            [world = world_, text = words_->text().toStdString()](Progress& progress) {
                return inspect::find_models(*world->world, world->database.get(), models_of_scenes(*world), text,
                                            progress);
            },
            [this](const std::vector<inspect::ListedModel>& models) { show_models(models); });
    }

    void show_models(const std::vector<inspect::ListedModel>& models) {
        const auto same = std::ranges::find(models, chosen_, &inspect::ListedModel::id);
        const QFont fixed = theme::fixed_font();
        QList<QTreeWidgetItem*> rows;
        for (const inspect::ListedModel& model : models) {
            rows << new QTreeWidgetItem(
                QStringList{to_qt(to_string(model.id)), to_qt(abridged(model.name)), to_qt(model.shape)});
            rows.back()->setFont(0, fixed);
        }
        list_->clear();
        list_->addTopLevelItems(rows);
        list_->setCurrentItem(rows.value(same == models.end() ? 0 : same - models.begin()));
        if (accepts_when_found_) {
            accept();
        }
    }

    void show_current(const QTreeWidgetItem* row) {
        preview_->show_shapes({});
        if (row == nullptr) {
            jobs_.cancel("models.preview");
            return;
        }
        chosen_ = {parse_hex(row->text(0).toStdString()).value_or(0)};
        // The list says which are missing or damaged.
        jobs_.start(
            {.key = "models.preview", .owner = this, .failed = [](const QString&) {}},
            [world = world_->world, model = chosen_](Progress&) { return shapes_beside_a_human(*world, model); },
            [this](draw::Overlay shapes) { preview_->show_shapes(std::move(shapes)); });
    }

    Jobs& jobs_;
    std::shared_ptr<const OpenedWorld> world_;
    DatId chosen_;
    bool accepts_when_found_ = false;
    QLineEdit* words_ = filter_box("Search by name, id or shape, such as \"door\" or \"cylsphere\"");
    QTreeWidget* list_ = new QTreeWidget;
    ShapePreview* preview_ = new ShapePreview;
    QDialogButtonBox* buttons_ = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
};

} // namespace

std::optional<DatId> choose_model(Workspace& workspace, const QString& title, DatId current) {
    if (!workspace.document().run()) {
        fail("Open a world first.");
    }
    ModelBrowser browser(workspace, current);
    browser.setWindowTitle(title);
    return browser.exec() == QDialog::Accepted ? std::optional(browser.chosen()) : std::nullopt;
}

void add_model_button(QLineEdit* box) {
    QAction* browse = box->addAction(icon("search"), QLineEdit::TrailingPosition);
    browse->setToolTip("Browse the models");
    // Queued, and with the box held weakly, since its form may be rebuilt while the dialog is open.
    QObject::connect(
        browse, &QAction::triggered, box,
        [box = QPointer(box)] {
            const DatId current{parse_hex(box->text().toStdString()).value_or(0)};
            if (const auto model = choose_model(Workspace::of(*box), "Choose a Model", current); model && box) {
                box->setText(to_qt(to_string(*model)));
                box->setModified(true);
                emit box->editingFinished();
            }
        },
        Qt::QueuedConnection);
}

} // namespace sweepscope::ui
