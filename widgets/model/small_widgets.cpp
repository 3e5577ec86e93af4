#include "widgets/model/small_widgets.h"

#include "core/base/spreadsheet_text.h"
#include "widgets/model/elision.h"
#include "widgets/model/links.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/theme.h"
#include "widgets/model/workspace.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QClipboard>
#include <QDoubleSpinBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QMouseEvent>
#include <QStyledItemDelegate>
#include <QToolBar>
#include <QToolButton>
#include <QTreeView>
#include <QVBoxLayout>

namespace sweepscope::ui {
namespace {

/// Checks as the view paints, which holds whichever model it is given later.
class EmptyViewWatcher : public QObject {
public:
    EmptyViewWatcher(QAbstractItemView* view, QLabel* hint) : QObject(hint), view_(view), hint_(hint) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint || event->type() == QEvent::Resize) {
            hint_->setGeometry(view_->viewport()->rect());
            hint_->setVisible(view_->model() == nullptr || view_->model()->rowCount(view_->rootIndex()) == 0);
        }
        return false;
    }

private:
    QAbstractItemView* view_;
    QLabel* hint_;
};

/// A tree asks for its rows' heights without saying how wide their cells are, so they would never grow to wrap.
class WrappingDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const auto* tree = qobject_cast<const QTreeView*>(parent());
        QStyleOptionViewItem placed = option;
        if (tree != nullptr && tree->wordWrap() && index.column() == tree->header()->count() - 1) {
            int width = tree->columnWidth(index.column());
            for (QModelIndex above = index; index.column() == 0 && above.isValid(); above = above.parent()) {
                width -= tree->indentation();
            }
            placed.rect = {0, 0, std::max(width, 1), 1};
        } else {
            placed.features.setFlag(QStyleOptionViewItem::WrapText, false);
        }
        QSize size = QStyledItemDelegate::sizeHint(placed, index);
        // Or the lines of one wrapped row could not be told from those of the next.
        constexpr int gap_between_rows = 6;
        size.rheight() += size.height() >= 2 * option.fontMetrics.height() ? gap_between_rows : 0;
        return size;
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyleOptionViewItem item = option;
        initStyleOption(&item, index);
        const QStyle* style = item.widget->style();
        if (!item.features.testFlag(QStyleOptionViewItem::WrapText)) {
            const int margins = 2 * (style->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, item.widget) + 1);
            const int room = style->subElementRect(QStyle::SE_ItemViewItemText, &item, item.widget).width() - margins;
            item.text = elided_after_a_word(item.text, item.fontMetrics, room);
        }
        style->drawControl(QStyle::CE_ItemViewItem, &item, painter, item.widget);
    }
};

class LinkCellDelegate : public WrappingDelegate {
public:
    LinkCellDelegate(QAbstractItemView* view, Workspace& workspace) : WrappingDelegate(view), workspace_(workspace) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (!index.data(link_role).toString().isEmpty()) {
            option->palette.setColor(QPalette::Text, theme::link);
            option->font.setUnderline(option->state.testFlag(QStyle::State_MouseOver));
        }
    }

    bool editorEvent(QEvent* event, QAbstractItemModel* model, const QStyleOptionViewItem& option,
                     const QModelIndex& index) override {
        const QString link = index.data(link_role).toString();
        if (event->type() == QEvent::MouseButtonRelease && !link.isEmpty() &&
            static_cast<QMouseEvent*>(event)->button() == Qt::LeftButton) {
            // Following it may well rebuild the view that is handling this click.
            QMetaObject::invokeMethod(this, [this, link] { workspace_.follow_link(link); }, Qt::QueuedConnection);
        }
        return QStyledItemDelegate::editorEvent(event, model, option, index);
    }

private:
    Workspace& workspace_;
};

/// Qt would drop a comma as it is typed, and so take "1,5" for 15.
class DecimalBox : public QDoubleSpinBox {
    QValidator::State validate(QString& text, int& position) const override {
        return QDoubleSpinBox::validate(text.replace(',', '.'), position);
    }
};

QString cell_text(const QModelIndex& index) {
    const QString special = index.data(copy_role).toString();
    return special.isEmpty() ? index.data().toString() : special;
}

QString selected_rows_text(const QAbstractItemView& view) {
    QString text;
    QModelIndex previous;
    for (const QModelIndex& index : view.selectionModel()->selectedIndexes()) {
        if (previous.isValid()) {
            text += index.siblingAtColumn(0) == previous.siblingAtColumn(0) ? '\t' : '\n';
        }
        text += to_qt(never_a_formula(cell_text(index).simplified().toStdString()));
        previous = index;
    }
    return text;
}

} // namespace

QLabel* plain_label(const QString& text) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    label->setWordWrap(true);
    label->setText(text);
    return label;
}

QLabel* link_label(Workspace& workspace, const QString& html) {
    QLabel* label = plain_label();
    label->setTextFormat(Qt::RichText);
    label->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::LinksAccessibleByMouse);
    label->setText(html);
    QObject::connect(
        label, &QLabel::linkActivated, &workspace,
        [&workspace](const QString& href) { workspace.follow_link(link_of_href(href)); }, Qt::QueuedConnection);
    return label;
}

QLabel* hint_label(const QString& text) {
    QLabel* label = plain_label(text);
    label->setTextInteractionFlags(Qt::NoTextInteraction);
    label->setAlignment(Qt::AlignCenter);
    label->setMargin(10);
    label->setForegroundRole(QPalette::PlaceholderText);
    return label;
}

QLabel* show_hint_when_empty(QAbstractItemView* view, const QString& text) {
    QLabel* hint = hint_label(text);
    hint->setParent(view->viewport());
    hint->setMargin(4);
    hint->setAttribute(Qt::WA_TransparentForMouseEvents);
    view->viewport()->installEventFilter(new EmptyViewWatcher(view, hint));
    return hint;
}

void enable_copying(QAbstractItemView* view) {
    view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QAction* copy = view->addAction("Copy", QKeySequence::Copy, view, [view] {
        if (view->currentIndex().isValid()) {
            const bool several = view->selectionModel()->selectedRows().size() > 1;
            QApplication::clipboard()->setText(several ? selected_rows_text(*view) : cell_text(view->currentIndex()));
        }
    });
    copy->setShortcutContext(Qt::WidgetShortcut);
    view->addAction("Copy Row", view, [view] {
        if (view->currentIndex().isValid()) {
            QApplication::clipboard()->setText(selected_rows_text(*view));
        }
    });
}

void enable_links(QAbstractItemView* view, Workspace& workspace) {
    view->setItemDelegate(new LinkCellDelegate(view, workspace));
    view->setMouseTracking(true);
}

void wrap_last_column(QTreeView* tree) {
    if (dynamic_cast<WrappingDelegate*>(tree->itemDelegate()) == nullptr) {
        tree->setItemDelegate(new WrappingDelegate(tree));
    }
    tree->setWordWrap(true);
    tree->setUniformRowHeights(false);
    QObject::connect(tree->header(), &QHeaderView::sectionResized, tree,
                     [tree] { emit tree->itemDelegate()->sizeHintChanged({}); });
}

QLineEdit* filter_box(const QString& placeholder) {
    auto* box = new QLineEdit;
    box->setPlaceholderText(placeholder);
    box->setClearButtonEnabled(true);
    return box;
}

QDoubleSpinBox* decimal_box() {
    return new DecimalBox;
}

QToolBar* panel_toolbar() {
    auto* bar = new QToolBar;
    bar->setIconSize({14, 14});
    return bar;
}

QToolButton* menu_button(const QString& text, const QString& tooltip, QMenu* menu) {
    auto* button = new QToolButton;
    button->setText(text);
    button->setToolTip(tooltip);
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

QVBoxLayout* panel_layout(QWidget* panel) {
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(2);
    return layout;
}

} // namespace sweepscope::ui
