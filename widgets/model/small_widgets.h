// Small widgets and behaviours that every panel shares.
#pragma once

#include <QLabel>

class QAbstractItemView;
class QDoubleSpinBox;
class QLineEdit;
class QMenu;
class QToolBar;
class QToolButton;
class QTreeView;
class QVBoxLayout;

namespace sweepscope::ui {

class Workspace;

/// Wraps, can be copied from, and never takes its text for markup.
QLabel* plain_label(const QString& text = {});

/// Shows markup made with links.h, and follows its links.
QLabel* link_label(Workspace& workspace, const QString& html = {});

/// Dim and centred: what an empty panel says about what would fill it.
QLabel* hint_label(const QString& text);

/// Lays a hint_label over the view for as long as it has no rows. The label's text may be changed later.
QLabel* show_hint_when_empty(QAbstractItemView* view, const QString& text);

/// Ctrl+C and a context menu copy the current cell, or the selected rows with tabs between their cells. A cell that
/// has a `copy_role` copies that. Actions added to the view join the menu.
void enable_copying(QAbstractItemView* view);
inline constexpr int copy_role = Qt::UserRole + 100;

/// A cell that has a `link_role` is drawn as a link, and a click on its text follows it. This sets the view's delegate.
void enable_links(QAbstractItemView* view, Workspace& workspace);
inline constexpr int link_role = Qt::UserRole + 101;

/// Rows grow as tall as their last cell needs, instead of cutting it short. Call it after enable_links.
void wrap_last_column(QTreeView* tree);

/// A search box with a clear button.
QLineEdit* filter_box(const QString& placeholder);

/// A spin box in which a typed comma is the decimal point, as on a German number pad.
QDoubleSpinBox* decimal_box();

/// A row of small buttons for the top of a panel. What does not fit goes into a menu.
QToolBar* panel_toolbar();

/// A button for that row which opens `menu`.
QToolButton* menu_button(const QString& text, const QString& tooltip, QMenu* menu);

/// A column with no margins, as a panel's layout.
QVBoxLayout* panel_layout(QWidget* panel);

} // namespace sweepscope::ui
