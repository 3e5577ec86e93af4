#include "tests/tools/explain/yard.h"

namespace sweepscope::test {
namespace {

using explain::Gate;
using testing::ElementsAre;
using testing::HasSubstr;

class WhyNot : public Yard {
protected:
    explain::WhyNot ask(const Element& target, const std::optional<SweepRequest>& request = {}) {
        WorldView view(world(), rules);
        return explain::why_not(trace(request ? *request : walking()), view, target);
    }
};

auto fails_at(Gate gate, const std::string& words) {
    return testing::AllOf(
        testing::ResultOf(
            "gate", [](const explain::WhyNot& answer) { return name_of(answer.gate); }, name_of(gate)),
        testing::ResultOf(
            "text", [](const explain::WhyNot& answer) { return answer.sentence.text(); }, HasSubstr(words)));
}

TEST_F(WhyNot, ItWasHit) {
    add_block("door", 3);
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::Hit, "met polygon 2 of part 0 of door 0x80000001"));
    EXPECT_THAT(ask(polygon(2)), fails_at(Gate::Hit, "met polygon 2"));
}

TEST_F(WhyNot, ThereIsNoSuchThing) {
    add_block("door", 3);
    EXPECT_THAT(ask(spawn(7)), fails_at(Gate::NoSuchThing, "0x80000008"));
    EXPECT_THAT(ask(polygon(99)), fails_at(Gate::NoSuchThing, "polygon 99"));
    EXPECT_THAT(ask(Element::of_part(*spawn(0).object, 5)), fails_at(Gate::NoSuchThing, "part 5"));
}

TEST_F(WhyNot, NothingWasTested) {
    add_block("door", 3);
    EXPECT_THAT(ask(spawn(0), walking(south, zero_vector)), fails_at(Gate::NotSwept, "Nothing was tested"));
}

TEST_F(WhyNot, ItIsTheMover) {
    mover.id = add_post("self").id;
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::IsMover, "is the mover itself"));
}

TEST_F(WhyNot, ItIsInNoCellSearchedAndBothListsAreGiven) {
    add_post("post", {100, 100, 0});
    const explain::WhyNot answer = ask(spawn(0));
    EXPECT_THAT(answer, fails_at(Gate::NotInCellsSearched, "Out of reach"));
    EXPECT_THAT(answer.searched, ElementsAre(CellId{0xA9B40013}));
    EXPECT_THAT(answer.registered, ElementsAre(CellId{0xA9B40025}));
}

TEST_F(WhyNot, AFaultOfRegistrationIsToldFromDistance) {
    add("tank", level.add_setup({.cylspheres = {{zero_vector, 2, 2}}}), {191, 100, 0});
    const SweepRequest request = walking({193.6f, 100, 0.005f}, {-0.3f, 0, 0});
    EXPECT_THAT(ask(spawn(0), request), fails_at(Gate::Hit, "cylsphere 0"));
    rules.grid_radius_registration = true;
    EXPECT_THAT(ask(spawn(0), request), fails_at(Gate::NotInCellsSearched, "Overlapped but never tested"));
}

TEST_F(WhyNot, ABuildingIsFoundOnlyThroughItsLandCell) {
    level.add_building(level.add_gfx_obj(box_polygons({{-30, -20, 0}, {1, 1, 3}})), Frame({80, 80, 0}));
    const Element shell = Element::of(ObjectRef{ObjectSource::Building, 0xA9B4FFFF, 0});
    EXPECT_THAT(ask(shell), fails_at(Gate::NotInCellsSearched, "only through its land cell, 0xA9B4001C"));
    EXPECT_THAT(ask(shell).sentence.text(), HasSubstr("Overlapped but never tested: shell 0x0100"));
}

TEST_F(WhyNot, ASwitchSkipsIt) {
    add_block("door", 3);
    rules.terrain_only = true;
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::SkippedByRules, "terrain-only"));
}

TEST_F(WhyNot, SomethingElseAnsweredFirst) {
    add_post("first");
    add_block("second", 3);
    EXPECT_THAT(ask(spawn(1)), fails_at(Gate::AnsweredFirst, "met cylsphere 0 of first 0x80000001"));
}

TEST_F(WhyNot, ItIsEthereal) {
    add_block("door", 3).state.set(PhysicsFlag::Ethereal);
    EXPECT_THAT(ask(spawn(0)),
                fails_at(Gate::Ethereal, "door 0x80000001 is ethereal, so it does not block. The mover overlaps it."));
    spawns[0].state.set(PhysicsFlag::IgnoreCollisions);
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::Ethereal, "not even tested"));
}

TEST_F(WhyNot, TheMoverIsEthereal) {
    add_block("door", 3);
    mover.state.set(PhysicsFlag::Ethereal);
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::Ethereal, "the mover is ethereal"));
}

TEST_F(WhyNot, AStaticThatIsEtherealStillBlocks) {
    add_block("fog", 3).state = {PhysicsFlag::Static, PhysicsFlag::Ethereal};
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::Hit, "overlaps"));
}

TEST_F(WhyNot, FlagsIgnoreIt) {
    add_post("somebody").weenie = player_weenie;
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::IgnoredByFlags, "players pass through each other"));
    spawns[0].weenie = creature_weenie;
    mover.flags.set(MoverFlag::IgnoreCreatures);
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::IgnoredByFlags, "IgnoreCreatures"));
    mover = viewer_mover(human_mover());
    EXPECT_THAT(ask(spawn(0), flying({60, 59, 1}, {0, 2, 0})),
                fails_at(Gate::IgnoredByFlags, "camera passes through creatures"));
    spawns[0].weenie = {};
    spawns[0].state.set(PhysicsFlag::Missile);
    EXPECT_THAT(ask(spawn(0), flying({60, 59, 1}, {0, 2, 0})),
                fails_at(Gate::IgnoredByFlags, "nothing collides with a missile"));
}

TEST_F(WhyNot, ItHasNoShapes) {
    add("wisp", level.add_setup({}));
    EXPECT_THAT(ask(spawn(0)), fails_at(Gate::NoShapes, "no physics BSP, cylspheres or spheres"));
}

TEST_F(WhyNot, RetailDoesNotUseThatShape) {
    add("door",
        level.add_setup({.parts = {level.add_gfx_obj({wall_facing_south(5, -1, 1, 0, 2)}), level.add_gfx_obj({})},
                         .cylspheres = {{zero_vector, 1, 2}}}));
    EXPECT_THAT(ask(spawn(0).member(ElementKind::CylSphere, 0)),
                fails_at(Gate::UnusedShape, "the physics BSP of its parts alone"));
    EXPECT_THAT(ask(Element::of_part(*spawn(0).object, 1)), fails_at(Gate::UnusedShape, "only drawn"));
}

TEST_F(WhyNot, ItIsOutsideTheBoundingSphere) {
    add_block("crate", 1, {60, 68, 0});
    const explain::WhyNot answer = ask(spawn(0));
    EXPECT_THAT(answer, fails_at(Gate::OutsideBounds, "outside the bounding sphere of part 0"));
    EXPECT_THAT(answer.gap, testing::Optional(testing::Gt(5)));
}

TEST_F(WhyNot, ItIsPrunedAtANode) {
    std::vector<PolygonCorners> fence;
    for (int i = 0; i < 24; ++i) {
        fence.push_back(wall_facing_south(0.4f * static_cast<float>(i), -1, 1, 0, 2));
    }
    add_faces("fences", fence);
    const SweepRequest request = walking({62, 60.5f, 0.005f}, {0, 0.1f, 0});
    const explain::WhyNot answer = ask(polygon(15), request);
    EXPECT_THAT(answer, fails_at(Gate::Pruned, "pruned at BSP node"));
    EXPECT_TRUE(trace(request).events.at(answer.event).as<NodeVisited>());
}

TEST_F(WhyNot, ItFacesAway) {
    add_faces("sheet", {wall_facing_south(0, -2, 2, 0, 3)});
    mover.sphere_count = 1;
    EXPECT_THAT(ask(polygon(0), walking({60, 60.6f, 0.005f}, -stride)),
                fails_at(Gate::FacingAway, "away from its front"));
}

TEST_F(WhyNot, ItIsMissedBySoManyMetres) {
    add_post("post", {60, 61, 0});
    const explain::WhyNot answer = ask(spawn(0));
    EXPECT_THAT(answer, fails_at(Gate::Missed, "Missed by 0.72 m"));
    EXPECT_THAT(answer.gap, testing::Optional(testing::FloatNear(1.3f - 0.1f - 0.48f, 0.001f)));
}

TEST_F(WhyNot, ItIsTheGround) {
    add_block("dais", 1);
    EXPECT_THAT(ask(spawn(0), walking({60, 60.8f, 1.005f})), fails_at(Gate::Ground, "carries the mover"));
}

TEST(WhyNotInTheDemoWorld, ADrawnPolygonStandsForThePhysicsPolygonInItsPlace) {
    WorldView view(*demo_world());
    Sweeper sweeper(view);
    const CellId room{0x40400101};
    const SweepRequest request = standing_request(sweeper, {}, human_mover(), {room, Frame({83, 108, 94.005f})},
                                                  {room, Frame({83, 108.3f, 94.005f})});
    const Trace trace = trace_sweep(view, {}, request);
    std::vector<Gate> gates;
    for (const Polygon& drawn : view.env_cell(room)->shape->drawn) {
        gates.push_back(
            explain::why_not(trace, view, Element::of(room).member(ElementKind::DrawnPolygon, drawn.id())).gate);
    }
    // The floor carries the mover, and a portal is drawn but does not collide.
    EXPECT_THAT(gates, testing::IsSupersetOf({Gate::Ground, Gate::UnusedShape}));
}

} // namespace
} // namespace sweepscope::test
