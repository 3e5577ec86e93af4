#include "core/engine/dat/record_type.h"

#include <array>

namespace sweepscope::dat {
namespace {

RecordType cell_record_type(DatId id) {
    const CellId cell{id.value};
    if (cell.is_env_cell()) {
        return RecordType::EnvCell;
    }
    if (id == cell.landblock().terrain_record()) {
        return RecordType::LandBlock;
    }
    return id == cell.landblock().info_record() ? RecordType::LandBlockInfo : RecordType::Other;
}

RecordType portal_record_type(DatId id) {
    switch (id.type()) {
    case 0x01:
        return RecordType::GfxObj;
    case 0x02:
        return RecordType::Setup;
    case 0x03:
        return RecordType::Animation;
    case 0x04:
        return RecordType::Palette;
    case 0x05:
        return RecordType::SurfaceTexture;
    case 0x06:
    case 0x07:
        return RecordType::RenderSurface;
    case 0x08:
        return RecordType::Surface;
    case 0x09:
        return RecordType::MotionTable;
    case 0x0D:
        return RecordType::Environment;
    case 0x11:
        return RecordType::GfxObjDegradeInfo;
    case 0x12:
        return RecordType::Scene;
    case 0x13:
        return RecordType::Region;
    default:
        return RecordType::Other;
    }
}

} // namespace

std::span<const Named<Kind>> names_of(Kind /*tag*/) {
    static constexpr auto names = std::to_array<Named<Kind>>({{Kind::Portal, "portal"}, {Kind::Cell, "cell"}});
    return names;
}

std::span<const Named<RecordType>> names_of(RecordType /*tag*/) {
    static constexpr auto names = std::to_array<Named<RecordType>>({
        {RecordType::LandBlock, "LandBlock"},
        {RecordType::LandBlockInfo, "LandBlockInfo"},
        {RecordType::EnvCell, "EnvCell"},
        {RecordType::GfxObj, "GfxObj"},
        {RecordType::Setup, "Setup"},
        {RecordType::Animation, "Animation"},
        {RecordType::Palette, "Palette"},
        {RecordType::SurfaceTexture, "SurfaceTexture"},
        {RecordType::RenderSurface, "RenderSurface"},
        {RecordType::Surface, "Surface"},
        {RecordType::MotionTable, "MotionTable"},
        {RecordType::Environment, "Environment"},
        {RecordType::GfxObjDegradeInfo, "GfxObjDegradeInfo"},
        {RecordType::Scene, "Scene"},
        {RecordType::Region, "Region"},
        {RecordType::Iteration, "Iteration"},
        {RecordType::Other, "Other"},
    });
    return names;
}

RecordType type_of(Kind kind, DatId id) {
    if (id == iteration_id) {
        return RecordType::Iteration;
    }
    return kind == Kind::Cell ? cell_record_type(id) : portal_record_type(id);
}

} // namespace sweepscope::dat
