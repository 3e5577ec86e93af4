#include "widgets/panels/debugger/breakpoint_menu.h"

#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/breakpoints.h"
#include "core/tools/explain/call_help.h"
#include "widgets/model/qt_text.h"

#include <QMenu>

namespace sweepscope::ui {
namespace {

using AddBreakpoint = std::function<void(const Breakpoint&)>;

bool answers_yes_or_no(Call call) {
    return is_traversal(call) || call == Call::FindTransitionalPosition || call == Call::FindPlacementPosition ||
           call == Call::FindPlacementPos || call == Call::StepUp || call == Call::StepDown ||
           call == Call::CheckWalkable || call == Call::AdjustToPlane;
}

void offer(QMenu& menu, std::string_view text, const Breakpoint& breakpoint, const AddBreakpoint& add) {
    menu.addAction(plain_menu_text(to_qt(text)), &menu, [add, breakpoint] { add(breakpoint); });
}

void offer_call(QMenu& menu, Call call, const AddBreakpoint& add) {
    offer(menu, "Anything", {.on = BreakOn::Call, .call = call}, add);
    if (answers_yes_or_no(call)) {
        offer(menu, "true", {.on = BreakOn::Call, .call = call, .answer = true}, add);
        offer(menu, "false", {.on = BreakOn::Call, .call = call, .answer = false}, add);
    } else if (call != Call::BuildCellArray) {
        for (const Named<TransitionState>& result : names_of(TransitionState{})) {
            offer(menu, result.name, {.on = BreakOn::Call, .call = call, .result = result.value}, add);
        }
    }
}

} // namespace

std::optional<Breakpoint> breakpoint_on(const Element& element) {
    switch (element.kind) {
    case ElementKind::None:
    case ElementKind::Landblock:
    case ElementKind::Record:
        return std::nullopt;
    case ElementKind::Cell:
        return Breakpoint{.on = BreakOn::EnterCell, .element = element};
    case ElementKind::Object:
    case ElementKind::Part:
    case ElementKind::PhysicsPolygon:
    case ElementKind::Triangle:
    case ElementKind::Sphere:
    case ElementKind::CylSphere:
        return Breakpoint{.on = BreakOn::Hit, .element = element};
    default:
        // What is only drawn is never hit itself.
        return Breakpoint{.on = BreakOn::Hit,
                          .element = element.object ? Element::of(*element.object) : element.parent()};
    }
}

void fill_breakpoint_menu(QMenu& menu, const Element& selection, const Trace& names, const AddBreakpoint& add) {
    qDeleteAll(menu.findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu.clear();
    const auto offer_described = [&](const Breakpoint& point) {
        offer(menu, explain::describe(point, names), point, add);
    };
    if (const auto natural = breakpoint_on(selection); natural && natural->on == BreakOn::Hit) {
        offer_described(*natural);
        if (selection.object && natural->element.kind != ElementKind::Object) {
            offer_described({.on = BreakOn::Hit, .element = Element::of(*selection.object)});
        }
    }
    if (selection.cell.is_land_cell() || selection.cell.is_env_cell()) {
        offer_described({.on = BreakOn::EnterCell, .element = Element::of(selection.cell)});
        offer_described({.on = BreakOn::LeaveCell, .element = Element::of(selection.cell)});
    }
    menu.addSeparator();
    for (const TransitionState result : {TransitionState::Collided, TransitionState::Slid, TransitionState::Adjusted}) {
        offer_described({.on = BreakOn::Result, .result = result});
    }
    menu.addSeparator();
    for (const BreakOn on : {BreakOn::Hit, BreakOn::NoProgress, BreakOn::NormalDown, BreakOn::GainContact,
                             BreakOn::LoseContact, BreakOn::EnterCell, BreakOn::LeaveCell}) {
        offer_described({.on = on});
    }
    menu.addSeparator();
    QMenu* calls = menu.addMenu("A call returns");
    calls->setToolTipsVisible(true);
    for (const Named<Call>& call : names_of(Call{})) {
        QMenu* results = calls->addMenu(to_qt(call.name));
        results->menuAction()->setToolTip(plain_tooltip(to_qt(explain::help_for(call.value))));
        offer_call(*results, call.value, add);
    }
}

} // namespace sweepscope::ui
