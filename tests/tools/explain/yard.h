// A level yard in which a test stands a few things, and traces a human walking at them.
#pragma once

#include "core/model/trace/trace_recorder.h"
#include "core/tools/explain/why.h"
#include "core/tools/explain/why_not.h"
#include "tests/support/test_world.h"

#include <gmock/gmock.h>

namespace sweepscope::test {

/// Unless told otherwise, things stand at (60, 60), and the mover walks north at them from 0.6 m away.
class Yard : public testing::Test {
protected:
    static constexpr Vec3 middle{60, 60, 0};
    static constexpr Vec3 south{60, 59.4f, 0.005f};
    static constexpr Vec3 stride{0, 0.3f, 0};

    /// Each adds a spawn, which stays valid until the next is added.
    Spawn& add(const std::string& name, DatId model, const Vec3& at = middle) {
        const ObjectId id{0x80000001 + static_cast<std::uint32_t>(spawns.size())};
        return spawns.emplace_back(Spawn{.id = id, .name = name, .setup = model, .position = TestWorld::outdoors(at)});
    }
    Spawn& add_faces(const std::string& name, const std::vector<PolygonCorners>& faces, const Vec3& at = middle) {
        return add(name, level.add_setup({.parts = {level.add_gfx_obj(faces)}}), at);
    }
    /// Its polygon 2 faces south.
    Spawn& add_block(const std::string& name, float height, const Vec3& at = middle) {
        return add_faces(name, box_polygons({{-2, 0, 0}, {2, 2, height}}), at);
    }
    Spawn& add_post(const std::string& name, const Vec3& at = middle) {
        return add(name, level.add_setup({.cylspheres = {{zero_vector, 0.1f, 2}}}), at);
    }

    static Element spawn(std::uint32_t index) { return Element::of(ObjectId{0x80000001 + index}); }
    static Element polygon(std::uint32_t index, std::uint32_t of_spawn = 0) {
        return Element::of_part(*spawn(of_spawn).object, 0).member(ElementKind::PhysicsPolygon, index);
    }

    SweepRequest walking(const Vec3& from = south, const Vec3& by = stride) {
        WorldView view(world(), rules);
        Sweeper sweeper(view);
        return standing_request(sweeper, force_spawns(view, spawns), mover, TestWorld::outdoors(from),
                                TestWorld::outdoors(from + by));
    }
    SweepRequest flying(const Vec3& from, const Vec3& by) const {
        return {mover, TestWorld::outdoors(from), TestWorld::outdoors(from + by)};
    }

    Trace trace(const Request& request) {
        WorldView view(world(), rules);
        return trace_sweep(view, force_spawns(view, spawns), request, spawns);
    }
    std::string why(const Request& request) { return explain::explain_trace(trace(request)).sentence.text(); }

    /// Built when it is first asked for, so add everything before that.
    const World& world() {
        world_ = world_ ? world_ : level.build();
        return *world_;
    }

    TestWorld level;
    std::vector<Spawn> spawns;
    Mover mover = human_mover();
    Rules rules;

private:
    std::shared_ptr<const World> world_;
};

} // namespace sweepscope::test
