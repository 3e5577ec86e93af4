#include "core/engine/world/scenery.h"

#include "core/engine/dat/records_cell.h"
#include "core/engine/dat/records_region.h"
#include "core/engine/world/terrain.h"

#include <algorithm>

namespace sweepscope {
namespace {

double unit_interval(std::uint32_t hash) {
    return hash * 0x1p-32;
}

LandCoord global_vertex(const dat::LandBlock& block, int x, int y) {
    const LandblockId landblock = CellId{block.id.value}.landblock();
    return {landblock.x() * cells_per_side + x, landblock.y() * cells_per_side + y};
}

bool within_block(const Vec3& center, float radius) {
    return center.x >= radius && center.x < landblock_length - radius && center.y >= radius &&
           center.y < landblock_length - radius;
}

Frame scenery_frame(const dat::ObjectDesc& desc, const SceneryHash& hash, const Vec3& point, const Plane& ground) {
    Frame frame({point.x, point.y, ground.height_at(point)}, desc.base_loc.rotation());
    if (desc.align != 0) {
        frame.set_heading(heading_of(-ground.normal)); // it faces uphill, but is not tilted
    } else if (desc.max_rot > 0) {
        frame.set_heading(static_cast<float>(hash.heading() * desc.max_rot));
    }
    return frame;
}

float scenery_scale(const dat::ObjectDesc& desc, const SceneryHash& hash) {
    if (desc.min_scale == desc.max_scale) {
        return desc.max_scale;
    }
    return static_cast<float>(desc.min_scale * std::pow(double{desc.max_scale} / desc.min_scale, hash.scale()));
}

} // namespace

double SceneryHash::pick() const {
    const auto x = static_cast<std::uint32_t>(vertex.x);
    const auto y = static_cast<std::uint32_t>(vertex.y);
    return unit_interval(y * (712977289 * x + 1813693831) - 1109124029 * x + 2139937281);
}

double SceneryHash::salted(std::uint32_t salt) const {
    const auto x = static_cast<std::uint32_t>(vertex.x);
    const auto y = static_cast<std::uint32_t>(vertex.y);
    return unit_interval(1813693831 * y - (entry + salt) * (1360117743 * x * y + 1888038839) - 1109124029 * x);
}

Vec3 SceneryHash::offset(const dat::ObjectDesc& desc) const {
    const auto displaced = [this](float base, float range, std::uint32_t salt) {
        return range <= 0 ? base : static_cast<float>(salted(salt) * range + base);
    };
    const float a = displaced(desc.base_loc.origin.x, desc.displace_x, 45773);
    const float b = displaced(desc.base_loc.origin.y, desc.displace_y, 72719);
    const auto x = static_cast<std::uint32_t>(vertex.x);
    const auto y = static_cast<std::uint32_t>(vertex.y);
    const std::uint32_t quadrant = (1813693831 * y - x * (1870387557 * y + 1109124029) - 402451965) >> 30;
    return std::array{Vec3(a, b, 0), Vec3(-b, a, 0), Vec3(-a, -b, 0), Vec3(b, -a, 0)}[quadrant];
}

DatId scene_at(const dat::LandBlock& block, const dat::Region& region, int x, int y) {
    const TerrainVertex vertex = TerrainVertex::at(block, x, y);
    if (vertex.type() >= region.terrain_types.size()) {
        return {};
    }
    const auto& slots = region.terrain_types[vertex.type()].scene_slots;
    const int scene_type = vertex.scene_slot() < slots.size() ? slots[vertex.scene_slot()] : -1;
    if (scene_type < 0 || scene_type >= std::ssize(region.scene_types) ||
        region.scene_types[scene_type].scenes.empty()) {
        return {};
    }
    const auto& scenes = region.scene_types[scene_type].scenes;
    const double pick = SceneryHash{global_vertex(block, x, y)}.pick();
    return scenes[static_cast<std::size_t>(pick * static_cast<double>(scenes.size()))];
}

std::vector<ScenerySite> scenery_sites(const Landblock& landblock, const dat::LandBlock& block,
                                       const dat::Region& region, const dat::ScenerySet& scene, int x, int y) {
    std::vector<ScenerySite> sites;
    for (std::uint32_t entry = 0; entry < scene.objects.size(); ++entry) {
        const dat::ObjectDesc& desc = scene.objects[entry];
        const SceneryHash hash{global_vertex(block, x, y), entry};
        const Vec3 point = Vec3(x, y, 0) * land_cell_length + hash.offset(desc);
        const bool grows = hash.frequency() < desc.freq && desc.weenie_obj == 0 && desc.model;
        if (!grows || !within_block(point, 0) || on_road(block, region.road_width, point)) {
            continue;
        }
        // Quirk: a building clears its own cell whole, and no other, whatever its size.
        const LandCell& cell = landblock.land_cells[LandCoord::under(landblock.id, point).id().number() - 1];
        const TerrainTriangle* ground = cell.building ? nullptr : cell.find_terrain_poly(point);
        if (ground && ground->plane.normal.z >= desc.min_slope && ground->plane.normal.z <= desc.max_slope) {
            sites.push_back({desc.model,
                             {cell.id(), scenery_frame(desc, hash, point, ground->plane)},
                             scenery_scale(desc, hash),
                             desc.align != 0 || desc.max_rot > 0});
        }
    }
    return sites;
}

bool obj_within_block(const Object& object) {
    const Model& model = *object.model;
    const Frame& frame = object.position.frame;
    if (!model.has_physics_bsp && !model.cylspheres.empty()) {
        return std::ranges::all_of(model.cylspheres, [&](const CylSphere& shape) {
            return within_block(frame.localtoglobal(shape.low_point), shape.radius);
        });
    }
    if (model.has_physics_bsp || !model.spheres.empty()) {
        return within_block(frame.localtoglobal(model.sorting_sphere.center), model.sorting_sphere.radius);
    }
    return within_block(frame.origin, 0);
}

} // namespace sweepscope
