// The menu of every kind of breakpoint that can be added.
#pragma once

#include "core/model/scenario/breakpoint.h"
#include "core/model/trace/trace.h"

#include <functional>

class QMenu;

namespace sweepscope::ui {

/// The natural breakpoint on a piece of the level: entering a cell, or hitting anything else. None if it cannot be hit.
std::optional<Breakpoint> breakpoint_on(const Element& element);

/// Refills `menu`. `names` supplies the labels of objects.
void fill_breakpoint_menu(QMenu& menu, const Element& selection, const Trace& names,
                          const std::function<void(const Breakpoint&)>& add);

} // namespace sweepscope::ui
