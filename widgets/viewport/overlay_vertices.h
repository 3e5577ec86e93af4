// An overlay as the vertices that overlay.vert takes. OpenGL has no portable thick lines, so each is a quad.
#pragma once

#include "core/draw/overlay.h"

namespace sweepscope::ui {

struct OverlayVertex {
    Vec3 from = zero_vector;
    Vec3 to = zero_vector;
    draw::Color color;
    float end = 0;
    float side = 0;
    float width = 0;
    float dashed = 0;
};

std::vector<OverlayVertex> fill_vertices(const draw::Overlay& overlay);
std::vector<OverlayVertex> stroke_vertices(const draw::Overlay& overlay);

} // namespace sweepscope::ui
