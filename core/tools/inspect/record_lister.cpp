#include "core/tools/inspect/record_lister.h"

#include "core/engine/world/terrain.h"

namespace sweepscope::inspect {

Field RecordLister::formed_field(std::string name, std::uint32_t value, dat::Form form) const {
    if (form == dat::Form::CellNumber) {
        return value == dat::CCellPortal::outdoors ? Field{std::move(name), "0xFFFF (outdoors)"}
                                                   : id_field(std::move(name), CellId::in(landblock_, value));
    }
    if (form == dat::Form::TerrainWord) {
        const TerrainVertex vertex{static_cast<std::uint16_t>(value)};
        return {.name = std::move(name),
                .value = fmt::format("type {}, road {}, scene {}", vertex.type(), vertex.road(), vertex.scene_slot()),
                .copy = fmt::format("0x{:04X}", value)};
    }
    return {std::move(name), to_hex(value)};
}

std::string RecordLister::text_of(const CylSphere& cylinder) {
    return fmt::format("{}; r {}, h {}", text_of(cylinder.low_point), cylinder.radius, cylinder.height);
}

std::string RecordLister::text_of(const Frame& frame) {
    const Quat& q = frame.rotation();
    return fmt::format("[{} {} {}] {} {} {} {}", frame.origin.x, frame.origin.y, frame.origin.z, q.w, q.x, q.y, q.z);
}

} // namespace sweepscope::inspect
