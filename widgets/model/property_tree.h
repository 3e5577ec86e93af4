// A PropertyTree shows named values, which can be copied and may be links.
#pragma once

#include <QTreeWidget>

#include <vector>

class QLabel;

namespace sweepscope::ui {

class Workspace;

struct Property {
    QString name;
    QString value;
    /// What a click on the value follows: see links.h.
    QString link;
    /// What is copied, if not the value: a position's @teleloc string, for one.
    QString copy;
    QString tooltip;
    /// Marks a value that has just changed.
    bool changed = false;
    /// Its children are hidden until the user asks for them.
    bool folded = false;
    /// Of the value, if not the usual one.
    QColor colour;
    std::vector<Property> children;
};

class PropertyTree : public QTreeWidget {
    Q_OBJECT

public:
    /// `hint` says what would fill the tree while it is empty.
    PropertyTree(Workspace& workspace, const QString& hint);

    /// Rows that keep their name and place keep their folding, and the tree does not scroll.
    void set_properties(const std::vector<Property>& properties);
    void set_hint(const QString& hint);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit_names();

    QLabel* hint_;
};

} // namespace sweepscope::ui
