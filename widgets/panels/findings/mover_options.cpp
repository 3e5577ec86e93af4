#include "widgets/panels/findings/mover_options.h"

#include "core/base/error.h"
#include "widgets/model/model_browser.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/weenie_choice.h"
#include "widgets/model/workspace.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace sweepscope::ui {

MoverOptions::MoverOptions(Workspace& workspace)
    : setup_(new QLineEdit(to_qt(to_string(human_setup)))), scale_(decimal_box()),
      jump_(new QCheckBox("It also jumps")), sweeps_(new QCheckBox("Sweep, as well as checking the data")) {
    setup_->setFont(theme::fixed_font());
    setup_->setToolTip("The Setup whose spheres and step heights the mover has. 0x02000001 is the human.");
    add_model_button(setup_);
    scale_->setRange(audit::AuditSettings::least_scale, audit::AuditSettings::most_scale);
    scale_->setSingleStep(0.1);
    scale_->setValue(1);
    jump_->setToolTip("It jumps as high as it can at whatever stops it. It always drops over edges.");
    sweeps_->setChecked(true);
    auto* copy = new QPushButton("Like a Spawn or a Weenie");
    copy->setToolTip(
        "Take the Setup and the scale of the spawn that is selected, or else of a weenie that you choose.");
    connect(copy, &QPushButton::clicked, this,
            [this, &workspace] { workspace.attempt([&] { copy_spawn(workspace); }); });

    auto* form = new QFormLayout(this);
    form->addRow("Mover's Setup", setup_);
    form->addRow("Scale", scale_);
    form->addRow(copy);
    form->addRow(jump_);
    form->addRow(sweeps_);
}

void MoverOptions::copy_spawn(Workspace& workspace) {
    if (const std::optional<Spawn> spawn = selected_spawn_or_weenie(workspace)) {
        setup_->setText(to_qt(to_string(spawn->setup)));
        scale_->setValue(spawn->scale);
    }
}

void MoverOptions::on_change(QObject* context, const std::function<void()>& changed) const {
    connect(setup_, &QLineEdit::editingFinished, context, changed);
    connect(scale_, &QDoubleSpinBox::valueChanged, context, changed);
    connect(jump_, &QCheckBox::toggled, context, changed);
}

audit::AuditSettings MoverOptions::settings() const {
    const std::string text = setup_->text().toStdString();
    const std::optional<std::uint32_t> setup = parse_hex(text);
    if (!setup) {
        fail("The audit's Setup, {}, is not an id such as {}.", excerpt(text), human_setup);
    }
    return {.setup = {*setup},
            .scale = static_cast<float>(scale_->value()),
            .jump = jump_->isChecked(),
            .sweeps = sweeps_->isChecked()};
}

} // namespace sweepscope::ui
