#include "core/tools/draw/overlay.h"

#include "core/model/surfaces/convex.h"

namespace sweepscope::draw {

Box Overlay::bounds() const {
    Box box;
    for (const Triangle& triangle : triangles) {
        box.add(bounds_of(triangle.corners));
    }
    for (const Line& line : lines) {
        box.add(line.from);
        box.add(line.to);
    }
    for (const Dot& dot : dots) {
        box.add(dot.at);
    }
    for (const Label& label : labels) {
        box.add(label.at);
    }
    return box;
}

void Overlay::append(const Overlay& other) {
    const Vec3 offset = Spot{other.landblock}.in(landblock);
    for (const auto& [corners, color] : other.triangles) {
        triangles.push_back({{corners[0] + offset, corners[1] + offset, corners[2] + offset}, color});
    }
    for (const Line& line : other.lines) {
        lines.push_back({line.from + offset, line.to + offset, line.stroke});
    }
    for (const Dot& dot : other.dots) {
        dots.push_back({dot.at + offset, dot.color, dot.size});
    }
    for (const Label& label : other.labels) {
        const auto away_from = label.away_from ? std::optional(*label.away_from + offset) : std::nullopt;
        labels.push_back({label.at + offset, label.text, label.color, away_from});
    }
}

} // namespace sweepscope::draw
