#include "widgets/model/theme.h"

#include <QApplication>
#include <QFontDatabase>
#include <QPainter>
#include <QPalette>
#include <QProxyStyle>
#include <QStyleOption>
#include <QToolTip>

namespace sweepscope::ui::theme {
namespace {

/// Fusion outlines check boxes and menus in a darker shade of the window, which cannot be seen on a dark one.
class OutlinedStyle : public QProxyStyle {
public:
    OutlinedStyle() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element == PE_IndicatorCheckBox || element == PE_PanelMenu) {
            painter->save();
            painter->setPen(disabled_text);
            painter->setBrush(Qt::NoBrush);
            painter->setRenderHint(QPainter::Antialiasing);
            painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
            painter->restore();
        }
    }
};

QPalette dark_palette() {
    QPalette palette(window.lighter(125), window);
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, base.lighter(115));
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::Highlight, highlight);
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, link);
    palette.setColor(QPalette::LinkVisited, link);
    palette.setColor(QPalette::PlaceholderText, dim_text);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, disabled_text);
    }
    return palette;
}

QString style_sheet() {
    return QString(R"(
        QMainWindow::separator { background: %1; width: 3px; height: 3px; }
        QMainWindow::separator:hover { background: %3; }
        QMainWindow > QTabBar { qproperty-drawBase: 0; }
        QMainWindow > QTabBar::tab { color: %4; padding: 3px 6px 2px; border-bottom: 2px solid transparent; }
        QMainWindow > QTabBar::tab:hover { color: %5; }
        QMainWindow > QTabBar::tab:selected { color: %5; border-bottom-color: %6; }
        #folded_tabs::tab { color: %4; padding: 7px 2px; border: none; }
        #folded_tabs::tab:hover { color: %5; }
        QToolBar { border: none; padding: 0; spacing: 0; }
        QToolBar QToolButton { border: none; border-radius: 3px; padding: 2px; }
        QToolBar QToolButton:hover { background: %2; }
        QToolBar QToolButton:checked { background: %3; }
        QToolBar QToolButton[popupMode="2"] { padding-right: 12px; }
        QToolBar QToolButton::menu-indicator { subcontrol-position: right center; }
        #layout_buttons QToolButton { padding: 2px 4px; }
        #command_palette { border: 1px solid %4; }
        QMenuBar { border: none; }
        QStatusBar::item { border: none; }
        QTreeView, QListView, QTableView, QTextBrowser { border: none; }
    )")
        .arg(base.darker(130).name(), grid.name(), highlight.name(), dim_text.name(), text.name(), link.name());
}

} // namespace

void apply() {
    QApplication::setStyle(new OutlinedStyle);
    QApplication::setPalette(dark_palette());
    QToolTip::setPalette(dark_palette());
    qApp->setStyleSheet(style_sheet());
    // After the style sheet, which brings back the fonts that Windows has for lists and menus.
    QFont font = QApplication::font();
#ifdef Q_OS_WIN
    // Wine lacks the system's font, and would fall back on whichever is first in the alphabet.
    font.setFamilies({font.family(), "Tahoma", "DejaVu Sans"});
#endif
    font.setPixelSize(12);
    QApplication::setFont(font);
}

QFont fixed_font() {
    QFont font = QFontDatabase::systemFont(QFontDatabase::FixedFont);
    font.setFamilies({"Consolas", "Menlo", "DejaVu Sans Mono", font.family()});
    font.setStyleHint(QFont::Monospace);
    font.setPixelSize(11);
    return font;
}

} // namespace sweepscope::ui::theme
