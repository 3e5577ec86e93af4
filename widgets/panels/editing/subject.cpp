#include "widgets/panels/editing/subject.h"

#include "widgets/model/document.h"
#include "widgets/model/workspace.h"

namespace sweepscope::ui {

Editor::Editor(Workspace& workspace) : document_(workspace.document()) {
    connect(&document_, &Document::selection_changed, this, [this] {
        const std::optional<ObjectRef>& object = document_.selection().object;
        set_subject(object && object->id() ? Subject::of(object->id()) : Subject{});
    });
    connect(&document_, &Document::scenario_changed, this, &Editor::drop_if_gone);
}

void Editor::choose(const Subject& subject) {
    const ObjectId actor = subject.actor();
    document_.select(actor ? Element::of(actor) : Element{});
    set_subject(subject);
    if (document_.scenario().find_mover(actor) != nullptr) {
        document_.set_mover(actor);
    } else if (const Probe* probe = document_.scenario().find_probe(actor)) {
        document_.set_cursor({probe->tick.value_or(document_.wanted_cursor().tick), actor});
    }
}

void Editor::set_subject(const Subject& subject) {
    if (std::exchange(subject_, subject) != subject) {
        emit subject_changed();
    }
}

void Editor::drop_if_gone() {
    const Scenario& scenario = document_.scenario();
    if ((subject_.kind == SubjectKind::Input && subject_.key >= scenario.inputs.size()) ||
        (subject_.kind == SubjectKind::Expectation && subject_.key >= scenario.expectations.size())) {
        set_subject({});
    }
}

} // namespace sweepscope::ui
