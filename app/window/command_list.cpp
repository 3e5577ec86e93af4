#include "app/window/command_list.h"

#include "widgets/model/actions.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

#include <QApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

enum Column : std::uint8_t { NameColumn, MenuColumn, KeysColumn, MeaningColumn };

QString keys_of(const QAction& action) {
    return QKeySequence::listToString(action.shortcuts(), QKeySequence::NativeText).replace("; ", "  or  ");
}

/// As its menu has it. The icon text may be a toolbar's abbreviation.
QString command_name(const QAction& action) {
    return action.text().replace("&&", "&").remove("...").remove("…");
}

/// Lower is better; none if some word is nowhere in what describes the action.
std::optional<int> match_rank(const QAction& action, const QString& search) {
    const QStringList words = search.split(' ', Qt::SkipEmptyParts);
    const auto holds_all = [&words](const QString& text) {
        return std::ranges::all_of(words,
                                   [&](const QString& word) { return text.contains(word, Qt::CaseInsensitive); });
    };
    const QString name = command_name(action);
    if (name.startsWith(search.trimmed(), Qt::CaseInsensitive)) {
        return 0;
    }
    if (holds_all(name)) {
        return 1;
    }
    const QString all = QStringList{name, Actions::menu_path(action), keys_of(action), action.whatsThis()}.join(' ');
    return holds_all(all) ? std::optional(2) : std::nullopt;
}

} // namespace

CommandList::CommandList(const Actions& actions, Style style, QWidget* parent)
    : QDialog(parent), actions_(actions), style_(style), search_(filter_box("Search by name, key or meaning")),
      list_(new QTreeWidget) {
    const bool is_palette = style == Style::Palette;
    setObjectName(is_palette ? "command_palette" : "shortcut_list");
    setWindowTitle(is_palette ? "Commands" : "Keyboard Shortcuts");
    setWindowFlag(Qt::FramelessWindowHint, is_palette);
    setAttribute(Qt::WA_DeleteOnClose);

    list_->setHeaderLabels({"Command", "Menu", "Shortcut", "What it does"});
    list_->setHeaderHidden(is_palette);
    list_->setColumnHidden(MeaningColumn, is_palette);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFocusPolicy(Qt::NoFocus);
    list_->setColumnWidth(NameColumn, 270);
    list_->setColumnWidth(MenuColumn, 140);
    list_->setColumnWidth(KeysColumn, 140);
    show_hint_when_empty(list_, "No command matches.");

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(search_);
    layout->addWidget(list_);
    QLabel* meaning = plain_label();
    meaning->setForegroundRole(QPalette::PlaceholderText);
    meaning->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    meaning->setAlignment(Qt::AlignTop);
    layout->addWidget(meaning);
    connect(list_, &QTreeWidget::currentItemChanged, meaning, [meaning](const QTreeWidgetItem* row) {
        meaning->setText(row == nullptr ? QString() : row->text(MeaningColumn));
    });
    resize(is_palette ? QSize(600, 340) : QSize(1080, 580));
    move(parent->mapToGlobal(QPoint((parent->width() - width()) / 2, 50)));

    connect(search_, &QLineEdit::textChanged, this, &CommandList::fill);
    connect(search_, &QLineEdit::returnPressed, this, [this] { run(list_->currentItem()); });
    connect(list_, is_palette ? &QTreeWidget::itemClicked : &QTreeWidget::itemDoubleClicked, this, &CommandList::run);
    fill();
    search_->setFocus();
}

void CommandList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool moves_in_list =
        key == Qt::Key_Up || key == Qt::Key_Down || key == Qt::Key_PageUp || key == Qt::Key_PageDown;
    if (!moves_in_list) {
        QDialog::keyPressEvent(event);
        return;
    }
    const int rows = key == Qt::Key_Up || key == Qt::Key_Down ? 1 : 10;
    const int step = key == Qt::Key_Up || key == Qt::Key_PageUp ? -rows : rows;
    const int row = list_->indexOfTopLevelItem(list_->currentItem()) + step;
    list_->setCurrentItem(list_->topLevelItem(std::max(0, std::min(row, list_->topLevelItemCount() - 1))));
}

void CommandList::fill() {
    std::multimap<std::pair<int, int>, const QAction*> matches;
    for (const QAction* action : actions_.all()) {
        const std::optional<int> rank = match_rank(*action, search_->text());
        if (rank && (style_ == Style::Shortcuts || action->isEnabled())) {
            matches.emplace(std::pair(*rank, Actions::menu_rank(*action)), action);
        }
    }
    list_->clear();
    for (const auto& [order, action] : matches) {
        auto* row = new QTreeWidgetItem(
            list_, {command_name(*action), Actions::menu_path(*action), keys_of(*action), action->whatsThis()});
        row->setData(NameColumn, Qt::UserRole, action->objectName());
        row->setForeground(MenuColumn, theme::dim_text);
        row->setForeground(MeaningColumn, theme::dim_text);
        row->setToolTip(NameColumn, plain_tooltip(action->whatsThis()));
        row->setToolTip(MeaningColumn, plain_tooltip(action->whatsThis()));
    }
    list_->setCurrentItem(list_->topLevelItem(0));
}

void CommandList::run(const QTreeWidgetItem* row) {
    if (row == nullptr) {
        return;
    }
    QAction* action = actions_.find(row->data(NameColumn, Qt::UserRole).toString());
    accept();
    parentWidget()->activateWindow();
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

} // namespace sweepscope::ui
