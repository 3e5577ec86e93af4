// The menu of what could go otherwise at the cursor.
#pragma once

#include "core/tools/what_if/what_if.h"

#include <functional>

namespace sweepscope::ui {

class Workspace;

/// It appears once the offers have been tried. Throws Error unless the cursor is on a call or a test.
void ask_what_if(Workspace& workspace, std::function<void(const what_if::WhatIf&)> chosen);

} // namespace sweepscope::ui
