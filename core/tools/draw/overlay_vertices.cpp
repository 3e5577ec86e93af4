#include "core/tools/draw/overlay_vertices.h"

namespace sweepscope::draw {
namespace {

/// A dark border keeps a dot readable on a line or a floor of its own colour.
constexpr float dot_border = 3;

void add_quad(std::vector<OverlayVertex>& vertices, const Line& line) {
    constexpr std::array<std::pair<float, float>, 6> corners{{{0, -1}, {1, -1}, {1, 1}, {0, -1}, {1, 1}, {0, 1}}};
    for (const auto& [end, side] : corners) {
        vertices.push_back(
            {line.from, line.to, line.stroke.color, end, side, line.stroke.width, line.stroke.dashed ? 1.f : 0.f});
    }
}

} // namespace

std::vector<OverlayVertex> fill_vertices(const Overlay& overlay) {
    std::vector<OverlayVertex> vertices;
    vertices.reserve(overlay.triangles.size() * 3);
    for (const Triangle& triangle : overlay.triangles) {
        for (const Vec3& corner : triangle.corners) {
            vertices.push_back({corner, corner, triangle.color});
        }
    }
    return vertices;
}

std::vector<OverlayVertex> stroke_vertices(const Overlay& overlay) {
    std::vector<OverlayVertex> vertices;
    vertices.reserve((overlay.lines.size() + overlay.dots.size() * 2) * 6);
    for (const Line& line : overlay.lines) {
        add_quad(vertices, line);
    }
    for (const Dot& dot : overlay.dots) {
        add_quad(vertices, {dot.at, dot.at, {colors::background.faded(0.8f), dot.size + dot_border}});
        add_quad(vertices, {dot.at, dot.at, {dot.color, dot.size}});
    }
    return vertices;
}

} // namespace sweepscope::draw
