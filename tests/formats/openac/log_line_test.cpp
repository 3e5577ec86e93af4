#include "core/formats/openac/log_line.h"
#include "tests/support/matchers.h"

namespace sweepscope::formats {
namespace {

template <class Kind>
Kind parse_as(std::string_view line) {
    return std::get<Kind>(parse_log_line(line).value());
}

TEST(LogLine, AResolveHasItsCellTwice) {
    EXPECT_EQ(parse_as<LoggedResolve>(
                  "12:00:01 INFO [resolve] ent=0x000F4240 in=(50.000,49.400,10.000) cell=0x01020013  "
                  "tgt=(50.100,49.700,10.000) out=(50.100,49.400,10.000) cell=0x01020014 ok=True groundedIn=False "
                  "cp=valid hit=yes n=(0.00,-1.00,0.00) env obj=0x000F4300 novel=1 walkable=True\r"),
              (LoggedResolve{{0xF4240},
                             {0x01020013},
                             {50, 49.4f, 10},
                             {50.1f, 49.7f, 10},
                             false,
                             false,
                             Vec3(50.1f, 49.4f, 10),
                             CellId{0x01020014},
                             true,
                             Vec3(0, -1, 0)}));
}

TEST(LogLine, ACameraIsReadWithSpacesOrDecimalCommasToo) {
    const LoggedCamera camera{{0x01020104}, {40, 17.5f, -12.25f}, {40, 20, 10}};
    for (const char* eye : {"(40.00,17.50,-12.25)", "(40.00, 17.50, -12.25)", "(40,00,17,50,-12,25)"}) {
        EXPECT_EQ(parse_as<LoggedCamera>(fmt::format(
                      "[flap-cam] root=0x01020104 res=Cache eyeInRoot=n eye={} player=(40.00,20.00,10.00)", eye)),
                  camera);
    }
}

TEST(LogLine, ShapesComeOneByOneOrAsASummary) {
    const auto one = parse_as<LoggedShapes>(
        "[entity-source] id=0x000F4301 entityId=0x000F4300 src=0x02000123 gfxObj=0x01000123 lb=0x01020013 type=BSP "
        "note=server-spawn-shape0 state=0x00010008 flags=IsCreature, IsPlayer radius=1.500");
    EXPECT_EQ(one, (LoggedShapes{{0xF4300}, {0x02000123}, {0, 0, 1}, false, false, "server-spawn-shape0"}));
    const auto all = parse_as<LoggedShapes>("[entity-source] id=0x1 src=0x02000123 shapes=cyl1+bsp2 state=0x00000000");
    EXPECT_EQ(all, (LoggedShapes{{1}, {0x02000123}, {1, 0, 2}, true, true}));
    EXPECT_TRUE(parse_as<LoggedShapes>("[entity-phantom] id=0x1 setup=0x02000123 reason=no shape").whole);
}

TEST(LogLine, ReadsCellsAndPolygons) {
    EXPECT_EQ(parse_as<LoggedCell>("[cell-swept] ent=0x1 ok=True inCell=0x01020100 curCell=0x01020101 curPos=(1,2,3)"),
              (LoggedCell{{0x01020101}, {1, 2, 3}, {0x01020101}}));
    EXPECT_EQ(parse_as<LoggedCell>("[fcl] seed=0x01020013 px=1.5000 py=2,2500 pz=-3.0000 picked=0x01020100"),
              (LoggedCell{{0x01020100}, {1.5f, 2.25f, -3}, {0x01020013}}));
    EXPECT_EQ(parse_as<LoggedPolygon>("[poly-dump] cell=0x01020100 polyId=0x0004 verts=[(0,0,0),(1,0,0), (0,1,0)]"),
              (LoggedPolygon{{0x01020100}, 4, {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}}}));
}

TEST(LogLine, UnknownTagsArePassedOverAndFaultsAreNamed) {
    EXPECT_FALSE(parse_log_line("[flap-sweep] bsp=ok pulledIn=0.5"));
    EXPECT_THAT([] { parse_log_line("[flap-cam] root=0x1 eye=(1,2,3)"); },
                test::fails_with("[flap-cam] has no player="));
    EXPECT_THAT([] { parse_log_line("[flap-cam] root=0x1 eye=(1,NaN,3) player=(0,0,0)"); },
                test::fails_with("eye: expected (x,y,z)"));
}

} // namespace
} // namespace sweepscope::formats
