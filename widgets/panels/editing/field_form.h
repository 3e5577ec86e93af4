// A FieldForm is a column of editors for FormEntries. It changes nothing itself: it says what the user entered.
#pragma once

#include "widgets/panels/editing/fields.h"

#include <QScrollArea>

namespace sweepscope::ui {

class FieldForm : public QScrollArea {
public:
    using Entered = std::function<void(const QString& name, const QString& value)>;

    explicit FieldForm(Entered entered);

    /// While the names and options stay the same the editors do too, so typing is not disturbed.
    /// Each editor's object name is its field's name.
    void show_fields(const FormEntries& fields);

private:
    void rebuild();
    QWidget* make_editor(const FormEntry& field);
    QWidget* make_flags_editor(const FormEntry& field);

    Entered entered_;
    /// Without their setters.
    FormEntries fields_;
    std::vector<QWidget*> editors_;
};

} // namespace sweepscope::ui
