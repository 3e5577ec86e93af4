#include "widgets/panels/capture/capture_panel.h"

#include "core/tools/captures/capture_summary.h"
#include "widgets/model/call_tree_view.h"
#include "widgets/model/document.h"
#include "widgets/model/links.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/recorded_side.h"
#include "widgets/model/sentence_page.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/capture/capture_strip.h"
#include "widgets/panels/capture/capture_table.h"

#include <QHeaderView>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QSplitter>
#include <QToolBar>
#include <QTreeView>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

constexpr const char* no_capture_hint = "Open or drop another engine's capture or log, or paste some of its lines.";

QString status_html(const CaptureSession& session, const captures::Filter& filter, std::size_t shown) {
    const captures::ReplayedCapture& capture = *session.capture();
    QString html = text_html(to_qt(summary_of(capture)));
    if (shown < capture.checks.size()) {
        const auto still = std::ranges::count(capture.listing.entries, true, &captures::Entry::still);
        const bool only_still_hidden = !filter.with_still && shown + still == capture.checks.size();
        html +=
            dim_html(only_still_hidden ? QString(" %1 still, hidden.").arg(still) : QString(" %1 shown.").arg(shown));
    }
    if (filter.among) {
        html += " " + link_html("capture:records", "List all.");
    }
    if (!capture.world->opened()->assumptions.empty()) {
        html += " " + link_html("panel:causes", "Approximate.");
    }
    return html;
}

} // namespace

CapturePanel::CapturePanel(Workspace& workspace, CaptureSession& session)
    : workspace_(workspace), session_(session), model_(new CaptureTable(this)), strip_(new CaptureStrip),
      calls_(new CallTreeView(workspace)), status_(link_label(workspace)) {
    status_->setObjectName("capture.status");
    status_->setContentsMargins(4, 1, 4, 1);

    auto* left = new QWidget;
    QVBoxLayout* column = panel_layout(left);
    column->addWidget(make_filters());
    column->addWidget(strip_);
    column->addWidget(make_table(), 1);
    column->addWidget(status_);
    auto* splitter = new QSplitter;
    splitter->addWidget(left);
    splitter->addWidget(calls_);
    splitter->setSizes({480, 555});
    panel_layout(this)->addWidget(splitter);

    connect(&session, &CaptureSession::opened, this, &CapturePanel::reset_for_new_capture);
    for (const auto signal : {&CaptureSession::capture_changed, &CaptureSession::diagnosis_changed}) {
        connect(&session, signal, this, &CapturePanel::refresh_rows);
    }
    connect(&session, &CaptureSession::selection_changed, this, [this] { refresh_selection(true); });
    const auto refresh_calls = workspace.panels().when_in_front("capture", [this] {
        const auto& recorded = workspace_.recorded();
        calls_->setVisible(!recorded || recorded->answer);
        calls_->show_document();
    });
    connect(&workspace.document(), &Document::cursor_changed, this, refresh_calls);
    connect(&workspace, &Workspace::recorded_changed, this, refresh_calls);
    calls_->setObjectName("capture.calls");
    calls_->drive_cursor();
    connect(strip_, &CaptureStrip::picked, &session, &CaptureSession::select);
    workspace.add_link_handler("capture", [this](const QString& target) { follow_link(target); });
    refresh_rows();
}

QToolBar* CapturePanel::make_filters() {
    toolbar_ = panel_toolbar();
    toolbar_->setToolButtonStyle(Qt::ToolButtonTextOnly);
    search_ = filter_box("Mover, cell, ticks or name");
    search_->setToolTip(
        "A mover's or a cell's id, a tick or a range such as 100-200, or part of a name. Words combine.");
    toolbar_->addWidget(search_);
    connect(search_, &QLineEdit::textChanged, this, [this](const QString& text) {
        filter_.text = text.toStdString();
        refresh_rows();
    });
    const auto add_toggle = [this](const char* text, const char* tooltip, bool captures::Filter::* field) {
        QAction* toggle = toggles_.emplace_back(toolbar_->addAction(text));
        toggle->setCheckable(true);
        toggle->setToolTip(tooltip);
        connect(toggle, &QAction::toggled, this, [this, field](bool on) {
            filter_.*field = on;
            refresh_rows();
        });
    };
    add_toggle("Differs", "Show only the records that differ from retail.", &captures::Filter::only_differing);
    add_toggle("Stuck", "Show only the records that got less than a tenth of the way.", &captures::Filter::only_stuck);
    add_toggle("Still", "Also show the calls that do not move.", &captures::Filter::with_still);
    toolbar_->addSeparator();
    return toolbar_;
}

QWidget* CapturePanel::make_table() {
    table_ = new QTreeView;
    table_->setObjectName("capture.table");
    table_->setModel(model_);
    table_->setRootIsDecorated(false);
    table_->setUniformRowHeights(true);
    table_->setItemsExpandable(false);
    table_->header()->setSortIndicator(-1, Qt::AscendingOrder);
    table_->setSortingEnabled(true);
    const int digit = QFontMetrics(theme::fixed_font()).horizontalAdvance('0');
    for (int column = 0; const int digits : {5, 16, 10, 10, 6, 6, 13, 17}) {
        table_->setColumnWidth(column++, digits * digit + 10);
    }
    // The verdict and the cause come before what only a wide panel has room for.
    table_->header()->moveSection(CaptureTable::VerdictColumn, 1);
    table_->header()->moveSection(CaptureTable::CauseColumn, 2);
    enable_copying(table_);
    hint_ = show_hint_when_empty(table_, no_capture_hint);
    const auto select_row = [this](const QModelIndex& index) {
        if (index.isValid() && !selecting_) {
            session_.select(model_->records().at(index.row()));
        }
    };
    // Not the current row, which a view moves by itself when it gets the keyboard.
    connect(table_->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [select_row](const QItemSelection& chosen) { select_row(chosen.indexes().value(0)); });
    connect(table_, &QTreeView::activated, this, select_row);
    connect(model_, &QAbstractItemModel::modelReset, this, [this] { refresh_selection(false); });
    return table_;
}

void CapturePanel::add_button(QAction* action, const QString& text) {
    action->setIconText(text);
    toolbar_->addAction(action);
}

void CapturePanel::add_row(QWidget* row) {
    qobject_cast<QVBoxLayout*>(toolbar_->parentWidget()->layout())->insertWidget(0, row);
}

void CapturePanel::go_to_differing(int direction) {
    if (!session_.capture()) {
        fail("Open a capture first.");
    }
    const int count = model_->rowCount();
    const int current = session_.selected() ? model_->row_of(session_.selected()->index) : -1;
    const int end = direction > 0 ? 0 : count - 1;
    for (int row = current < 0 ? end : current + direction; row >= 0 && row < count; row += direction) {
        const std::size_t record = model_->records()[row];
        if (session_.capture()->checks[record].agreement == captures::Agreement::Differs) {
            session_.select(record);
            return;
        }
    }
    workspace_.notify(direction > 0 ? "No later record differs." : "No earlier record differs.");
}

void CapturePanel::reset_for_new_capture() {
    search_->clear();
    for (QAction* toggle : toggles_) {
        toggle->setChecked(false);
    }
    constexpr int widest_name = 200;
    table_->resizeColumnToContents(CaptureTable::NameColumn);
    table_->setColumnWidth(CaptureTable::NameColumn,
                           std::min(table_->columnWidth(CaptureTable::NameColumn), widest_name));
    workspace_.panels().ask_for(Layout::Diagnose);
    for (const char* id : {"why", "causes", "capture"}) {
        workspace_.panels().reveal(id);
    }
}

void CapturePanel::refresh_rows() {
    const auto& capture = session_.capture();
    if (!session_.diagnosis()) {
        filter_.among.reset();
    }
    QScrollBar* bar = table_->verticalScrollBar();
    const int place = bar->value();
    const bool keep_up = capture && capture->kept > 0 && place == bar->maximum();
    model_->show(capture, session_.diagnosis(), filter_);
    strip_->show_records(capture, model_->records());
    show_columns_in_use();
    table_->doItemsLayout();
    bar->setValue(keep_up ? bar->maximum() : place);

    hint_->setText(capture ? "No record passes the filters. Calls that do not move are hidden unless Still is on."
                           : no_capture_hint);
    status_->setText(capture ? status_html(session_, filter_, model_->records().size()) : QString());
}

void CapturePanel::show_columns_in_use() {
    const auto& capture = session_.capture();
    const auto any = [&capture](auto test) { return capture && std::ranges::any_of(capture->listing.entries, test); };
    table_->setColumnHidden(CaptureTable::NameColumn,
                            !any([](const captures::Entry& entry) { return !entry.name.empty(); }));
    table_->setColumnHidden(CaptureTable::MoverColumn,
                            !any([](const captures::Entry& entry) { return entry.mover.value != 0; }));
    table_->setColumnHidden(CaptureTable::CauseColumn, !session_.diagnosis());
    table_->setHeaderHidden(!capture);
    strip_->setVisible(capture != nullptr);
}

void CapturePanel::refresh_selection(bool scroll) {
    const QScopedValueRollback guard(selecting_, true);
    const auto& selected = session_.selected();
    strip_->set_current(selected ? std::optional(selected->index) : std::nullopt);
    const QModelIndex index = model_->index(selected ? model_->row_of(selected->index) : -1, 0);
    if (index.row() != table_->currentIndex().row()) {
        table_->setAutoScroll(false);
        table_->setCurrentIndex(index);
        table_->setAutoScroll(true);
        if (scroll) {
            table_->scrollTo(index, QAbstractItemView::PositionAtCenter);
        }
    }
}

void CapturePanel::follow_link(const QString& target) {
    const QStringList words = target.split('/');
    const auto number = static_cast<std::size_t>(words.value(1).toULongLong());
    const auto& selected = session_.selected();
    const captures::RecordDetail* detail = selected && selected->detail ? &*selected->detail : nullptr;
    Document& document = workspace_.document();
    if (words[0] == "compare" && detail) {
        document.set_comparison_rules(rules_from_names(detail->explanations.at(number).switches));
        workspace_.panels().reveal("compare");
        return;
    }
    if (words[0] == "beside") {
        workspace_.follow_link("action:debug.stop_comparing");
        workspace_.panels().reveal("compare");
        return;
    }
    workspace_.panels().reveal("capture");
    if (words[0] == "cause") {
        session_.choose_cause(number);
    } else if (words[0] == "record") {
        session_.select(number);
    } else if (words[0] == "records" && session_.diagnosis()) {
        filter_.among =
            words.size() > 1 ? std::optional(session_.diagnosis()->causes.at(number).records) : std::nullopt;
        refresh_rows();
    } else if (words[0] == "difference" && detail) {
        document.set_event(detail->difference.event);
        document.select(detail->difference.element);
    }
}

} // namespace sweepscope::ui
