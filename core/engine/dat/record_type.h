// A record is the bytes that one of the dats keeps under an id. The dat and the id together give its type.
#pragma once

#include "core/base/ids.h"
#include "core/base/names.h"

#include <cstdint>

namespace sweepscope::dat {

/// The two id spaces. The highres dat's images count as part of the portal dat.
enum class Kind : std::uint8_t { Portal, Cell };

enum class RecordType : std::uint8_t {
    LandBlock,
    LandBlockInfo,
    EnvCell,
    GfxObj,
    Setup,
    Animation,
    Palette,
    SurfaceTexture,
    RenderSurface,
    Surface,
    MotionTable,
    Environment,
    GfxObjDegradeInfo,
    Scene,
    Region,
    Iteration,
    Other, ///< Sounds, fonts, game tables: never read.
};

std::span<const Named<Kind>> names_of(Kind);
std::span<const Named<RecordType>> names_of(RecordType);

inline constexpr DatId region_id{0x13000000};
inline constexpr DatId iteration_id{0xFFFF0001};

RecordType type_of(Kind kind, DatId id);

constexpr Kind kind_of(RecordType type) {
    return type <= RecordType::EnvCell ? Kind::Cell : Kind::Portal;
}

/// Names one record among all the dats.
struct RecordKey {
    Kind kind = Kind::Portal;
    DatId id;

    auto operator<=>(const RecordKey&) const = default;
};

/// 0xAARRGGBB.
using Colour = std::uint32_t;

} // namespace sweepscope::dat
