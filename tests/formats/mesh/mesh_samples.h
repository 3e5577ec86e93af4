// Small meshes for tests of importing.
#pragma once

#include <fmt/format.h>

#include <string>

namespace sweepscope::test {

/// A closed box in OBJ's usual axes, from the origin to `width` east, `height` up and `depth` north.
inline std::string box_obj(double width, double height, double depth) {
    std::string text = "# a box\nmtllib absent.mtl\no box\n";
    for (int corner = 0; corner < 8; ++corner) {
        text +=
            fmt::format("v {} {} {}\n", (corner & 1) * width, (corner >> 1 & 1) * height, ((corner >> 2) - 1) * depth);
    }
    return text + "f 1 3 4 2\nf 5 6 8 7\nf 1 2 6 5\nf 3 7 8 4\nf 1 5 7 3\nf 2 4 8 6\n";
}

} // namespace sweepscope::test
