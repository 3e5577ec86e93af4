// The choices of the export dialog: the format, what to export, and where to.
#pragma once

#include "core/tools/repro/export.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

namespace sweepscope::ui {

class Document;

/// All but Ticks are for the mesh formats only.
enum class ExportScope : std::uint8_t { Ticks, Selection, Landblock, Loaded };

class ExportForm : public QWidget {
    Q_OBJECT

public:
    /// `landblock` is the one in view.
    ExportForm(const Document& document, LandblockId landblock, ExportScope scope);

    repro::Format format() const;
    ExportScope scope() const;
    repro::Cut cut() const;
    std::filesystem::path target() const;
    /// Offers the target's folder next time.
    void remember_folder() const;

signals:
    void changed();

private:
    void fill_scopes(LandblockId landblock, ExportScope chosen);
    QWidget* make_tick_row();
    QWidget* make_target_row();
    void update_choices();
    bool has_several_ticks() const;
    QString suggested_name() const;
    void browse();

    const Document& document_;
    LandblockId landblock_;
    QFormLayout* rows_;
    QComboBox* format_;
    QLabel* format_help_;
    QComboBox* scope_;
    QSpinBox* first_;
    QSpinBox* last_;
    QWidget* tick_row_ = nullptr;
    QCheckBox* minimise_;
    QLineEdit* target_;
    /// Until the user sets them, these two follow the other choices.
    bool minimise_is_chosen_ = false;
    bool name_is_chosen_ = false;
};

} // namespace sweepscope::ui
