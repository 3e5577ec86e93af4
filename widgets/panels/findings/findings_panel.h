// The Findings panel runs audits, lists what they find, marks it in the view and opens its scenarios.
#pragma once

#include "core/tools/audit/audit.h"
#include "widgets/model/file_watch.h"

#include <QWidget>

#include <filesystem>

class QAction;
class QCheckBox;
class QComboBox;
class QLabel;
class QLineEdit;
class QToolBar;
class QTreeView;

namespace sweepscope::ui {

class FindingsModel;
class MoverOptions;
class Viewport;
class Workspace;

class FindingsPanel : public QWidget {
public:
    FindingsPanel(Workspace& workspace, Viewport& viewport);

    /// The chosen mover, with the document's rules and spawns. Throws Error if the choice is not usable.
    audit::AuditSettings settings() const;

    const MoverOptions& mover_options() const { return *options_; }
    void add_button(QAction* action);

private:
    void add_audit_actions();
    void add_file_actions();
    void fill_toolbar();
    void set_up_table();

    /// Every landblock, if none is given.
    void start_audit(std::optional<LandblockId> landblock);
    void show_findings(audit::Findings findings, const QString& of_what, Coverage coverage = {});
    void forget_other_world();
    void follow_reload();
    void apply_filter();
    void refresh();

    const audit::Finding* current() const;
    void go_to_current();
    void open_current(const std::function<void()>& then = {});

    enum class LoadAs : std::uint8_t { Findings, Baseline, Reread };
    void load(const std::filesystem::path& path, LoadAs use);
    void reread_file();
    void choose_and_load(LoadAs use);
    void choose_and_save();

    Workspace& workspace_;
    Viewport& viewport_;
    FindingsModel* model_;
    MoverOptions* options_;
    QToolBar* bar_;
    QTreeView* table_;
    QLineEdit* words_;
    QComboBox* severity_;
    QCheckBox* only_new_;
    QLabel* summary_;
    QLabel* hint_ = nullptr;
    QAction* only_new_slot_ = nullptr;
    QAction* buttons_end_ = nullptr;
    /// "Landblock 0x0140FFFF", or a file's name. Empty while there has been no audit.
    QString subject_;
    Coverage coverage_;
    /// The level that the findings are of; none for those of a file.
    std::optional<WorldSource> audited_;
    /// What the last audit was of; none for every landblock.
    std::optional<LandblockId> audited_landblock_;
    /// The file that the findings are from; empty for those of an audit.
    std::filesystem::path file_;
    FileWatch file_watch_;
};

} // namespace sweepscope::ui
