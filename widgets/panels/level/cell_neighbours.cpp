// Draws the selected EnvCell's portals and the outlines of the cells that are visible from it.
#include "core/tools/draw/highlight.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/level/install.h"
#include "widgets/viewport/viewport.h"

#include <QObject>

namespace sweepscope::ui {
namespace {

constexpr const char* neighbours_name = "level.cell_neighbours";

draw::Overlay neighbours_overlay(const World& world, CellId id) {
    WorldView view(world);
    draw::Overlay overlay{id.landblock()};
    const EnvCell* cell = view.env_cell(id);
    if (cell == nullptr) {
        return overlay;
    }
    for (const std::uint16_t number : cell->stab_list) {
        draw::add_element(overlay, view, {}, Element::of(CellId::in(id.landblock(), number)),
                          {colors::portal.faded(0.45f), 0, 1});
    }
    for (std::uint32_t i = 0; i < cell->portals.size(); ++i) {
        const CellPortal& portal = cell->portals[i];
        draw::Overlay opening{id.landblock()};
        draw::add_element(opening, view, {}, Element::of(id).member(ElementKind::Portal, i), {colors::portal});
        draw::add_label(opening, opening.bounds().center(),
                        portal.leads_outside ? "outdoors" : fmt::format("{:04X}", portal.other_cell.number()),
                        colors::portal);
        overlay.append(opening);
    }
    return overlay;
}

class CellNeighbours : public QObject {
public:
    CellNeighbours(Workspace& workspace, Viewport& viewport)
        : workspace_(workspace), viewport_(viewport),
          shown_(MenuGroup{workspace.actions(), Menu::Go, 30}.add(
              {.id = "level.cell_neighbours",
               .text = "Highlight Portals and Visible Cells",
               .shortcut = "Ctrl+I, V",
               .tooltip = "While a cell is selected, draw its portals and outline the cells that it can see.",
               .checkable = true,
               .checked = true})) {
        connect(shown_, &QAction::toggled, this, &CellNeighbours::update);
        connect(&workspace.document(), &Document::selection_changed, this, &CellNeighbours::update);
        connect(&workspace.document(), &Document::world_changed, this, &CellNeighbours::update);
    }

private:
    void update() {
        const Document& document = workspace_.document();
        const Element& selection = document.selection();
        if (!shown_->isChecked() || !document.run() || selection.kind != ElementKind::Cell) {
            workspace_.jobs().cancel(neighbours_name);
            viewport_.clear_overlay(neighbours_name);
            return;
        }
        workspace_.jobs().start(
            {.key = neighbours_name, .owner = this},
            [world = document.world(), cell = selection.cell](Progress&) { return neighbours_overlay(*world, cell); },
            [this](draw::Overlay overlay) { viewport_.set_overlay(neighbours_name, std::move(overlay)); });
    }

    Workspace& workspace_;
    Viewport& viewport_;
    QAction* shown_;
};

} // namespace

void add_cell_neighbours(Workspace& workspace, Viewport& viewport) {
    workspace.add_feature<CellNeighbours>(workspace, viewport);
}

} // namespace sweepscope::ui
