// Scenes of the demo world, and rays to look into them with.
#pragma once

#include "core/tools/draw/level_display_lists.h"
#include "core/tools/draw/pick.h"
#include "tests/support/matchers.h"
#include "tests/support/test_world.h"

namespace sweepscope::test {

inline constexpr LandblockId hamlet_block{0x4040};
inline constexpr LandblockId dungeon_block{0x0140};
inline constexpr LandblockId faults_block{0x0340};
inline constexpr CellId front_room{0x40400101};
inline constexpr CellId cellar{0x40400105};
inline constexpr ObjectRef cottage{ObjectSource::Building, 0x4040FFFF, 0};

inline draw::DisplayList scene_of(const World& world, LandblockId id, const draw::DisplayOptions& options = {}) {
    Progress progress;
    return draw::landblock_display_list(world, draw::Assets(world.shared_source()), id, options, progress);
}

/// The demo world with some records replaced.
inline std::shared_ptr<const World> demo_world_with(const dat::MemorySource& changes) {
    return std::make_shared<const World>(std::make_shared<dat::LayeredSource>(
        std::make_shared<dat::MemorySource>(changes), demo_world()->shared_source()));
}

inline std::vector<draw::Hit> hits_along(const draw::DisplayList& list, const Vec3& from, const Vec3& direction,
                                         const draw::Cutaway& cutaway = {}) {
    return draw::pick(std::array{&list}, {{list.landblock, from}, glm::normalize(direction)}, cutaway);
}

inline std::vector<draw::Hit> hits_under(const draw::DisplayList& list, float x, float y,
                                         const draw::Cutaway& cutaway = {}) {
    return hits_along(list, {x, y, 200}, -unit_z, cutaway);
}

} // namespace sweepscope::test
