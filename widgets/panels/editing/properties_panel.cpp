// The Properties panel edits the Editor's item with typed values.
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/field_form.h"
#include "widgets/panels/editing/install.h"
#include "widgets/panels/editing/item_fields.h"

#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

class PropertiesPanel : public QWidget {
public:
    PropertiesPanel(Workspace& workspace, Editor& editor)
        : document_(workspace.document()), editor_(editor),
          form_(new FieldForm([this](const QString& name, const QString& value) { enter(name, value); })),
          hint_(hint_label("Select a mover, a probe or a spawn to edit it here.")), complaint_(plain_label()) {
        complaint_->setObjectName("complaint");
        complaint_->setStyleSheet(QString("QLabel { color: %1; padding: 3px; }").arg(theme::error.name()));
        complaint_->hide();
        QVBoxLayout* layout = panel_layout(this);
        layout->addWidget(hint_, 1);
        layout->addWidget(form_, 1);
        layout->addWidget(complaint_);

        refresh_ = workspace.panels().when_in_front("properties", [this] { show_item(); });
        connect(&document_, &Document::scenario_changed, this, refresh_);
        connect(&document_, &Document::run_changed, this, refresh_);
        connect(&editor, &Editor::item_changed, this, refresh_);
        connect(&editor, &Editor::item_changed, complaint_, &QWidget::hide);
    }

private:
    void show_item() {
        // The entries refer to a scenario that can be written to, though these are only read.
        Scenario copy = document_.scenario();
        const FormEntries fields =
            document_.run() ? item_fields(copy, editor_.item(), {*document_.run(), *document_.view()}) : FormEntries{};
        if (std::exchange(shown_, editor_.item()) != editor_.item()) {
            form_->show_fields({});
        }
        form_->show_fields(fields);
        form_->setVisible(!fields.empty());
        hint_->setVisible(fields.empty());
    }

    void enter(const QString& name, const QString& value) {
        ScenarioItem item = shown_;
        const std::optional<QString> failure = failure_of([&] {
            document_.edit("Set " + name, [&](Scenario& scenario) {
                item = set_field(scenario, shown_, name, value, {*document_.run(), *document_.view()});
            });
        });
        if (item != shown_) {
            editor_.choose(item);
        }
        complaint_->setText(name + ": " + failure.value_or(QString()));
        complaint_->setVisible(failure.has_value());
        refresh_();
    }

    Document& document_;
    Editor& editor_;
    FieldForm* form_;
    QLabel* hint_;
    QLabel* complaint_;
    std::function<void()> refresh_;
    /// What the form's editors belong to. Typing that ends with a click elsewhere still goes to it.
    ScenarioItem shown_;
};

} // namespace

void add_properties_panel(Workspace& workspace, Editor& editor) {
    workspace.panels().add({.id = "properties",
                            .title = "Properties",
                            .area = PanelArea::LeftLower,
                            .order = 10,
                            .key = 'P',
                            .tooltip = "Typed values for the selected mover, probe, spawn, input or expectation."},
                           new PropertiesPanel(workspace, editor));
}

} // namespace sweepscope::ui
