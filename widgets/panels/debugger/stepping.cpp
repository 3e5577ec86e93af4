#include "core/model/trace/run_trace.h"
#include "core/model/trace/trace_queries.h"
#include "core/tools/explain/why.h"
#include "widgets/model/actions.h"
#include "widgets/model/document.h"
#include "widgets/model/jobs.h"
#include "widgets/model/panels.h"
#include "widgets/model/workspace.h"
#include "widgets/panels/debugger/install.h"

namespace sweepscope::ui {
namespace {

constexpr const char* step_job = "debug.step";

/// Where a step leads that leaves the trace: into the nearest tick in which the mover sweeps.
std::optional<Cursor> step_across_ticks(const Run& run, const Cursor& from, Stride stride, Direction direction,
                                        Progress& progress) {
    const std::optional<std::size_t> track = run.find_track(from.mover);
    const int way = direction == Direction::Forwards ? 1 : -1;
    for (Tick tick = from.tick + way; track && tick >= run.first_tick() && tick <= run.last_tick(); tick += way) {
        progress.advance();
        if (!run.sample(*track, tick).has(SampleFlag::Swept)) {
            continue;
        }
        if (const auto event = step(trace_tick(run, tick, from.mover), no_event, stride, direction)) {
            return Cursor{tick, from.mover, *event};
        }
    }
    return std::nullopt;
}

void take_step(Workspace& workspace, Stride stride, Direction direction) {
    Document& document = workspace.document();
    const Cursor from = document.cursor();
    // A key that repeats faster than ticks are traced would otherwise step from a trace that is on its way out.
    if (!document.trace() || document.wanted_cursor() != from || workspace.jobs().is_running(step_job)) {
        return;
    }
    if (stride != Stride::SubStep && !workspace.panels().is_in_front("call_tree")) {
        workspace.panels().reveal("call_tree");
    }
    if (const auto event = step(*document.trace(), from.event, stride, direction)) {
        document.set_event(*event);
        return;
    }
    workspace.jobs().start(
        {.key = step_job, .owner = &workspace, .lasts = Lasts::Document},
        [run = document.run(), from, stride, direction](Progress& progress) {
            return step_across_ticks(*run, from, stride, direction, progress);
        },
        [&workspace, direction](const std::optional<Cursor>& cursor) {
            if (cursor) {
                workspace.document().set_cursor(*cursor);
            } else {
                workspace.notify(direction == Direction::Forwards ? "There is no later sweep."
                                                                  : "There is no earlier sweep.");
            }
        });
}

struct StepAction {
    const char* id;
    const char* text;
    const char* key;
    Stride stride;
    const char* forwards;
    const char* backwards;
    const char* icon;
};

constexpr std::array step_actions{
    StepAction{"into", "Step Into", "F11", Stride::Into, "Go to the very next event, down to single polygon tests.",
               "Go back one event.", "box-arrow-in-down"},
    StepAction{"over", "Step Over", "F10", Stride::Over, "Run the next call to its end.",
               "Go back to the start of the last call.", "arrow-90deg-right"},
    StepAction{"out", "Step Out", "Shift+F11", Stride::Out, "Run to the end of the calling function.",
               "Go back to the start of the calling function.", "box-arrow-up"},
    StepAction{"sub_step", "Sub-step", "F8", Stride::SubStep, "Go to the end of the next sub-step.",
               "Go to the end of the previous sub-step.", ""},
};

void add_step_action(Workspace& workspace, const StepAction& step) {
    const bool by_sub_step = step.stride == Stride::SubStep;
    const MenuGroup forwards{workspace.actions(), Menu::Debug, 20};
    forwards.add({.id = QString("debug.step_") + step.id,
                  .text = by_sub_step ? "Next Sub-step" : step.text,
                  .shortcut = step.key,
                  .tooltip = step.forwards,
                  .icon = step.icon,
                  .toolbar = by_sub_step ? Toolbar::None : Toolbar::Main},
                 [&workspace, &step] { take_step(workspace, step.stride, Direction::Forwards); });
    const MenuGroup backwards{workspace.actions(), Menu::Debug, 25};
    backwards.add({.id = QString("debug.back_") + step.id,
                   .text = by_sub_step ? "Previous Sub-step" : QString(step.text) + " Backwards",
                   .shortcut = QString("Ctrl+") + step.key,
                   .tooltip = step.backwards},
                  [&workspace, &step] { take_step(workspace, step.stride, Direction::Backwards); });
}

void jump(Workspace& workspace, EventIndex event, const QString& otherwise) {
    if (event == no_event) {
        workspace.notify(otherwise);
    } else {
        workspace.panels().reveal("call_tree");
        workspace.document().set_event(event);
    }
}

void go_to_cause(Workspace& workspace) {
    const auto trace = workspace.document().trace();
    const explain::Explanation told = trace ? explain::explain_trace(*trace) : explain::Explanation{};
    if (told.event == no_event && told.cause && trace->earlier_hit) {
        workspace.panels().reveal("call_tree");
        workspace.jobs().start(
            {.key = step_job, .owner = &workspace, .lasts = Lasts::Document},
            [run = workspace.document().run(), tick = trace->earlier_hit->tick, actor = trace->actor](Progress&) {
                return Cursor{tick, actor, explain::explain_trace(trace_tick(*run, tick, actor)).event};
            },
            [&workspace](const Cursor& cursor) { workspace.document().set_cursor(cursor); });
        return;
    }
    jump(workspace, told.event, "Nothing was in the mover's way in this tick.");
}

void go_to_contact_setter(Workspace& workspace) {
    const auto trace = workspace.document().trace();
    const EventIndex event = trace ? shown_event(*trace, workspace.document().cursor().event) : no_event;
    const bool has_earlier = event != no_event && event > 0;
    jump(workspace, has_earlier ? last_set(*trace, event - 1, SweepField::ContactPlane) : no_event,
         "Nothing earlier in this sweep set the contact plane.");
}

} // namespace

void add_stepping(Workspace& workspace) {
    for (const StepAction& step : step_actions) {
        add_step_action(workspace, step);
    }
    const MenuGroup menu{workspace.actions(), Menu::Debug, 30};
    menu.add({.id = "debug.go_to_cause",
              .text = "Go to the Deciding Call",
              .shortcut = "F7",
              .tooltip = "Go to where the sweep met the thing that decided this tick."},
             [&workspace] { go_to_cause(workspace); });
    menu.add({.id = "debug.back_to_contact",
              .text = "Back to Where the Contact Plane Was Set",
              .shortcut = "Ctrl+F7",
              .tooltip = "Go back to the call that last set the contact plane."},
             [&workspace] { go_to_contact_setter(workspace); });
    menu.add({.id = "debug.whole_tick",
              .text = "Show the Whole Tick",
              .shortcut = "Shift+F5",
              .tooltip = "Stop stepping, and show the tick as it ended."},
             [&workspace] { workspace.document().set_event(no_event); });
    workspace.add_link_handler("event",
                               [&workspace](const QString& event) { workspace.document().set_event(event.toUInt()); });
}

} // namespace sweepscope::ui
