#include "widgets/panels/editing/field_form.h"

#include "widgets/model/elision.h"
#include "widgets/model/model_browser.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QWheelEvent>

namespace sweepscope::ui {
namespace {

/// Scrolling the form must not change whichever choice passes under the pointer.
class SteadyComboBox : public QComboBox {
protected:
    void wheelEvent(QWheelEvent* event) override { event->ignore(); }
};

bool same_editor(const FormEntry& a, const FormEntry& b) {
    return a.kind == b.kind && a.name == b.name && a.options == b.options;
}

void show_field_value(QWidget* editor, const FormEntry& field) {
    editor->setToolTip(
        plain_tooltip(field.kind == EditorKind::Flags ? field.tooltip + "\n" + field.value : field.tooltip));
    if (auto* line = qobject_cast<QLineEdit*>(editor); line != nullptr && !line->isModified()) {
        line->setText(field.value);
        line->setFont(field.value.startsWith("0x") ? theme::fixed_font() : QFont());
        line->setCursorPosition(0);
    } else if (auto* check = qobject_cast<QCheckBox*>(editor)) {
        check->setChecked(!field.value.isEmpty());
    } else if (auto* combo = qobject_cast<QComboBox*>(editor)) {
        combo->setCurrentIndex(static_cast<int>(field.options.indexOf(field.value)));
    } else if (auto* button = qobject_cast<QPushButton*>(editor)) {
        button->setText(QString(field.value).replace(" | ", "\n"));
        for (QAction* flag : button->menu()->actions()) {
            flag->setChecked(field.value.split(" | ").contains(flag->text()));
        }
    }
}

} // namespace

FieldForm::FieldForm(Entered entered) : entered_(std::move(entered)) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void FieldForm::show_fields(const FormEntries& fields) {
    const bool editors_fit = std::ranges::equal(fields, fields_, same_editor);
    fields_ = fields;
    for (FormEntry& field : fields_) {
        field.set = nullptr;
    }
    if (!editors_fit) {
        rebuild();
    }
    for (std::size_t i = 0; i < fields_.size(); ++i) {
        show_field_value(editors_[i], fields_[i]);
    }
}

void FieldForm::rebuild() {
    for (QWidget* editor : std::exchange(editors_, {})) {
        editor->blockSignals(true);
    }
    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(5, 3, 3, 3);
    form->setHorizontalSpacing(5);
    form->setVerticalSpacing(2);
    for (const FormEntry& field : fields_) {
        QWidget* editor = make_editor(field);
        editor->setObjectName(field.name);
        editor->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        editors_.push_back(editor);
        if (field.kind == EditorKind::Heading) {
            form->addRow(editor);
            continue;
        }
        auto* label = new QLabel(field.name);
        label->setTextFormat(Qt::PlainText);
        label->setForegroundRole(QPalette::PlaceholderText);
        label->setToolTip(plain_tooltip(field.tooltip));
        if (!field.name.endsWith(" xyz") && (field.kind == EditorKind::Vector || field.kind == EditorKind::Flags)) {
            form->addRow(label);
            form->addRow(editor);
            continue;
        }
        if (!field.name.endsWith(" xyz")) {
            form->addRow(label, editor);
            continue;
        }
        // Three coordinates need nearly the whole width.
        label->setText("xyz");
        auto* row = new QHBoxLayout;
        row->addWidget(label);
        row->addWidget(editor, 1);
        form->addRow(row);
    }
    // Later, since one of its menus may be open, or one of its editors may be what caused this.
    if (QWidget* old = takeWidget()) {
        old->deleteLater();
    }
    setWidget(page);
}

QWidget* FieldForm::make_editor(const FormEntry& field) {
    const QString name = field.name;
    switch (field.kind) {
    case EditorKind::Heading: {
        QLabel* heading = plain_label(name);
        heading->setWordWrap(false);
        heading->setStyleSheet("QLabel { font-weight: bold; padding-top: 3px; }");
        return heading;
    }
    case EditorKind::Check: {
        auto* check = new QCheckBox;
        connect(check, &QCheckBox::clicked, this, [this, name](bool on) { entered_(name, on ? "on" : ""); });
        return check;
    }
    case EditorKind::Choice: {
        auto* combo = new SteadyComboBox;
        combo->addItems(field.options);
        combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 24);
        connect(combo, &QComboBox::textActivated, this, [this, name](const QString& text) { entered_(name, text); });
        return combo;
    }
    case EditorKind::Flags:
        return make_flags_editor(field);
    case EditorKind::Text:
    case EditorKind::Vector:
    case EditorKind::Model:
        break;
    }
    auto* line = new ElidingLineEdit;
    if (field.kind == EditorKind::Model) {
        add_model_button(line);
    }
    line->setMaxLength(std::numeric_limits<int>::max());
    connect(line, &QLineEdit::editingFinished, this, [this, name, line] {
        if (line->isModified()) {
            line->setModified(false);
            entered_(name, line->text());
        }
    });
    return line;
}

QWidget* FieldForm::make_flags_editor(const FormEntry& field) {
    auto* button = new QPushButton;
    button->setStyleSheet("QPushButton { text-align: left; padding: 2px 14px 2px 4px; }");
    auto* menu = new QMenu(button);
    for (const QString& option : field.options) {
        menu->addAction(option)->setCheckable(true);
    }
    button->setMenu(menu);
    connect(menu, &QMenu::triggered, this, [this, menu, name = field.name] {
        QStringList set;
        for (const QAction* flag : menu->actions()) {
            if (flag->isChecked()) {
                set << flag->text();
            }
        }
        entered_(name, set.join(" | "));
    });
    return button;
}

} // namespace sweepscope::ui
