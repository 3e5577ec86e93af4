// What Compare says of a scenario's recorded paths: where they part from the run, and why. It also draws them.
#pragma once

#include "core/tools/history/path_diagnosis.h"
#include "widgets/model/sentence_page.h"

namespace sweepscope::ui {

class Viewport;

class RecordedPathPage : public SentencePage {
public:
    /// `changed` is called whenever there is something else to show.
    RecordedPathPage(Workspace& workspace, Viewport& viewport, std::function<void()> changed);

    bool has_paths() const;
    /// It starts the diagnosis, so call it only while the page is on show.
    void refresh();
    /// At once, or as soon as the paths have been compared.
    void go_to_parting();

private:
    void compare();
    void diagnose();
    void draw();
    void follow_link(const QString& target);
    QString causes_html() const;

    Workspace& workspace_;
    Viewport& viewport_;
    std::function<void()> changed_;
    /// All of these are of the document's run. The first is null until it has been compared.
    std::shared_ptr<const history::PathComparison> comparison_;
    explain::Sentence own_side_;
    std::optional<std::vector<history::PathCause>> causes_;
    bool was_stopped_ = false;
    bool goes_to_parting_ = false;
};

/// The menu entries that give a scenario recorded paths and take them away. `imported` follows the edit.
void add_recorded_path_actions(Workspace& workspace, std::function<void()> imported);

} // namespace sweepscope::ui
