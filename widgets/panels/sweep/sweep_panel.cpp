#include "widgets/panels/sweep/sweep_panel.h"

#include "core/model/trace/trace_queries.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/sweep/install.h"
#include "widgets/viewport/viewport.h"

#include <QDockWidget>
#include <QPointer>

namespace sweepscope::ui {

SweepPanel::SweepPanel(Workspace& workspace) : workspace_(workspace), document_(workspace.document()) {}

void SweepPanel::install(Viewport& viewport, const PanelSpec& spec) {
    const std::string overlay = spec.id.toStdString();
    const QDockWidget* dock = workspace_.panels().add(spec, this);
    request_ = workspace_.panels().when_in_front(spec.id, [this, &viewport, overlay] {
        if (document_.run()) {
            viewport.set_overlay(overlay, refresh());
        }
    });
    connect(&document_, &Document::cursor_changed, this, request_);
    connect(&document_, &Document::opened, this, [this] { selected_object_.reset(); });
    connect(&document_, &Document::selection_changed, this, [this] {
        // Following a link to one of its cells does not put the object away.
        const Element& selection = document_.selection();
        if (selection.object || !selection) {
            selected_object_ = selection.object;
        }
        request_();
    });
    connect(dock, &QDockWidget::visibilityChanged, this, [this, shown_in = QPointer(&viewport), overlay](bool visible) {
        if (visible) {
            request_();
        } else if (shown_in && window()->isVisible()) {
            shown_in->clear_overlay(overlay);
        }
    });
}

EventIndex SweepPanel::shown() const {
    return shown_event(trace(), document_.cursor().event);
}

const DynamicObjects& SweepPanel::objects() const {
    return trace().events.empty() ? document_.state()->objects : trace().objects;
}

const Obstacle* SweepPanel::chosen_obstacle() const {
    std::optional<ObjectRef> ref = selected_object_;
    if (!ref && shown() != no_event) {
        const EventIndex hit = last_hit(trace(), shown());
        ref = hit == no_event ? std::nullopt : element_at(trace(), hit).object;
    }
    return ref ? find_obstacle(view(), objects(), *ref) : nullptr;
}

Field SweepPanel::link_row(std::string_view name, std::string_view value, const Element& element) {
    return {.name = std::string(name), .value = std::string(value), .link = element, .open = true};
}

Field SweepPanel::text_row(std::string_view name, std::string_view value, std::string_view tooltip) {
    return {.name = std::string(name), .value = std::string(value), .help = std::string(tooltip), .open = true};
}

std::string SweepPanel::name_of_object(const Object& object) const {
    if (object.has_weenie() || trace().labels.contains(object.ref)) {
        return trace().describe(Element::of(object.ref));
    }
    if (object.ref.source == ObjectSource::Building) {
        return fmt::format("shell {}", object.model->id);
    }
    return fmt::format("{} {}", object.ref.source == ObjectSource::Scenery ? "scenery" : "static", object.model->id);
}

void install_sweep(Workspace& workspace, Viewport& viewport) {
    make_shadow_panel(workspace)->install(
        viewport,
        {.id = "shadows",
         .title = "Shadow cells",
         .area = PanelArea::RightLower,
         .order = 20,
         .key = 'H',
         .tooltip = "The cells that the sweep searches, their objects, and the cells of the selected object."});
    make_bsp_panel(workspace)->install(
        viewport, {.id = "bsp",
                   .title = "BSP",
                   .area = PanelArea::RightLower,
                   .order = 30,
                   .key = 'B',
                   .tooltip = "The BSP trees of a cell, a part or a shell, and the nodes that the sweep visited."});
    make_contacts_panel(workspace)->install(
        viewport, {.id = "contacts",
                   .title = "Contacts",
                   .area = PanelArea::RightLower,
                   .order = 40,
                   .key = 'C',
                   .tooltip = "The planes and normals of the sweep, and the call that set each."});
    make_registration_panel(workspace)->install(
        viewport, {.id = "registration",
                   .title = "Registration",
                   .area = PanelArea::Right,
                   .order = 50,
                   .key = 'G',
                   .tooltip = "An object's parts and shapes, and the flood that put it into its cells."});
}

} // namespace sweepscope::ui
