// An overlay as the vertices that overlay.vert takes. OpenGL has no portable thick lines, so each is a quad.
#pragma once

#include "core/tools/draw/overlay.h"

namespace sweepscope::draw {

struct OverlayVertex {
    Vec3 from = zero_vector;
    Vec3 to = zero_vector;
    Color color;
    float end = 0;
    float side = 0;
    float width = 0;
    float dashed = 0;
};

std::vector<OverlayVertex> fill_vertices(const Overlay& overlay);
std::vector<OverlayVertex> stroke_vertices(const Overlay& overlay);

} // namespace sweepscope::draw
