// The Properties panel edits the subject with typed values.
#pragma once

namespace sweepscope::ui {

class Editor;
class Workspace;

void add_properties_panel(Workspace& workspace, Editor& editor);

} // namespace sweepscope::ui
