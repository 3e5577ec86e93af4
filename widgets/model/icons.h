// Icons are the SVG files of resources/icons, drawn in the theme's colours at the screen's density.
#pragma once

#include <QColor>
#include <QIcon>

namespace sweepscope::ui {

/// `name` is the file's, without ".svg". Its "currentColor" is drawn as `colour`, or as text if none is given.
QIcon icon(const QString& name, const QColor& colour = {});

} // namespace sweepscope::ui
