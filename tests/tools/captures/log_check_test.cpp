#include "core/tools/captures/log_check.h"
#include "tests/support/matchers.h"

namespace sweepscope::captures {
namespace {

using testing::Contains;
using testing::HasSubstr;

LogCheck check_pasted(std::string_view text) {
    static const Setting setting({{.scene = "doors-closed"}});
    const Log log = parse_log(text);
    EXPECT_EQ(log.entries.size(), 1U);
    return check_log_line(setting, log.entries.at(0).line);
}

TEST(LogCheck, AResolveLineSetsUpItsSweep) {
    constexpr std::string_view walk = "[resolve] ent=0x1 in=(275.000,107.500,94.000) cell=0x40400101 tgt=({0},94.000) "
                                      "out=({0},94.000) cell=0x40400101 ok=True groundedIn=True hit=no";
    EXPECT_EQ(check_pasted(fmt::format(walk, "275.200,107.500")).agreement, Agreement::Matches);

    const LogCheck through_door = check_pasted(fmt::format(walk, "275.000,105.000"));
    EXPECT_EQ(through_door.agreement, Agreement::Differs);
    EXPECT_THAT(through_door.sentence.text(), HasSubstr("meets a wall"));
    const SweepRequest& request = std::get<SweepProbe>(through_door.scenario->probes.at(0).kind).request;
    EXPECT_THAT(request.from.frame.origin, test::is_near({83, 107.5f, 94}, 0.01f));
    EXPECT_TRUE(request.contact);
}

TEST(LogCheck, AnEyeBeyondAWallIsPulledIn) {
    constexpr std::string_view line = "[flap-cam] root=0x40400101 eye=({},108.00,95.80) player=(83.00,108.00,94.00)";
    EXPECT_EQ(check_pasted(fmt::format(line, "83.50")).agreement, Agreement::Matches);
    const LogCheck outside = check_pasted(fmt::format(line, "95.00"));
    EXPECT_EQ(outside.agreement, Agreement::Differs);
    EXPECT_THAT(outside.sentence.text(), HasSubstr("pulled in by"));
    EXPECT_TRUE(std::holds_alternative<FreeCamera>(outside.scenario->probes.at(0).kind));
}

TEST(LogCheck, ALoneCylinderForADoorPointsToItsSwitch) {
    const LogCheck check = check_pasted("[entity-source] id=0x5 src=0x02000005 type=Cylinder note=server-spawn-root");
    EXPECT_EQ(check.agreement, Agreement::Differs);
    EXPECT_THAT(check.explained_by, testing::ElementsAre(std::vector<std::string>{"door-bounding-cylinder"}));
    EXPECT_THAT(check.sentence.text(), HasSubstr("retail collides with 3 BSP parts"));
}

TEST(LogCheck, TheLinesOfOneObjectAreCheckedTogether) {
    std::string parts;
    for (int part = 0; part < 3; ++part) {
        parts += fmt::format("[entity-source] id=0x5 src=0x02000005 type=BSP note=server-spawn-shape{}\n", part);
    }
    EXPECT_EQ(check_pasted(parts).agreement, Agreement::Matches);
    EXPECT_THAT(check_pasted(parts + "[entity-source] id=0x5 src=0x02000005 type=Cylinder note=server-spawn-shape3")
                    .explained_by,
                Contains(std::vector<std::string>{"spheres-as-cylinders", "all-shapes-tested"}));
}

TEST(LogCheck, ChecksCellsAndSaysWhatTheWorldLacks) {
    EXPECT_EQ(check_pasted("[cell-swept] curCell=0x40400101 curPos=(83,107.5,94)").agreement, Agreement::Matches);
    EXPECT_EQ(check_pasted("[cell-swept] curCell=0x40400105 curPos=(83,107.5,94)").agreement, Agreement::Differs);
    EXPECT_EQ(check_pasted("[poly-dump] cell=0x40400101 polyId=0 verts=[(0,0,0)]").agreement, Agreement::Differs);
    const LogCheck lost = check_pasted("[flap-cam] root=0x01020104 eye=(1,2,3) player=(1,2,3)");
    EXPECT_EQ(lost.agreement, Agreement::NotReplayed);
    EXPECT_THAT(lost.sentence.text(), HasSubstr("no cell 0x01020104"));
}

} // namespace
} // namespace sweepscope::captures
