// A SweepPanel follows the cursor and the selection, and draws in the view for as long as it is in front.
#pragma once

#include "core/tools/draw/overlay.h"
#include "widgets/model/document.h"
#include "widgets/model/field_tree.h"
#include "widgets/model/panels.h"

namespace sweepscope::ui {

class Viewport;

class SweepPanel : public QWidget {
public:
    explicit SweepPanel(Workspace& workspace);

    /// Docks it, which hands it to the window.
    void install(Viewport& viewport, const PanelSpec& spec);

protected:
    /// Fills the panel, and returns what the view should draw. It is called only while a document is open.
    virtual draw::Overlay refresh() = 0;
    void request_refresh() const { request_(); }

    Document& document() const { return document_; }
    WorldView& view() const { return *document_.view(); }
    const Trace& trace() const { return *document_.trace(); }
    /// The event whose state is on show; no_event if the tick has no sweep.
    EventIndex shown() const;
    /// As the cursor's mover met them.
    const DynamicObjects& objects() const;
    /// The object that was selected last, or else the one last hit by the cursor's mover; null if there is neither.
    const Obstacle* chosen_obstacle() const;

    /// A row whose value is a link to `element`.
    static Field link_row(std::string_view name, std::string_view value, const Element& element);
    static Field text_row(std::string_view name, std::string_view value = {}, std::string_view tooltip = {});
    /// "door 0x80000001", or "static 0x02000011".
    std::string name_of_object(const Object& object) const;

private:
    Workspace& workspace_;
    Document& document_;
    std::function<void()> request_;
    std::optional<ObjectRef> selected_object_;
};

SweepPanel* make_shadow_panel(Workspace& workspace);
SweepPanel* make_bsp_panel(Workspace& workspace);
SweepPanel* make_contacts_panel(Workspace& workspace);
SweepPanel* make_registration_panel(Workspace& workspace);

} // namespace sweepscope::ui
