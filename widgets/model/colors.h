// The colours of core as Qt's, so that trees, the timeline and plots match the viewport.
#pragma once

#include "core/tools/draw/result_color.h"

#include <QColor>

namespace sweepscope::ui {

inline QColor to_qcolor(Color color) {
    return {color.r, color.g, color.b, color.a};
}

inline QColor result_qcolor(TransitionState result) {
    return to_qcolor(draw::color_of(result));
}

} // namespace sweepscope::ui
