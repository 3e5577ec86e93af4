// An Overlay is what a tool draws over the level: plain triangles, lines, dots and labels. shapes.h fills one.
#pragma once

#include "core/engine/world/spot.h"
#include "core/model/surfaces/color.h"

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace sweepscope::draw {

/// Unlit, and seen from both sides.
struct Triangle {
    std::array<Vec3, 3> corners{};
    Color color;
};

/// How a line is drawn. Its width is in pixels, at any distance.
struct Stroke {
    Color color;
    float width = 2;
    bool dashed = false;
};

struct Line {
    Vec3 from = zero_vector;
    Vec3 to = zero_vector;
    Stroke stroke;
};

/// A disc whose diameter is in pixels.
struct Dot {
    Vec3 at = zero_vector;
    Color color;
    float size = 8;
};

/// Plain text beside a point. One that finds no room among the earlier labels is left out.
struct Label {
    Vec3 at = zero_vector;
    std::string text;
    Color color = colors::text;
    /// The text keeps to the far side of `at` from here, and so clear of an arrow. With none it stands above.
    std::optional<Vec3> away_from;
};

/// What becomes of the parts of an overlay that the level hides.
enum class Occlusion : std::uint8_t {
    Faint,   // they show through faintly
    Hidden,  // they are hidden, and cut away, as the level is
    Ignored, // they are drawn in full: for gizmos
};

struct Overlay {
    /// Every point is measured from this landblock. Bring others in with Spot::in.
    LandblockId landblock;
    Occlusion occlusion = Occlusion::Faint;
    std::vector<Triangle> triangles;
    std::vector<Line> lines;
    std::vector<Dot> dots;
    std::vector<Label> labels;

    bool empty() const { return triangles.empty() && lines.empty() && dots.empty() && labels.empty(); }
    Box bounds() const;

    /// Adds all of `other`, which may be of another landblock.
    void append(const Overlay& other);
};

} // namespace sweepscope::draw
