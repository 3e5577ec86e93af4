// Substitutes are what the user puts in place of things that the world lacks. Results near them are approximate.
#pragma once

#include "core/base/ids.h"
#include "core/engine/geometry/vector.h"

#include <memory>
#include <vector>

namespace sweepscope {

namespace dat {
class Source;
} // namespace dat

/// It stands on its object's origin, and is centred on it.
struct StandInBox {
    /// A Setup or a GfxObj.
    DatId model;
    /// Along the object's x, y and z.
    Vec3 size{1, 1, 2};

    bool operator==(const StandInBox&) const = default;
};

struct StandInGround {
    LandblockId landblock;
    float height = 0;

    bool operator==(const StandInGround&) const = default;
};

/// "0x020019FF=1.9x0.3x2.5" and "0xA9B4=94". Each throws an Error that shows the form.
StandInBox parse_stand_in_box(std::string_view text);
StandInGround parse_stand_in_ground(std::string_view text);

/// `records` with each box and each ground for which they have nothing of their own. It adds a sentence to
/// `assumptions` for each that is used. Throws Error for a box that cannot be made.
std::shared_ptr<const dat::Source> with_substitutes(std::shared_ptr<const dat::Source> records,
                                                    std::span<const StandInBox> boxes,
                                                    std::span<const StandInGround> ground,
                                                    std::vector<std::string>& assumptions);

} // namespace sweepscope
