#include "core/model/scenario/substitutes.h"

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/engine/dat/mesh_building.h"
#include "core/engine/dat/records.h"
#include "core/engine/geometry/bsp_compiler.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/locate.h"
#include "core/formats/openac/dump_records.h"
#include "core/formats/openac/stand_in_terrain.h"

namespace sweepscope {
namespace {

bool has_model(const World& world, DatId id) {
    try {
        return world.model(id) != nullptr;
    } catch (const Error&) {
        return false;
    }
}

dat::GfxObj box_gfx_obj(DatId id, const Vec3& size) {
    // Anticlockwise from outside. The bits of a corner's number say which end of x, y and z it is at.
    constexpr std::array<std::array<int, 4>, 6> faces{
        {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
    formats::GfxObjDump box{id};
    std::vector<Polygon> polygons;
    for (const auto& face : faces) {
        formats::DumpPolygon polygon{static_cast<std::uint16_t>(polygons.size())};
        for (const int corner : face) {
            polygon.corners.push_back((Vec3(corner & 1, corner >> 1 & 1, corner >> 2) - Vec3(0.5f, 0.5f, 0)) * size);
        }
        polygons.emplace_back(polygon.id, polygon.corners);
        box.physics.push_back(std::move(polygon));
    }
    const PhysicsTree tree = compile_physics_tree(std::move(polygons), std::vector(faces.size(), true));
    dat::GfxObj record = formats::to_gfx_obj(box);
    record.physics_bsp = dat::stored_physics_tree(tree);
    record.drawing_bsp = dat::flat_drawing_tree(faces.size(), tree.bounds());
    return record;
}

void put_box(const StandInBox& box, const dat::Source& records, dat::MemorySource& made) {
    constexpr std::uint8_t gfx_obj_type = 0x01;
    constexpr std::uint8_t setup_type = 0x02;
    const Vec3& size = box.size;
    if (box.model.type() != gfx_obj_type && box.model.type() != setup_type) {
        fail("a box cannot stand in for {}, which is neither a Setup nor a GfxObj", box.model);
    }
    if (glm::clamp(size, 0.01f, 200.0f) != size) {
        fail("each side of the box for {} must be from 0.01 to 200 m", box.model);
    }
    if (box.model.type() == gfx_obj_type) {
        made.put(box_gfx_obj(box.model, size));
        return;
    }
    DatId part{0x01FF0000};
    while (records.contains(dat::Kind::Portal, part) || made.contains(dat::Kind::Portal, part)) {
        ++part.value;
    }
    made.put(box_gfx_obj(part, size));
    made.put(dat::Setup{.id = box.model,
                        .flags = {dat::SetupFlag::HasPhysicsBsp},
                        .parts = {part},
                        .placements = {{.pose = {{Frame()}}}},
                        .height = size.z,
                        .radius = length(horizontal(size)) / 2,
                        .sorting_sphere = {{0, 0, size.z / 2}, length(size) / 2}});
}

} // namespace

StandInBox parse_stand_in_box(std::string_view text) {
    const std::vector<std::string_view> halves = split(text, '=');
    const std::string size = halves.size() == 2 ? to_lower(halves[1]) : "";
    const std::vector<std::string_view> sides = split(size, 'x');
    const auto side = [&sides](std::size_t axis) { return parse_float(sides[axis]).value_or(0); };
    if (sides.size() != 3 || !parse_hex(halves[0]) || std::min({side(0), side(1), side(2)}) <= 0) {
        fail("{} is not a model with a width, a depth and a height in metres, such as 0x020019FF=1.9x0.3x2.5",
             excerpt(text));
    }
    return {{*parse_hex(halves[0])}, {side(0), side(1), side(2)}};
}

StandInGround parse_stand_in_ground(std::string_view text) {
    const std::vector<std::string_view> halves = split(text, '=');
    if (halves.size() != 2 || !parse_landblock(halves[0]) || !parse_float(halves[1])) {
        fail("{} is not a landblock with a height in metres, such as 0xA9B4=94", excerpt(text));
    }
    return {*parse_landblock(halves[0]), *parse_float(halves[1])};
}

std::shared_ptr<const dat::Source> with_substitutes(std::shared_ptr<const dat::Source> records,
                                                    std::span<const StandInBox> boxes,
                                                    std::span<const StandInGround> ground,
                                                    std::vector<std::string>& assumptions) {
    const auto made = std::make_shared<dat::MemorySource>("the stand-ins");
    const World bare(records);
    for (const StandInBox& box : boxes) {
        if (!has_model(bare, box.model)) {
            put_box(box, *records, *made);
            assumptions.push_back(fmt::format("A box of {} by {} by {} m stands in for the missing model {}.",
                                              format_number(box.size.x), format_number(box.size.y),
                                              format_number(box.size.z), box.model));
        }
    }
    formats::StandInTerrain terrain;
    std::vector<LandblockId> levelled;
    for (const StandInGround& level : ground) {
        if (!records->contains(dat::Kind::Cell, level.landblock.terrain_record())) {
            terrain.require(level.landblock, level.height);
            levelled.push_back(level.landblock);
        }
    }
    terrain.write(*made, records.get());

    // The Region allows only 256 heights, so say which one was taken.
    const World whole(std::make_shared<dat::LayeredSource>(made, std::move(records)));
    WorldView view(whole);
    for (const LandblockId id : levelled) {
        assumptions.push_back(fmt::format("Level ground at {} m stands in for the missing terrain of landblock {}.",
                                          format_number(terrain_height(view, id, {1, 1, 0}).value_or(0)), id));
    }
    return whole.shared_source();
}

} // namespace sweepscope
