// The outcome of a self-test: the facts grouped by their result, and a button that copies the summary.
#pragma once

#include "core/tools/selftest/selftest.h"

#include <QDialog>

namespace sweepscope::ui {

/// It deletes itself when it is closed.
QDialog* selftest_dialog(const selftest::SelfTest& test, QWidget* parent);

} // namespace sweepscope::ui
