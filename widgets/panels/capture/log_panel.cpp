#include "widgets/panels/capture/log_panel.h"

#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/capture_table.h"
#include "widgets/panels/capture/recorded_view.h"
#include "widgets/viewport/viewport.h"

#include <QSplitter>
#include <QTreeView>
#include <QVBoxLayout>

namespace sweepscope::ui {

struct CheckedLog {
    captures::Log log;
    std::shared_ptr<const captures::Setting> setting;
    /// One for each entry. The rest of a check is made again when its line is selected.
    std::vector<captures::RecordCheck> verdicts;
};

class LogTable : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const CheckedLog& checked() const { return checked_; }
    void show(CheckedLog checked) {
        beginResetModel();
        checked_ = std::move(checked);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(checked_.verdicts.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : 3; }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        constexpr std::array titles{"Line", "About", "Retail"};
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? titles.at(section) : QVariant();
    }

    QVariant data(const QModelIndex& index, int role) const override {
        constexpr std::array kinds{"a sweep", "the camera", "an object's shapes", "a cell", "a polygon"};
        constexpr std::array verdicts{"matches", "differs", "not checked"};
        const captures::LogEntry& entry = checked_.log.entries.at(index.row());
        const captures::Agreement agreement = checked_.verdicts.at(index.row()).agreement;
        if (role == Qt::ForegroundRole && index.column() == 2) {
            return agreement_colour(agreement);
        }
        const std::array<QVariant, 3> cells{entry.number, kinds.at(entry.line.index()),
                                            verdicts.at(static_cast<std::size_t>(agreement))};
        return role == Qt::DisplayRole ? cells.at(index.column()) : QVariant();
    }

private:
    CheckedLog checked_;
};

namespace {

CheckedLog check_log(captures::Log log, const captures::ReplayOptions& options, const OpenedWorld* open,
                     Progress& progress) {
    if (log.entries.empty()) {
        fail("There is no probe line that can be read{}.",
             log.bad_lines.empty() ? ""
                                   : fmt::format("; line {}: {}", log.bad_lines[0].number, log.bad_lines[0].cause));
    }
    CheckedLog checked{std::move(log),
                       std::make_shared<captures::Setting>(options, std::span<formats::StandInFloor>(), open)};
    progress.start(checked.log.entries.size());
    for (const captures::LogEntry& entry : checked.log.entries) {
        checked.verdicts.push_back({check_log_line(*checked.setting, entry.line).agreement});
        progress.advance();
    }
    return checked;
}

} // namespace

LogPanel::LogPanel(Workspace& workspace, Viewport& viewport, RecordedView& view)
    : workspace_(workspace), viewport_(viewport), view_(view), model_(new LogTable(this)), table_(new QTreeView),
      status_(plain_label()), page_(new SentencePage(workspace)) {
    table_->setModel(model_);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setColumnWidth(0, 60);
    table_->setColumnWidth(1, 130);
    enable_copying(table_);
    show_hint_when_empty(table_, "Paste OpenAC's [resolve], [flap-cam] or [entity-source] lines, or open its log.");
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& chosen) {
                if (!chosen.isEmpty()) {
                    show_line(chosen.front().top());
                }
            });
    status_->setContentsMargins(4, 1, 4, 1);

    auto* left = new QWidget;
    QVBoxLayout* column = panel_layout(left);
    column->addWidget(table_, 1);
    column->addWidget(status_);
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(page_);
    splitter->setSizes({340, 540});
    panel_layout(this)->addWidget(splitter);
}

void LogPanel::check(std::function<captures::Log()> read) {
    const Document& document = workspace_.document();
    const captures::ReplayOptions options{.world = document.scenario().world, .spawns = document.scenario().spawns};
    workspace_.jobs().start(
        {.title = "Checking the log", .key = "log.check", .owner = this, .lasts = Lasts::Window},
        [read = std::move(read), options, open = document.opened_world()](Progress& progress) {
            return check_log(read(), options, open.get(), progress);
        },
        [this](CheckedLog log) { take(std::move(log)); });
}

void LogPanel::take(CheckedLog log) {
    std::string status = describe(captures::tally(log.verdicts), {}) + ".";
    if (const auto& bad = log.log.bad_lines; !bad.empty()) {
        status += fmt::format(" {} skipped; line {}: {}", counted(bad.size(), "bad line"), bad[0].number, bad[0].cause);
    }
    status_->setText(to_qt(status));
    const std::vector<std::size_t> differing = captures::differing_records(log.verdicts);
    model_->show(std::move(log));
    workspace_.panels().reveal("log");
    table_->setCurrentIndex(model_->index(differing.empty() ? 0 : static_cast<int>(differing.front()), 0));
}

void LogPanel::show_line(int row) {
    const CheckedLog& checked = model_->checked();
    const captures::LogEntry& entry = checked.log.entries.at(row);
    workspace_.jobs().start(
        {.title = "Checking the line", .key = "log.line", .owner = this, .lasts = Lasts::Window},
        [setting = checked.setting, line = entry.line](Progress&) { return check_log_line(*setting, line); },
        [this, number = entry.number](captures::LogCheck check) {
            page_->show_html(paragraph_html(sentence_html(check.sentence)));
            if (check.scenario) {
                view_.show({std::move(*check.scenario), check.logged, "Logged"}, QString("Log line %1").arg(number));
            } else if (check.subject && workspace_.document().run()) {
                workspace_.document().select(check.subject);
                viewport_.reveal(check.subject);
            }
        });
}

} // namespace sweepscope::ui
