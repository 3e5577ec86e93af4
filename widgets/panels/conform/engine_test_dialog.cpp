// The dialog that asks for an engine's command, tests that engine, and opens its answers as a capture.
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/engine/world/land_defs.h"
#include "core/formats/report/report_file.h"
#include "core/tools/conform/case_file.h"
#include "core/tools/conform/conformance_report.h"
#include "core/tools/conform/generator.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/save_dialog.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/conform/install.h"

#include <QComboBox>
#include <QDesktopServices>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QMainWindow>
#include <QPlainTextEdit>
#include <QProcess>
#include <QProgressBar>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardPaths>

namespace sweepscope::ui {
namespace {

constexpr const char* test_job = "conform.test";
constexpr const char* test_title = "Testing the engine";
constexpr const char* command_setting = "conform/command";

struct EngineTest {
    WorldSource world;
    conform::CaseRecipe recipe;
    conform::EngineOptions engine;
    std::filesystem::path capture;
    /// May be empty.
    std::filesystem::path report;
};

// Returns the verdict.
std::string run_engine_test(const EngineTest& test, Progress& progress, const conform::StageListener& begins) {
    begins("Making cases");
    const auto world = open_world(test.world, nullptr, &progress);
    std::vector<conform::Case> cases = conform::generate(world, test.recipe, progress).cases;
    const conform::Conformance run = conform::test_engine(test.engine, std::move(cases), world, {}, progress, begins);
    begins("Saving the result");
    RequestRunner runner(world, {});
    const formats::Report report = conform::conformance_report(run, test.engine, runner);
    if (!test.report.empty()) {
        formats::write_report(report, test.report);
    }
    write_file_atomically(test.capture, conform::capture_text(run.cases, run.replies, runner));
    return report.summary.front();
}

// No other engine can load a scenario's own records, so a fixture leaves the demo world. All scenes are used.
WorldSource testable_part(WorldSource open) {
    if (!std::exchange(open.use_dats, true)) {
        open.dats = open.dumps = open.scenes = std::filesystem::path();
    }
    open.records = {};
    open.scene.clear();
    return open;
}

QString world_text(const WorldSource& world) {
    QString text = world.dats.empty() ? "The demo world" : path_to_qt(world.dats);
    if (!world.dumps.empty()) {
        text = "The dumps of " + path_to_qt(world.dumps) + (world.dats.empty() ? "" : ", and " + text);
    }
    text += world.sql.empty() ? "" : ", with the server's spawns";
    return world.dats.empty() ? text + ". Open your own dats to test on those." : text;
}

QHBoxLayout* with_button(QLineEdit* line, const QString& text, const std::function<void()>& clicked) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, line, clicked);
    auto* row = new QHBoxLayout;
    row->addWidget(line);
    row->addWidget(button);
    return row;
}

/// The command is the one that the user last typed here. No file that was opened can supply it.
class EngineTestDialog : public QDialog {
public:
    EngineTestDialog(Workspace& workspace, std::filesystem::path capture)
        : QDialog(&workspace.window()), workspace_(workspace), capture_(std::move(capture)),
          world_(testable_part(workspace.document().scenario().world)) {
        setObjectName("engine_test");
        setWindowTitle("Test an Engine");
        setAttribute(Qt::WA_DeleteOnClose);
        set_up_fields();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        run_ = buttons->addButton("&Run", QDialogButtonBox::AcceptRole);
        run_->setDefault(true);
        problem_->setObjectName("problem");
        problem_->setReadOnly(true);

        auto* column = new QVBoxLayout(this);
        column->setSizeConstraint(QLayout::SetFixedSize);
        column->addWidget(
            plain_label("Sweepscope makes sweeps, sends them to your engine, and shows where its answers "
                        "differ from retail's. The engine is any program that answers query lines; the "
                        "manual's page on testing another engine has one to fill in for C#, Rust and C++."));
        for (QWidget* part : std::initializer_list<QWidget*>{make_form(), problem_, stage_label_, bar_, buttons}) {
            column->addWidget(part);
        }
        connect(buttons, &QDialogButtonBox::accepted, this, [this] { show_state(failure_of([this] { start(); })); });
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(&ticker_, &QTimer::timeout, this, &EngineTestDialog::show_progress);
        show_state({});
    }

    /// While a test runs, Cancel stops it and leaves the dialog open.
    void reject() override {
        workspace_.jobs().is_running(test_job) ? workspace_.jobs().cancel(test_job) : QDialog::reject();
    }

private:
    void set_up_fields() {
        command_->setObjectName("command");
        command_->setText(QSettings().value(command_setting).toString());
        command_->setPlaceholderText("dotnet MyAdapter.dll");
        command_->setMinimumWidth(420);
        command_->setToolTip("The program and its arguments. Put quotes round any that has a space. No shell is used.");
        cases_->setObjectName("cases");
        cases_->setRange(1, static_cast<int>(conform::case_limit));
        cases_->setSingleStep(1000);
        cases_->setValue(static_cast<int>(conform::CaseRecipe().cases));
        seed_->setRange(0, INT32_MAX);
        seed_->setValue(1);
        seed_->setToolTip("The same seed gives the same cases.");
        landblocks_->setObjectName("landblocks");
        landblocks_->setPlaceholderText("A few of each sort, or ids such as 0x4040 0x0140");
        asking_->addItems({"Sweeps", "Placements", "Sweeps and placements"});
        timeout_->setRange(1, 3600);
        timeout_->setSuffix(" s");
        timeout_->setValue(static_cast<int>(conform::EngineOptions().timeout.count()));
        timeout_->setToolTip("How long one answer may take. The engine gets three times as long to start.");
        report_->setPlaceholderText("Optional: a .md, .json or .xml file with the table of rules");
    }

    QWidget* make_form() {
        auto* rows = new QFormLayout(form_);
        rows->setContentsMargins(0, 6, 0, 6);
        rows->addRow("Command", with_button(command_, "&Browse…", [this] {
                         const QString path = QFileDialog::getOpenFileName(this, "Choose the Engine");
                         if (!path.isEmpty()) {
                             command_->setText('"' + QDir::toNativeSeparators(path) + '"');
                         }
                     }));
        rows->addRow("World", plain_label(world_text(world_)));
        rows->addRow("&Landblocks", landblocks_);
        rows->addRow("It &answers", asking_);
        rows->addRow("Ca&ses", cases_);
        rows->addRow("See&d", seed_);
        rows->addRow("&Timeout", timeout_);
        rows->addRow("Report", with_button(report_, "C&hoose…", [this] {
                         report_->setText(choose_save_file(*this, "Save the Report", "Reports", "engine-report.md"));
                     }));
        report_->setReadOnly(true);
        rows->insertRow(1, "", make_ways_to_begin());
        return form_;
    }

    QLabel* make_ways_to_begin() {
        auto* label = new QLabel(
            R"(No engine yet? <a href="try">Try one with a known bug</a>, or <a href="adapters">start from an adapter</a>.)");
        label->setObjectName("ways_to_begin");
        label->setTextInteractionFlags(Qt::LinksAccessibleByMouse | Qt::LinksAccessibleByKeyboard);
        connect(label, &QLabel::linkActivated, this, [this](const QString& link) {
            const QString adapters = path_to_qt(examples_directory().parent_path() / "adapters");
            if (link == "try") {
                practise();
            } else if (!QDesktopServices::openUrl(QUrl::fromLocalFile(adapters))) {
                show_state("The adapters are in " + QDir::toNativeSeparators(adapters) + ".");
            }
        });
        return label;
    }

    /// Sweepscope's own command line plays the engine.
    void practise() {
        constexpr int enough_cases = 500;
        const auto quoted = [](const std::filesystem::path& path) {
            return '"' + QDir::toNativeSeparators(path_to_qt(path)) + '"';
        };
        const QString program =
            QStandardPaths::findExecutable("sweepscope-cli", {path_to_qt(executable_path().parent_path())});
        command_->setText(quoted(program.isEmpty() ? "sweepscope-cli" : path_from_qt(program)) +
                          " query sweep --deviation viewer-step-clip");
        cases_->setValue(enough_cases);
    }

    EngineTest chosen_test() const {
        EngineTest test{.world = world_, .capture = capture_, .report = path_from_qt(report_->text())};
        for (const QString& word : QProcess::splitCommand(command_->text())) {
            test.engine.command.push_back(word.toStdString());
        }
        if (test.engine.command.empty()) {
            fail("Give the command that starts your engine.");
        }
        test.engine.timeout = conform::Seconds(timeout_->value());
        test.recipe = {.cases = static_cast<std::size_t>(cases_->value()),
                       .seed = static_cast<std::uint64_t>(seed_->value()),
                       .asking = static_cast<conform::Asking>(asking_->currentIndex())};
        for (const QString& word : landblocks_->text().replace(',', ' ').split(' ', Qt::SkipEmptyParts)) {
            const auto id = parse_landblock(word.toStdString());
            if (!id) {
                fail("A landblock is an id such as 0x4040, not {}.", excerpt(word.toStdString()));
            }
            test.recipe.landblocks.push_back(*id);
        }
        if (!test.report.empty()) {
            formats::report_format_of(test.report);
        }
        return test;
    }

    void start() {
        const EngineTest test = chosen_test();
        QSettings().setValue(command_setting, command_->text());
        workspace_.jobs().start(
            {.title = test_title,
             .key = test_job,
             .owner = this,
             .failed = [this](const QString& cause) { show_state(cause); },
             .cancelled = [this] { show_state({}); }},
            [test, stage = stage_](Progress& progress) {
                return run_engine_test(test, progress, [&stage](const char* name) { *stage = name; });
            },
            [this, capture = test.capture](const std::string& verdict) {
                Workspace& workspace = workspace_;
                accept();
                workspace.open(capture);
                workspace.notify(to_qt(verdict));
            });
    }

    void show_state(const std::optional<QString>& problem) {
        const bool running = workspace_.jobs().is_running(test_job);
        form_->setEnabled(!running);
        run_->setEnabled(!running);
        stage_label_->setVisible(running);
        stage_label_->setText("Starting…");
        bar_->setVisible(running);
        bar_->setRange(0, 0);
        problem_->setVisible(problem.has_value());
        problem_->setPlainText(to_qt(capitalised(problem.value_or("").toStdString())));
        running ? ticker_.start(100) : ticker_.stop();
    }

    void show_progress() {
        stage_label_->setText(stage_->load() + QString("…"));
        const std::vector<JobStatus> jobs = workspace_.jobs().shown();
        if (const auto job = std::ranges::find(jobs, QString(test_title), &JobStatus::title); job != jobs.end()) {
            bar_->setRange(0, static_cast<int>(std::min<std::uint64_t>(job->total, INT32_MAX)));
            bar_->setValue(static_cast<int>(std::min(job->done, job->total)));
        }
    }

    Workspace& workspace_;
    std::filesystem::path capture_;
    WorldSource world_;
    QWidget* form_ = new QWidget;
    QLineEdit* command_ = new QLineEdit;
    QLineEdit* landblocks_ = new QLineEdit;
    QComboBox* asking_ = new QComboBox;
    QSpinBox* cases_ = new QSpinBox;
    QSpinBox* seed_ = new QSpinBox;
    QSpinBox* timeout_ = new QSpinBox;
    QLineEdit* report_ = new QLineEdit;
    QPlainTextEdit* problem_ = new QPlainTextEdit;
    /// Written by the job's thread.
    std::shared_ptr<std::atomic<const char*>> stage_ = std::make_shared<std::atomic<const char*>>("Starting");
    QLabel* stage_label_ = new QLabel;
    QProgressBar* bar_ = new QProgressBar;
    QPushButton* run_ = nullptr;
    QTimer ticker_;
};

} // namespace

void install_conform(Workspace& workspace, Viewport& /*viewport*/) {
    const MenuGroup menu{workspace.actions(), Menu::Tools, 30};
    menu.add({.id = "tools.test_engine",
              .text = "Test an Engine…",
              .shortcut = "Ctrl+Shift+T",
              .tooltip = "Run generated sweeps through another engine, and see where it differs from retail."},
             [&workspace, tests = 0]() mutable {
                 // The results go when the window closes, since the same seed makes them again.
                 const auto capture = workspace.temporary_folder() / fmt::format("engine-test-{}.jsonl", ++tests);
                 (new EngineTestDialog(workspace, capture))->open();
             });
}

} // namespace sweepscope::ui
