#include "widgets/panels/export/export_form.h"

#include "core/formats/mesh/mesh_export.h"
#include "widgets/model/document.h"
#include "widgets/model/qt_text.h"
#include "widgets/model/small_widgets.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QSettings>
#include <QSpinBox>
#include <QStandardItemModel>
#include <QStandardPaths>

namespace sweepscope::ui {
namespace {

constexpr const char* export_folder_setting = "export/folder";

struct FormatText {
    const char* title;
    const char* help;
};

/// In the order of repro::Format.
constexpr auto format_texts = std::to_array<FormatText>({
    {"Fixture (.sweep)", "One file that opens anywhere with no dats, and steps exactly as this run does."},
    {"Dats (folder)", "A tiny portal and cell dat for ACE, GDLE or DatReaderWriter, with the sweeps as query lines and "
                      "retail's answers."},
    {"OpenAC capture (folder)", "A capture with its cell and GfxObj dumps, as OpenAC's replay tests read them."},
    {"GoogleTest (folder)",
     "The fixture, a test source and a CMakeLists.txt that build against the installed library."},
    {"Mesh (.glb)", "Collision geometry for Blender and web viewers, with nodes named by cell, object and part."},
    {"Mesh (.gltf)", "The same as glb, in JSON, with its data in a .bin file beside it."},
    {"Mesh (.obj)", "Collision geometry as named groups, with its colours in a .mtl file beside it."},
});

QString usual_export_folder() {
    const QString remembered = QSettings().value(export_folder_setting).toString();
    for (const QString& folder : {remembered, QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (!folder.isEmpty() && QDir(folder).exists()) {
            return folder;
        }
    }
    return QDir::homePath();
}

QPushButton* side_button(const QString& text) {
    auto* button = new QPushButton(text);
    button->setAutoDefault(false);
    return button;
}

QWidget* row_of(std::initializer_list<QWidget*> widgets) {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    for (QWidget* widget : widgets) {
        layout->addWidget(widget, qobject_cast<QPushButton*>(widget) || qobject_cast<QLabel*>(widget) ? 0 : 1);
    }
    return row;
}

void enable_item(QComboBox& box, int index, bool enabled) {
    qobject_cast<QStandardItemModel*>(box.model())->item(index)->setEnabled(enabled);
}

} // namespace

ExportForm::ExportForm(const Document& document, LandblockId landblock, ExportScope scope)
    : document_(document), landblock_(landblock), rows_(new QFormLayout(this)), format_(new QComboBox),
      format_help_(plain_label()), scope_(new QComboBox), first_(new QSpinBox), last_(new QSpinBox),
      minimise_(new QCheckBox("&Minimise")), target_(new QLineEdit(QDir(usual_export_folder()).filePath("repro"))) {
    format_->setObjectName("format");
    scope_->setObjectName("scope");
    minimise_->setObjectName("minimise");
    const bool has_actors = !document.run()->tracks().empty();
    for (const FormatText& text : format_texts) {
        format_->addItem(text.title);
        enable_item(*format_, format_->count() - 1,
                    has_actors || repro::is_mesh(static_cast<repro::Format>(format_->count() - 1)));
    }
    scope = has_actors ? scope : ExportScope::Loaded;
    format_->setCurrentIndex(
        static_cast<int>(scope == ExportScope::Ticks ? repro::Format::Fixture : repro::Format::Glb));
    format_help_->setFixedHeight(2 * fontMetrics().lineSpacing() + 2);
    format_help_->setAlignment(Qt::AlignTop);
    fill_scopes(landblock, scope);
    minimise_->setToolTip("Drop ticks, movers, objects and cells for as long as the cursor's mover does the same.");

    rows_->setContentsMargins({});
    rows_->addRow("&Format", format_);
    rows_->addRow("", format_help_);
    rows_->addRow("&What", scope_);
    rows_->addRow("Ticks", tick_row_ = make_tick_row());
    rows_->addRow("", minimise_);
    rows_->addRow("Save to", make_target_row());

    connect(format_, &QComboBox::currentIndexChanged, this, &ExportForm::update_choices);
    connect(scope_, &QComboBox::currentIndexChanged, this, &ExportForm::update_choices);
    connect(minimise_, &QCheckBox::clicked, this, [this] {
        minimise_is_chosen_ = true;
        emit changed();
    });
    update_choices();
}

repro::Format ExportForm::format() const {
    return static_cast<repro::Format>(format_->currentIndex());
}

ExportScope ExportForm::scope() const {
    return repro::is_mesh(format()) ? static_cast<ExportScope>(scope_->currentIndex()) : ExportScope::Ticks;
}

repro::Cut ExportForm::cut() const {
    return {first_->value(), last_->value(), minimise_->isChecked(), document_.cursor().mover};
}

std::filesystem::path ExportForm::target() const {
    std::filesystem::path path = path_from_qt(target_->text().trimmed());
    if (path.has_filename() && !path.has_extension()) {
        path += repro::extension_of(format());
    }
    return path.empty() || path.is_absolute() ? path : path_from_qt(usual_export_folder()) / path;
}

void ExportForm::remember_folder() const {
    QSettings().setValue(export_folder_setting, path_to_qt(target().parent_path()));
}

void ExportForm::fill_scopes(LandblockId landblock, ExportScope chosen) {
    const Element& selection = document_.selection();
    scope_->addItem("What these ticks touch, with spheres, paths and contact planes");
    scope_->addItem(selection ? "The selection: " + to_qt(describe(selection)) : "The selection");
    scope_->addItem("The whole landblock " + to_qt(to_string(landblock)));
    scope_->addItem("Every landblock that is loaded");
    scope_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    enable_item(*scope_, static_cast<int>(ExportScope::Ticks), !document_.run()->tracks().empty());
    enable_item(*scope_, static_cast<int>(ExportScope::Selection), static_cast<bool>(selection));
    scope_->setCurrentIndex(static_cast<int>(chosen));
}

QWidget* ExportForm::make_tick_row() {
    first_->setObjectName("first");
    last_->setObjectName("last");
    for (QSpinBox* box : {first_, last_}) {
        box->setRange(document_.run()->first_tick(), document_.run()->last_tick());
        box->setValue(document_.cursor().tick);
        box->setKeyboardTracking(false);
    }
    connect(first_, &QSpinBox::valueChanged, this, [this](int tick) {
        last_->setValue(std::max(tick, last_->value()));
        update_choices();
    });
    connect(last_, &QSpinBox::valueChanged, this, [this](int tick) {
        first_->setValue(std::min(tick, first_->value()));
        update_choices();
    });
    QPushButton* one = side_button("This Tick");
    QPushButton* all = side_button("Whole Run");
    connect(one, &QPushButton::clicked, this, [this] {
        first_->setValue(document_.cursor().tick);
        last_->setValue(document_.cursor().tick);
    });
    connect(all, &QPushButton::clicked, this, [this] {
        first_->setValue(first_->minimum());
        last_->setValue(last_->maximum());
    });
    return row_of({first_, new QLabel("to"), last_, one, all});
}

QWidget* ExportForm::make_target_row() {
    target_->setObjectName("target");
    connect(target_, &QLineEdit::textEdited, this, [this] {
        name_is_chosen_ = true;
        emit changed();
    });
    QPushButton* button = side_button("&Browse…");
    connect(button, &QPushButton::clicked, this, &ExportForm::browse);
    return row_of({target_, button});
}

void ExportForm::update_choices() {
    const bool is_mesh = repro::is_mesh(format());
    format_help_->setText(format_texts.at(format_->currentIndex()).help);
    rows_->setRowVisible(scope_, is_mesh);
    rows_->setRowVisible(tick_row_, scope() == ExportScope::Ticks && has_several_ticks());
    rows_->setRowVisible(minimise_, !is_mesh);
    if (!minimise_is_chosen_) {
        minimise_->setChecked(first_->value() == last_->value());
    }
    const QFileInfo present(target_->text());
    const bool has_own_suffix = std::ranges::any_of(names_of(repro::Format{}), [&](const auto& named) {
        return !is_folder(named.value) && present.fileName().endsWith(to_qt(extension_of(named.value)));
    });
    const QString typed_name = has_own_suffix ? present.completeBaseName() : present.fileName();
    const QString name = (name_is_chosen_ ? typed_name : suggested_name()) + to_qt(repro::extension_of(format()));
    target_->setText(QDir::toNativeSeparators(present.dir().filePath(name)));
    emit changed();
}

bool ExportForm::has_several_ticks() const {
    return first_->minimum() < first_->maximum();
}

QString ExportForm::suggested_name() const {
    if (scope() != ExportScope::Ticks) {
        const Element named = scope() == ExportScope::Selection ? document_.selection() : Element::of(landblock_);
        return to_qt(formats::plain_name(to_string(named)));
    }
    const std::string scenario = formats::plain_name(document_.scenario().name.substr(0, 40));
    const int first = first_->value();
    const int last = last_->value();
    const std::string ticks = first == last ? fmt::format("-tick-{}", first) : fmt::format("-ticks-{}-{}", first, last);
    return to_qt(fmt::format("{}{}{}", scenario.empty() ? "repro" : scenario, has_several_ticks() ? ticks : "",
                             is_folder(format()) ? fmt::format("-{}", name_of(format())) : ""));
}

// The dialog asks about overwriting later, when it knows every file that is concerned.
void ExportForm::browse() {
    const QString chosen =
        is_folder(format())
            ? QFileDialog::getExistingDirectory(this, "Export into a Folder", QFileInfo(target_->text()).path())
            : QFileDialog::getSaveFileName(this, "Export", target_->text(), "*" + to_qt(extension_of(format())),
                                           nullptr, QFileDialog::DontConfirmOverwrite);
    if (!chosen.isEmpty()) {
        target_->setText(QDir::toNativeSeparators(chosen));
        name_is_chosen_ = true;
        emit changed();
    }
}

} // namespace sweepscope::ui
