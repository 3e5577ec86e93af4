#include "core/tools/repro/scenery_extraction.h"

#include "core/base/error.h"
#include "core/engine/world/scenery.h"
#include "core/engine/world/terrain.h"

namespace sweepscope::repro {

dat::LandBlock SceneryExtraction::replant(const dat::LandBlock& terrain, std::span<const Object* const> scenery) {
    constexpr int slot_shift = 11;
    dat::LandBlock replanted = terrain;
    for (int vertex = 0; vertex < std::ssize(terrain.terrain); ++vertex) {
        const int x = vertex / (cells_per_side + 1);
        const int y = vertex % (cells_per_side + 1);
        replanted.terrain[vertex] &= (1 << slot_shift) - 1;
        const auto scene = scenery.empty() ? nullptr : world_.scene(scene_at(terrain, *world_.region(), x, y));
        if (scene && keep_entries(*scene, CellId{terrain.id.value}.landblock(), vertex, scenery)) {
            replanted.terrain[vertex] |= slot_for(TerrainVertex::at(terrain, x, y).type(), scene->id) << slot_shift;
        }
    }
    return replanted;
}

// An entry's place in its Scene seeds its hashes, so the unwanted ones before it stay, with no chance of growing.
bool SceneryExtraction::keep_entries(const dat::ScenerySet& scene, LandblockId landblock, int vertex,
                                     std::span<const Object* const> scenery) {
    const int x = vertex / (cells_per_side + 1);
    const int y = vertex % (cells_per_side + 1);
    bool any = false;
    for (std::uint32_t entry = 0; entry < scene.objects.size(); ++entry) {
        const dat::ObjectDesc& desc = scene.objects[entry];
        const SceneryHash hash{{landblock.x() * cells_per_side + x, landblock.y() * cells_per_side + y}, entry};
        const Vec3 site = Vec3(x, y, 0) * land_cell_length + hash.offset(desc);
        if (std::ranges::any_of(scenery, [&](const Object* object) {
                return object->model->id == desc.model && nearly_equal(horizontal(object->position.frame.origin), site);
            })) {
            dat::ScenerySet& kept = scenes_[scene.id];
            kept.id = scene.id;
            kept.objects.resize(std::max<std::size_t>(kept.objects.size(), entry + 1));
            kept.objects[entry] = desc;
            any = true;
        }
    }
    return any;
}

// Slot 0 stays empty, and each of the others lists one Scene.
std::uint16_t SceneryExtraction::slot_for(std::size_t terrain_type, DatId scene) {
    std::vector<std::int32_t>& slots = region_.terrain_types[terrain_type].scene_slots;
    for (std::size_t slot = 1; slot < slots.size(); ++slot) {
        if (slots[slot] == 0) {
            slots[slot] = static_cast<std::int32_t>(region_.scene_types.size());
            region_.scene_types.push_back({.scenes = {scene}});
        }
        if (region_.scene_types[slots[slot]].scenes.front() == scene) {
            return static_cast<std::uint16_t>(slot);
        }
    }
    fail("the run touches the scenery of more than {} Scenes on one type of terrain; export fewer ticks",
         slots.size() - 1);
}

} // namespace sweepscope::repro
