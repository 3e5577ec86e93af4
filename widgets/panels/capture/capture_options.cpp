#include "widgets/panels/capture/capture_options.h"

#include "core/formats/location/location.h"
#include "core/formats/openac/dump.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>

#include <ranges>

namespace sweepscope::ui {
namespace {

enum ShellChoice : std::uint8_t { AssumedShell, NoShell, FirstModel };

class ReplayOptionsDialog : public QDialog {
public:
    ReplayOptionsDialog(QWidget& parent, const captures::ReplayOptions& options, std::span<const DatId> models)
        : QDialog(&parent), options_(options) {
        setWindowTitle("Replay Options");
        era_->setObjectName("era");
        era_->addItem("The likely one, then the other", "");
        era_->addItem("Early (until July 2026)", "early");
        era_->addItem("Current", "current");
        era_->setCurrentIndex(options.choices.contains("era") ? era_->findData(to_qt(options.choices.at("era"))) : 0);
        tolerance_->setDecimals(5);
        tolerance_->setSingleStep(0.001);
        tolerance_->setValue(options.tolerance);
        fill_shells(models);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::accepted, this, &ReplayOptionsDialog::apply);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        auto* form = new QFormLayout(this);
        form->addRow("Tolerance", tolerance_);
        form->addRow("OpenAC's era", era_);
        form->addRow("Building shell", shell_);
        form->addRow("Shell stands at", place_);
        form->addRow(fault_);
        form->addRow(buttons);
        resize(460, 0);
    }

    const captures::ReplayOptions& options() const { return options_; }

private:
    void fill_shells(std::span<const DatId> models) {
        shell_->setObjectName("shell");
        shell_->addItems({"The dumped GfxObj that fits the cells", "None"});
        for (const DatId id : models) {
            shell_->addItem(to_qt(to_string(id)), id.value);
        }
        shell_->setEnabled(shell_->count() > FirstModel);
        place_->setPlaceholderText("The frame of the dumped cells, or a @teleloc string");
        place_->setEnabled(false);
        connect(shell_, &QComboBox::currentIndexChanged, this,
                [this](int row) { place_->setEnabled(row >= FirstModel); });
        if (const auto& shells = options_.world.stand_ins.shells) {
            shell_->setCurrentIndex(shells->empty() ? NoShell : shell_->findData(shells->front().model.value));
            place_->setText(shells->empty() || !shells->front().position ? ""
                                                                         : to_qt(to_string(*shells->front().position)));
        }
    }

    void read_fields() {
        options_.tolerance = tolerance_->value();
        options_.choices.erase("era");
        if (era_->currentIndex() > 0) {
            options_.choices["era"] = era_->currentData().toString().toStdString();
        }
        auto& shells = options_.world.stand_ins.shells;
        shells.reset();
        if (shell_->currentIndex() >= NoShell) {
            shells.emplace();
        }
        if (shell_->currentIndex() >= FirstModel) {
            shells->push_back({{shell_->currentData().toUInt()}});
            if (!place_->text().trimmed().isEmpty()) {
                shells->back().position = formats::parse_position(place_->text().toStdString());
            }
        }
    }

    void apply() {
        if (const std::optional<QString> failure = failure_of([this] { read_fields(); })) {
            fault_->setText(*failure);
        } else {
            accept();
        }
    }

    captures::ReplayOptions options_;
    QDoubleSpinBox* tolerance_ = decimal_box();
    QComboBox* era_ = new QComboBox;
    QComboBox* shell_ = new QComboBox;
    QLineEdit* place_ = new QLineEdit;
    QLabel* fault_ = plain_label();
};

} // namespace

std::vector<DatId> dumped_models(const WorldSource& world) {
    const formats::Dumps dumps = world.dumps.empty() ? formats::Dumps{} : formats::read_dumps(world.dumps);
    const auto ids = dumps.models | std::views::keys;
    return {ids.begin(), ids.end()};
}

std::optional<captures::ReplayOptions> ask_replay_options(QWidget& parent, const captures::ReplayOptions& options,
                                                          std::span<const DatId> models) {
    ReplayOptionsDialog dialog(parent, options, models);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.options()) : std::nullopt;
}

} // namespace sweepscope::ui
