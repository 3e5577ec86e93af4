#include "widgets/panels/export/export_dialog.h"

#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/recorded_side.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/export/bug_report_copy.h"
#include "widgets/panels/export/message_log.h"
#include "widgets/viewport/viewport.h"

#include <QDesktopServices>
#include <QDialogButtonBox>
#include <QMainWindow>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

constexpr const char* export_job = "export";

QString export_advice(const Run& run, ExportScope scope) {
    QString checking = "An export is read back and checked before it is saved. What was checked appears here.";
    if (scope != ExportScope::Ticks) {
        return checking;
    }
    if (run.tracks().empty()) {
        return "A repro needs a mover or a probe, and this scenario has none. Its geometry can be exported as a mesh.";
    }
    return "A test expects what this run does. Exported under retail's rules, it passes here, and fails in an engine "
           "that has the bug. " +
           checking;
}

} // namespace

ExportDialog::ExportDialog(Workspace& workspace, const Viewport& viewport, ExportScope scope)
    : QDialog(&workspace.window()), workspace_(workspace), viewport_(viewport),
      form_(new ExportForm(workspace.document(), viewport.focus().cell.landblock(), scope)), log_(new MessageLog),
      busy_(new QProgressBar) {
    setObjectName("export");
    setWindowTitle(scope == ExportScope::Ticks ? "Export Repro" : "Export Mesh");
    setAttribute(Qt::WA_DeleteOnClose);
    log_->setPlaceholderText(export_advice(*workspace.document().run(), scope));
    busy_->setRange(0, 0);
    busy_->setFixedHeight(6);
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(form_);
    layout->addWidget(log_, 1);
    layout->addWidget(busy_);
    layout->addWidget(plain_label(to_qt(repro::game_data_notice)));
    layout->addWidget(make_buttons());
    connect(form_, &ExportForm::changed, this, [this] {
        log_->clear();
        set_phase(Phase::Choosing);
    });
    set_phase(Phase::Choosing);
    resize(680, 420);
}

void ExportDialog::reject() {
    if (phase_ == Phase::Working) {
        workspace_.jobs().cancel(export_job);
    } else {
        QDialog::reject();
    }
}

QWidget* ExportDialog::make_buttons() {
    auto* buttons = new QDialogButtonBox;
    export_ = buttons->addButton("&Export", QDialogButtonBox::AcceptRole);
    close_ = buttons->addButton("Close", QDialogButtonBox::RejectRole);
    open_ = buttons->addButton("&Open", QDialogButtonBox::ActionRole);
    report_ = buttons->addButton("&Copy as Bug Report", QDialogButtonBox::ActionRole);
    connect(export_, &QPushButton::clicked, this, &ExportDialog::start);
    connect(close_, &QPushButton::clicked, this, &ExportDialog::reject);
    connect(open_, &QPushButton::clicked, this, &ExportDialog::open_result);
    connect(report_, &QPushButton::clicked, this, &ExportDialog::copy_report);
    return buttons;
}

void ExportDialog::set_phase(Phase phase) {
    phase_ = phase;
    const bool is_fixture = form_->format() == repro::Format::Fixture;
    form_->setEnabled(phase != Phase::Working);
    busy_->setVisible(phase == Phase::Working);
    export_->setEnabled(phase == Phase::Choosing);
    open_->setText(is_fixture ? "&Open Fixture" : "&Open Folder");
    open_->setVisible(phase == Phase::Done);
    report_->setVisible(phase == Phase::Done && is_fixture);
    close_->setText(phase == Phase::Done ? "Close" : "Cancel");
    (phase == Phase::Choosing ? export_ : close_)->setDefault(true);
}

void ExportDialog::start() {
    repro::Cut cut = form_->cut();
    if (const auto& side = workspace_.recorded(); side && cut.minimise) {
        cut.other_answer = side->answer;
    }
    std::function<repro::Export(Progress&)> work = [run = workspace_.document().run(), cut, format = form_->format(),
                                                    target = form_->target()](Progress& progress) {
        return repro::prepare_export(*run, cut, format, target, progress);
    };
    const auto stop = [this](const QString& message, const QColor& colour) {
        log_->show_only(message, colour);
        set_phase(Phase::Choosing);
    };
    log_->show_only("Writing and checking…", theme::dim_text);
    if (const auto refusal =
            failure_of([this] { repro::check_target(form_->format(), form_->target(), workspace_.inputs()); })) {
        stop("Nothing was written. " + *refusal, theme::error);
        return;
    }
    set_phase(Phase::Working);
    workspace_.jobs().start(
        {.title = "Exporting",
         .key = export_job,
         .owner = this,
         .failed = [stop](const QString& cause) { stop("Nothing was written. " + cause, theme::error); },
         .cancelled = [stop] { stop("Cancelled. Nothing was written.", theme::dim_text); }},
        form_->scope() == ExportScope::Ticks ? work : geometry_work(),
        [this](const repro::Export& prepared) { publish(prepared); });
}

std::function<repro::Export(Progress&)> ExportDialog::geometry_work() const {
    const Document& document = workspace_.document();
    const LandblockId in_view = viewport_.focus().cell.landblock();
    std::vector<Element> elements;
    if (form_->scope() == ExportScope::Loaded && viewport_.level()) {
        for (const LandblockId id : viewport_.level()->shown_landblocks()) {
            elements.push_back(Element::of(id));
        }
    } else if (form_->scope() == ExportScope::Selection) {
        const Element& chosen = document.selection();
        elements = {chosen.kind == ElementKind::Record ? Element::of(ObjectRef::model({chosen.index})) : chosen};
    } else {
        elements = {Element::of(in_view)};
    }
    const bool is_lone_model =
        !elements.empty() && elements[0].object && elements[0].object->source == ObjectSource::Model;
    return [run = document.run(), state = document.state(), elements, origin = is_lone_model ? LandblockId{} : in_view,
            format = form_->format(), target = form_->target()](Progress& progress) {
        WorldView view(run->world(), run->scenario().rules);
        return repro::prepare_geometry_export(view, state->objects, elements, origin, format, target, progress);
    };
}

void ExportDialog::publish(const repro::Export& prepared) {
    const auto conflicts = prepared.staging->conflicts(workspace_.inputs());
    if (!conflicts.empty() && !may_replace(conflicts)) {
        log_->show_only("Nothing was written.", theme::dim_text);
        set_phase(Phase::Choosing);
        return;
    }
    prepared.staging->publish(!conflicts.empty());
    form_->remember_folder();
    const QString wrote =
        QString("Wrote %1 (%2).")
            .arg(path_to_qt(form_->target().filename()), to_qt(repro::describe_size(*prepared.staging)));
    log_->show_only(wrote, theme::good);
    log_->add(to_qt(prepared.contents));
    for (const std::string& check : prepared.checks) {
        log_->add("✓ " + to_qt(check));
    }
    log_->add_warnings(prepared.warnings);
    for (const Gap& gap : prepared.coverage.gaps()) {
        log_->add("Missing from it: " + to_qt(gap.message), theme::error);
    }
    workspace_.notify(wrote);
    set_phase(Phase::Done);
}

bool ExportDialog::may_replace(const std::vector<std::filesystem::path>& files) {
    const QString first = path_to_qt(files.front());
    QMessageBox question(QMessageBox::Question, "Replace?",
                         files.size() == 1
                             ? first + " already exists."
                             : first + QString(" and %1 more of its files already exist.").arg(files.size() - 1),
                         QMessageBox::Cancel, this);
    question.setTextFormat(Qt::PlainText);
    const QPushButton* replace = question.addButton("Replace", QMessageBox::DestructiveRole);
    question.setDefaultButton(QMessageBox::Cancel);
    question.exec();
    return question.clickedButton() == replace;
}

void ExportDialog::copy_report() {
    const auto show_failure = [this](const QString& cause) { log_->add(cause, theme::error); };
    const auto failure = failure_of([&] {
        copy_bug_report(workspace_, form_->cut().last, form_->target(), {.owner = this, .failed = show_failure},
                        [this] { log_->add("The bug report is on the clipboard."); });
    });
    if (failure) {
        show_failure(*failure);
    }
}

void ExportDialog::open_result() {
    const std::filesystem::path target = form_->target();
    if (form_->format() == repro::Format::Fixture) {
        Workspace& workspace = workspace_;
        accept();
        workspace.open(target);
    } else {
        QDesktopServices::openUrl(
            QUrl::fromLocalFile(path_to_qt(is_folder(form_->format()) ? target : target.parent_path())));
    }
}

} // namespace sweepscope::ui
