#include "core/tools/captures/capture_scenario.h"
#include "tests/tools/captures/replay_fixture.h"

namespace sweepscope::captures {
namespace {

using testing::Contains;
using testing::HasSubstr;

class OpenAcLog : public ReplayTest {
protected:
    Agreement check(std::string_view text) {
        options.world.scene = "doors-closed";
        capture = replay_capture(list_capture(pasted_capture(std::string(text)), progress), options, progress);
        return capture.checks.at(capture.checks.size() - 1).agreement;
    }

    OwnVerdict verdict(std::string_view text) {
        check(text);
        EXPECT_EQ(capture.checks.size(), 1U);
        return detail(0).verdict.value();
    }

    Probe probe() const { return record_scenario(capture, 0, detail(0)).probes.at(0); }
};

TEST_F(OpenAcLog, AResolveLineSetsUpItsSweep) {
    constexpr std::string_view walk = "[resolve] ent=0x1 in=(275.000,107.500,94.000) cell=0x40400101 tgt=({0},94.000) "
                                      "out=({0},94.000) cell=0x40400101 ok=True groundedIn=True hit=no";
    EXPECT_EQ(check(fmt::format(walk, "275.200,107.500")), Agreement::Matches);

    EXPECT_EQ(check(fmt::format(walk, "275.000,105.000")), Agreement::Differs);
    EXPECT_THAT(detail(0).own_outcome, HasSubstr("meets a wall"));
    const SweepRequest request = std::get<SweepProbe>(probe().kind).request;
    EXPECT_THAT(request.from.frame.origin, test::is_near({83, 107.5f, 94}, 0.01f));
    EXPECT_TRUE(request.contact);
}

TEST_F(OpenAcLog, AnEyeBeyondAWallIsPulledIn) {
    constexpr std::string_view line = "[flap-cam] root=0x40400101 eye=({},108.00,95.80) player=(83.00,108.00,94.00)";
    EXPECT_EQ(verdict(fmt::format(line, "83.50")).agreement, Agreement::Matches);
    const OwnVerdict outside = verdict(fmt::format(line, "95.00"));
    EXPECT_EQ(outside.agreement, Agreement::Differs);
    EXPECT_THAT(outside.sentence.text(), HasSubstr("pulled in by"));
    EXPECT_TRUE(std::holds_alternative<FreeCamera>(probe().kind));
}

TEST_F(OpenAcLog, ALoneCylinderForADoorPointsToItsSwitch) {
    const OwnVerdict lone = verdict("[entity-source] id=0x5 src=0x02000005 type=Cylinder note=server-spawn-root");
    EXPECT_EQ(lone.agreement, Agreement::Differs);
    EXPECT_THAT(lone.explained_by, testing::ElementsAre(std::vector<std::string>{"door-bounding-cylinder"}));
    EXPECT_THAT(lone.sentence.text(), HasSubstr("retail collides with 3 BSP parts"));
}

TEST_F(OpenAcLog, TheLinesOfOneObjectAreCheckedTogether) {
    std::string parts;
    for (int part = 0; part < 3; ++part) {
        parts += fmt::format("[entity-source] id=0x5 src=0x02000005 type=BSP note=server-spawn-shape{}\n", part);
    }
    EXPECT_EQ(verdict(parts).agreement, Agreement::Matches);
    EXPECT_THAT(
        verdict(parts + "[entity-source] id=0x5 src=0x02000005 type=Cylinder note=server-spawn-shape3").explained_by,
        Contains(std::vector<std::string>{"spheres-as-cylinders", "all-shapes-tested"}));
}

TEST_F(OpenAcLog, ChecksCellsAndSaysWhatTheWorldLacks) {
    EXPECT_EQ(verdict("[cell-swept] curCell=0x40400101 curPos=(83,107.5,94)").agreement, Agreement::Matches);
    EXPECT_EQ(verdict("[cell-swept] curCell=0x40400105 curPos=(83,107.5,94)").agreement, Agreement::Differs);
    EXPECT_EQ(verdict("[poly-dump] cell=0x40400101 polyId=0 verts=[(0,0,0)]").agreement, Agreement::Differs);
    EXPECT_EQ(check("[flap-cam] root=0x01020104 eye=(1,2,3) player=(1,2,3)"), Agreement::NotReplayed);
    EXPECT_THAT(capture.checks[0].reason, HasSubstr("no cell 0x01020104"));
}

TEST_F(OpenAcLog, APickedCellMustHoldTheFootSphere) {
    constexpr std::string_view line = "[fcl] seed=0x4040001D px=83.0000 py=105.8000 pz=94.0050 picked={}";
    EXPECT_EQ(check(fmt::format(line, "0x40400100")), Agreement::Matches);
    for (const char* wrong : {"0x4040001D", "0x40400105", "0x00000000"}) {
        EXPECT_EQ(check(fmt::format(line, wrong)), Agreement::Differs) << wrong;
    }
}

TEST_F(OpenAcLog, ASweepThatGoesOnFromTheBodyIsNoCamera) {
    const std::string rising = "[resolve] ent=0x1 in=(83,108.5,95.205) cell=0x40400101 tgt=(83,106.6,95.8) "
                               "out=(83,106.6,95.8) cell=0x40400101 groundedIn=False cp=none hit=no\n";
    EXPECT_EQ(check(rising), Agreement::Matches);
    EXPECT_EQ(check("[resolve] ent=0x1 in=(83,108.5,94.005) cell=0x40400101 tgt=(83,108.5,95.205) "
                    "out=(83,108.5,95.205) cell=0x40400101 groundedIn=False cp=lastKnown hit=no\n" +
                    rising),
              Agreement::Differs);
}

TEST_F(OpenAcLog, ALineWithoutItsEndNeverMatches) {
    const std::string start = "[resolve] in=(83,107.5,94.005) cell=0x40400101 tgt=(83.2,107.5,94.005)";
    const std::string whole = start + " out=(83.2,107.5,94.005) cell=0x40400101 hit=no\n";
    EXPECT_EQ(check(start + " out=(NaN,NaN,NaN) cell=0x40400101 hit=no"), Agreement::Differs);
    EXPECT_EQ(check(start + " out=(83.2,107.5,94.005)\ncell=0x40400101 hit=no\n"), Agreement::CannotTell);
    EXPECT_EQ(check("[resolve] in=(83,107.5\n" + whole), Agreement::Matches);
    EXPECT_EQ(coverage_of(capture).skipped(), 1U);
    EXPECT_EQ(check("not ours\n" + whole + whole.substr(0, whole.size() - 12)), Agreement::Matches);
    EXPECT_TRUE(coverage_of(capture).complete());
}

} // namespace
} // namespace sweepscope::captures
