// The dialog of File > Export Repro and File > Export Mesh. It stays open afterwards, to say what was checked.
#pragma once

#include "widgets/panels/export/export_form.h"

#include <QDialog>

class QProgressBar;
class QPushButton;

namespace sweepscope::ui {

class MessageLog;
class Viewport;
class Workspace;

/// It deletes itself when it closes.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    ExportDialog(Workspace& workspace, const Viewport& viewport, ExportScope scope);

    /// While an export is being made, this cancels it and leaves the dialog open.
    void reject() override;

private:
    enum class Phase : std::uint8_t { Choosing, Working, Done };

    QWidget* make_buttons();
    void set_phase(Phase phase);
    void start();
    std::function<repro::Export(Progress&)> geometry_work() const;
    void publish(const repro::Export& prepared);
    bool may_replace(const std::vector<std::filesystem::path>& files);
    void copy_report();
    void open_result();

    Workspace& workspace_;
    const Viewport& viewport_;
    ExportForm* form_;
    MessageLog* log_;
    QProgressBar* busy_;
    QPushButton* export_ = nullptr;
    QPushButton* open_ = nullptr;
    QPushButton* report_ = nullptr;
    QPushButton* close_ = nullptr;
    Phase phase_ = Phase::Choosing;
};

} // namespace sweepscope::ui
