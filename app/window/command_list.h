// A CommandList is a searchable list of every action. It is both the command palette and the list of shortcuts.
#pragma once

#include <QDialog>

#include <cstdint>

class QLineEdit;
class QTreeWidget;
class QTreeWidgetItem;

namespace sweepscope::ui {

class Actions;

class CommandList : public QDialog {
public:
    /// The palette is small and offers only what can be done now. The list of shortcuts explains everything.
    enum class Style : std::uint8_t { Palette, Shortcuts };

    /// It deletes itself when closed.
    CommandList(const Actions& actions, Style style, QWidget* parent);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fill();
    void run(const QTreeWidgetItem* row);

    const Actions& actions_;
    Style style_;
    QLineEdit* search_;
    QTreeWidget* list_;
};

} // namespace sweepscope::ui
