#include "widgets/panels/editing/editor.h"

#include "widgets/model/document.h"
#include "widgets/model/workspace.h"

namespace sweepscope::ui {

Editor::Editor(Workspace& workspace) : document_(workspace.document()) {
    connect(&document_, &Document::selection_changed, this, [this] {
        const std::optional<ObjectRef>& object = document_.selection().object;
        set_item(object && object->id() ? ScenarioItem::of(object->id()) : ScenarioItem{});
    });
    connect(&document_, &Document::scenario_changed, this, &Editor::drop_if_gone);
}

void Editor::choose(const ScenarioItem& item) {
    const ObjectId actor = item.actor();
    document_.select(actor ? Element::of(actor) : Element{});
    set_item(item);
    if (document_.scenario().find_mover(actor) != nullptr) {
        document_.set_mover(actor);
    } else if (const Probe* probe = document_.scenario().find_probe(actor)) {
        document_.set_cursor({probe->tick.value_or(document_.wanted_cursor().tick), actor});
    }
}

void Editor::set_item(const ScenarioItem& item) {
    if (std::exchange(item_, item) != item) {
        emit item_changed();
    }
}

void Editor::drop_if_gone() {
    const Scenario& scenario = document_.scenario();
    if ((item_.kind == ItemKind::Input && item_.key >= scenario.inputs.size()) ||
        (item_.kind == ItemKind::Expectation && item_.key >= scenario.expectations.size())) {
        set_item({});
    }
}

} // namespace sweepscope::ui
