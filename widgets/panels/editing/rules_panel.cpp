#include "widgets/panels/editing/rules_panel.h"

#include "core/engine/rules/deviations.h"
#include "widgets/model/document.h"
#include "widgets/model/panels.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"
#include "widgets/model/workspace.h"
#include "widgets/viewport/viewport.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QScrollArea>
#include <QVBoxLayout>

#include <fmt/ranges.h>

namespace sweepscope::ui {
namespace {

/// `rules` with one switch turned off, and the value that it takes forgotten.
Rules without_deviation(const Rules& rules, std::string_view name) {
    std::vector<std::string> names = active_switches(rules);
    std::erase_if(names, [name](const std::string& active) { return split(active, '=').front() == name; });
    return rules_from_names(names);
}

class RulesPanel : public QWidget {
public:
    explicit RulesPanel(Workspace& workspace)
        : workspace_(workspace), presets_(new QComboBox), radius_(decimal_box()), group_(new QComboBox),
          no_match_(hint_label("No switch matches.")) {
        QLineEdit* filter = filter_box("Filter by symptom");
        auto* list = new QScrollArea;
        list->setWidgetResizable(true);
        list->setFrameShape(QFrame::NoFrame);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        set_up_presets();
        set_up_values();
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

    void set_up_values() {
        radius_->setObjectName("part_radius");
        radius_->setRange(0, 100);
        radius_->setPrefix("Part radius: ");
        radius_->setSuffix(" m");
        radius_->setSpecialValueText("Each part's own radius");
        radius_->setKeyboardTracking(false);
        connect(radius_, &QDoubleSpinBox::valueChanged, this, [this](double radius) {
            Rules edited = rules();
            edited.grid_part_radius = static_cast<float>(radius);
            set_rules(edited);
        });
        group_->addItems({"All remotes", "Players only", "Creatures only"});
        connect(group_, &QComboBox::activated, this, [this](int index) {
            Rules edited = rules();
            edited.remote_no_sweep_group = static_cast<RemoteGroup>(index);
            set_rules(edited);
        });
    }

    QWidget* make_list() {
        auto* page = new QWidget;
        auto* column = new QVBoxLayout(page);
        column->setContentsMargins(4, 3, 2, 3);
        for (const Deviation& deviation : deviations()) {
            rows_.push_back(make_row(deviation));
            column->addWidget(rows_.back().widget);
        }
        column->addWidget(no_match_);
        column->addStretch();
        no_match_->hide();
        return page;
    }

    Row make_row(const Deviation& deviation) {
        const Row row{&deviation, new QWidget, new QCheckBox(to_qt(deviation.name))};
        row.check->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        row.widget->setToolTip(
            plain_tooltip(to_qt(fmt::format("{}\n{}\nSeam: {}. Seen in: {}", deviation.name, deviation.summary,
                                            name_of(deviation.seam), deviation.seen_in))));
        QLabel* symptom = plain_label(to_qt(deviation.symptom));
        symptom->setForegroundRole(QPalette::PlaceholderText);
        symptom->setIndent(19);
        QVBoxLayout* layout = panel_layout(row.widget);
        layout->setSpacing(0);
        layout->addWidget(row.check);
        layout->addWidget(symptom);
        if (deviation.field == &Rules::grid_radius_registration) {
            layout->addWidget(radius_);
        } else if (deviation.field == &Rules::remote_no_sweep) {
            layout->addWidget(group_);
        }
        connect(row.check, &QCheckBox::clicked, this, [this, name = deviation.name](bool on) {
            set_rules(on ? with_deviation(rules(), name) : without_deviation(rules(), name));
        });
        return row;
    }

    static Rules preset_rules(int index) {
        return index == 0 ? Rules{} : with_deviation({}, presets()[index - 1].name);
    }

    const Rules& rules() const { return workspace_.document().scenario().rules; }

    void set_rules(const Rules& wanted) {
        // By way of their names, as a file keeps them: a switch that is off has no value.
        const Rules edited = rules_from_names(active_switches(wanted));
        workspace_.attempt(
            [&] { workspace_.document().edit("Change Rules", [&](Scenario& scenario) { scenario.rules = edited; }); });
    }

    void show_rules() {
        for (const Row& row : rows_) {
            row.check->setChecked(rules().*(row.deviation->field));
        }
        int preset = presets_->count() - 1;
        while (preset >= 0 && preset_rules(preset) != rules()) {
            --preset;
        }
        presets_->setCurrentIndex(preset);
        const QSignalBlocker quiet(radius_);
        radius_->setValue(rules().grid_part_radius);
        radius_->setVisible(rules().grid_radius_registration);
        group_->setCurrentIndex(static_cast<int>(rules().remote_no_sweep_group));
        group_->setVisible(rules().remote_no_sweep);
    }

    void apply_filter(const QString& text) {
        bool any = false;
        for (const Row& row : rows_) {
            const Deviation& deviation = *row.deviation;
            const QString words = to_qt(fmt::format("{} {} {}", deviation.name, deviation.symptom, deviation.summary));
            const bool matches = words.contains(text.trimmed(), Qt::CaseInsensitive);
            row.widget->setVisible(matches);
            any = any || matches;
        }
        no_match_->setVisible(!any);
    }

    Workspace& workspace_;
    QComboBox* presets_;
    QDoubleSpinBox* radius_;
    QComboBox* group_;
    QLabel* no_match_;
    std::vector<Row> rows_;
};

draw::Hud rules_hud(const Rules& rules) {
    constexpr std::size_t most_named = 3;
    const std::vector<std::string> names = active_switches(rules);
    if (names.empty()) {
        return {};
    }
    const std::string listed = names.size() > most_named ? fmt::format("{} switches are on", names.size())
                                                         : fmt::format("{}", fmt::join(names, ", "));
    return {.lines = {{.text = "Not retail: " + listed, .color = colors::other_run}}};
}

} // namespace

void add_rules_panel(Workspace& workspace, Viewport& viewport) {
    auto* panel = new RulesPanel(workspace);
    workspace.panels().add({.id = "rules",
                            .title = "Rules",
                            .area = Area::LeftLower,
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
