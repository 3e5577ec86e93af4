// The Rules panel lists the known ways to differ from retail with their symptoms, and turns them on in the scenario.
#include "core/engine/rules/deviations.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/editing/install.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

#include <fmt/ranges.h>

#include <map>
#include <set>

namespace sweepscope::ui {
namespace {

class RulesPanel : public QWidget {
public:
    explicit RulesPanel(Workspace& workspace)
        : workspace_(workspace), presets_(new QComboBox), no_match_(hint_label("No switch matches.")) {
        QLineEdit* filter = filter_box("Search by name, symptom, engine or function");
        auto* list = new QScrollArea;
        list->setWidgetResizable(true);
        list->setFrameShape(QFrame::NoFrame);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        set_up_presets();
        list->setWidget(make_list());
        QVBoxLayout* layout = panel_layout(this);
        layout->addWidget(presets_);
        layout->addWidget(filter);
        layout->addWidget(list, 1);

        connect(filter, &QLineEdit::textChanged, this, &RulesPanel::apply_filter);
        connect(&workspace.document(), &Document::scenario_changed, this,
                workspace.panels().when_in_front("rules", [this] { show_rules(); }));
    }

private:
    struct Row {
        const Deviation* deviation;
        QWidget* widget;
        QCheckBox* check;
        QWidget* value = nullptr;
    };

    void set_up_presets() {
        presets_->setObjectName("presets");
        presets_->setToolTip("Retail, or the switches of a known engine");
        presets_->setPlaceholderText("Your own switches");
        presets_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        presets_->addItem("Retail");
        for (const Preset& preset : presets()) {
            presets_->addItem(to_qt(preset.name));
            presets_->setItemData(presets_->count() - 1, plain_tooltip(to_qt(preset.summary)), Qt::ToolTipRole);
        }
        connect(presets_, &QComboBox::activated, this, [this](int index) { set_rules(preset_rules(index)); });
    }

    QWidget* make_value_editor(const Deviation& deviation) {
        const SwitchValue& value = *deviation.value;
        const auto set = [this, &deviation](const std::string& text) {
            const std::string name = fmt::format("{}{}{}", deviation.name, text.empty() ? "" : "=", text);
            set_rules(with_deviation(without_deviation(rules(), deviation), name));
        };
        if (!value.is_length) {
            auto* choice = new QComboBox;
            for (const std::string_view known : value.known) {
                choice->addItem(to_qt(fmt::format("{}: {}", value.label, known)), to_qt(known));
            }
            connect(choice, &QComboBox::activated, this, [set, &value](int i) { set(std::string(value.known[i])); });
            return choice;
        }
        QDoubleSpinBox* length = decimal_box();
        length->setRange(0, 100);
        length->setPrefix(to_qt(value.label) + ": ");
        length->setSuffix(" m");
        length->setSpecialValueText(to_qt(value.label) + ": its own");
        length->setKeyboardTracking(false);
        connect(length, &QDoubleSpinBox::valueChanged, this,
                [set](double metres) { set(metres > 0 ? fmt::to_string(metres) : ""); });
        return length;
    }

    void show_value(const Row& row) {
        const std::string text = row.deviation->value->get(rules());
        const QSignalBlocker quiet(row.value);
        if (auto* choice = qobject_cast<QComboBox*>(row.value)) {
            choice->setCurrentIndex(std::max(0, choice->findData(to_qt(text))));
        } else {
            qobject_cast<QDoubleSpinBox*>(row.value)->setValue(parse_float(text).value_or(0));
        }
        row.value->setVisible(row.check->isChecked());
    }

    QWidget* make_list() {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(4, 3, 2, 3);
        for (const Deviation& deviation : deviations()) {
            if (!headings_.contains(deviation.engine)) {
                column->addWidget(headings_[deviation.engine] = make_heading(deviation.engine));
            }
            rows_.push_back(make_row(deviation));
            column->addWidget(rows_.back().widget);
        }
        column->addWidget(no_match_);
        column->addStretch();
        no_match_->hide();
        return page;
    }

    static QLabel* make_heading(KnownEngine engine) {
        QLabel* heading = plain_label(to_qt(fmt::format("Seen in {}", name_of(engine))));
        QFont font = heading->font();
        font.setBold(true);
        heading->setFont(font);
        heading->setMargin(2);
        return heading;
    }

    Row make_row(const Deviation& deviation) {
        Row row{&deviation, new QWidget, new QCheckBox(to_qt(deviation.name))};
        row.check->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row.widget->setToolTip(
            plain_tooltip(to_qt(fmt::format("{}\n{}\nLook in: {}. Seen in: {}", deviation.name, deviation.summary,
                                            deviation.function, deviation.seen_in))));
        QLabel* symptom = plain_label(to_qt(deviation.symptom));
        symptom->setForegroundRole(QPalette::PlaceholderText);
        symptom->setIndent(19);
        QVBoxLayout* layout = panel_layout(row.widget);
        layout->setSpacing(0);
        layout->addWidget(row.check);
        layout->addWidget(symptom);
        if (deviation.value) {
            row.value = make_value_editor(deviation);
            row.value->setObjectName(to_qt(deviation.name) + "=");
            layout->addWidget(row.value);
        }
        connect(row.check, &QCheckBox::clicked, this, [this, &deviation](bool on) {
            set_rules(on ? with_deviation(rules(), deviation.name) : without_deviation(rules(), deviation));
        });
        return row;
    }

    static Rules preset_rules(int index) {
        return index == 0 ? Rules{} : with_deviation({}, presets()[index - 1].name);
    }

    const Rules& rules() const { return workspace_.document().scenario().rules; }

    void set_rules(const Rules& edited) {
        workspace_.attempt(
            [&] { workspace_.document().edit("Change Rules", [&](Scenario& scenario) { scenario.rules = edited; }); });
    }

    void show_rules() {
        for (const Row& row : rows_) {
            row.check->setChecked(rules().*(row.deviation->field));
            if (row.value) {
                show_value(row);
            }
        }
        int preset = presets_->count() - 1;
        while (preset >= 0 && preset_rules(preset) != rules()) {
            --preset;
        }
        presets_->setCurrentIndex(preset);
    }

    /// Every word must be there. An engine's name stands for the engine, since "ace" is also part of "placement".
    static bool matches(const Deviation& deviation, const QStringList& wanted) {
        const QString text = to_qt(fmt::format("{} {} {} {} {}", deviation.name, deviation.symptom, deviation.summary,
                                               deviation.function, deviation.seen_in));
        return std::ranges::all_of(wanted, [&](const QString& word) {
            const auto engine = from_name<KnownEngine>(word.toStdString());
            return engine ? *engine == deviation.engine : text.contains(word, Qt::CaseInsensitive);
        });
    }

    void apply_filter(const QString& text) {
        const QStringList wanted = text.split(' ', Qt::SkipEmptyParts);
        std::set<KnownEngine> shown;
        for (const Row& row : rows_) {
            const bool found = matches(*row.deviation, wanted);
            row.widget->setVisible(found);
            if (found) {
                shown.insert(row.deviation->engine);
            }
        }
        for (const auto& [engine, heading] : headings_) {
            heading->setVisible(shown.contains(engine));
        }
        no_match_->setVisible(shown.empty());
    }

    Workspace& workspace_;
    QComboBox* presets_;
    QLabel* no_match_;
    std::map<KnownEngine, QLabel*> headings_;
    std::vector<Row> rows_;
};

draw::Hud rules_hud(const Rules& rules) {
    constexpr std::size_t most_named = 3;
    const std::vector<std::string> names = brief_names(rules);
    if (names.empty()) {
        return {};
    }
    std::string listed = fmt::format("{}", fmt::join(names, ", "));
    if (names.size() > most_named) {
        const auto preset =
            std::ranges::find(presets(), rules, [](const Preset& one) { return with_deviation({}, one.name); });
        listed = preset != presets().end() ? std::string(preset->name)
                                           : fmt::format("{} switches are on", active_switches(rules).size());
    }
    return {.lines = {{.text = "Not retail: " + listed, .color = colors::other_run}}};
}

} // namespace

void add_rules_panel(Workspace& workspace, Viewport& viewport) {
    auto* panel = new RulesPanel(workspace);
    workspace.panels().add({.id = "rules",
                            .title = "Rules",
                            .area = PanelArea::LeftLower,
                            .order = 20,
                            .key = 'R',
                            .tooltip = "The known bugs of other engines, each with its symptom, as switches."},
                           panel);
    const Document& document = workspace.document();
    QObject::connect(&document, &Document::run_changed, panel, [&document, &viewport] {
        viewport.set_hud("editing.rules", rules_hud(document.run()->scenario().rules));
    });
}

} // namespace sweepscope::ui
