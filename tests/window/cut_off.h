// Finds the text that a window shows only in part.
#pragma once

#include <QStringList>

class QWidget;

namespace sweepscope::test {

/// The values, tabs, buttons and labels on show that are cut off.
QStringList cut_off_in(const QWidget& window);

} // namespace sweepscope::test
