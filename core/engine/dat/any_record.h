// Reaches the struct of a record whose type is known only at run time.
#pragma once

#include "core/engine/dat/records.h"

#include <type_traits>

namespace sweepscope::dat {

/// Calls `visitor(std::type_identity<Record>())` for the struct of this type. False if the type has none.
bool visit_record_type(RecordType type, auto&& visitor) {
    const auto among = [&]<class... Records>() {
        return ((type == Records::record_type && (visitor(std::type_identity<Records>()), true)) || ...);
    };
    return among
        .template operator()<LandBlock, LandBlockInfo, EnvCell, GfxObj, Setup, Animation, Palette, SurfaceTexture,
                             RenderSurface, Surface, MotionTable, Environment, GfxObjDegradeInfo, ScenerySet, Region>();
}

} // namespace sweepscope::dat
