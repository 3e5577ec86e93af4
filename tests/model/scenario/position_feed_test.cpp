#include "core/model/scenario/position_feed.h"
#include "tests/model/scenario/random_scenario.h"
#include "tests/support/matchers.h"

namespace sweepscope::test {
namespace {

TEST(PositionFeed, ReadsTheFormsThatLogsAndSpreadsheetsWrite) {
    const std::vector<FeedRow> expected{{1.5, {0x80000001}, {{0x4040002C}, Frame({132.25f, 84, 94})}}};
    for (const std::string_view text :
         {"1.5,0x80000001,0x4040002C [132.25 84 94]",
          "\xEF\xBB\xBFTime,ID,Location\r\n\r\n1.5,2147483649,\"@teleloc 0x4040002C [132.25 84 94] 1 0 0 0\"\r\n,,\r\n",
          "# a comment\ntime,id,cell,x,y,z\n1.5, 0x80000001, 0x4040002C, 132.25, 84, 94\n",
          "sep=;\ntime;id;cell;x;y;z\n1,5;0x80000001;0x4040002C;132,25;84;94\n",
          "Holtburg, Tuesday\n\ntime\tid\tlocation\n1.5\t80000001\t0x4040002C [132.25 84 94]\n",
          "id,note,location,time\n0x80000001,\"a, \"\"b\"\"\nc\",\"0x4040002C [132.25, 84, 94]\",1.5\n",
          "time,id,location\r1.5,0x80000001,0x4040002C [132.25 84 94]\r"}) {
        EXPECT_TRUE(parse_position_feed(text, "feed.csv") == expected) << text;
    }
}

TEST(PositionFeed, TheHeadingGivesTheUnitOfTime) {
    const auto seconds = [](const std::string& header, const std::string& time) {
        return parse_position_feed(header + "\n" + time + ",0x80000001,0x4040002C [1 2 3]", "feed.csv").at(0).time;
    };
    for (const std::string heading : {"Time (ms)", "time_ms", "TimeMs", "t [msec]", "Milliseconds", "elapsed_ms"}) {
        EXPECT_DOUBLE_EQ(seconds(heading + ",id,location", "1500"), 1.5) << heading;
    }
    EXPECT_DOUBLE_EQ(seconds("Time (s),id,location", "1500"), 1500);
    EXPECT_DOUBLE_EQ(seconds("time (µs),id,location", "1500000"), 1.5);
    EXPECT_DOUBLE_EQ(seconds("when (ms),who,where", "1500"), 1.5);
    EXPECT_DOUBLE_EQ(seconds("timestamp,id,location", "1700000000500"), 1700000000.5);
    EXPECT_THAT([&] { seconds("time (frames),id,location", "3"); }, fails_with("line 1", "frames"));
    EXPECT_THAT([] { parse_position_feed("time_ms;id;location\n1.000;1;0x4040002C [1 2 3]", ""); },
                fails_with("thousands"));
    EXPECT_THAT([&] { seconds("soon,0x80000001,nowhere", "3"); }, fails_with("line 1", "soon"));
}

TEST(PositionFeed, ErrorsGiveTheLineAndTheCause) {
    const auto parsing = [](std::string_view text) { return [text] { parse_position_feed(text, "feed.csv"); }; };
    EXPECT_THAT(parsing("time,id,location\n\nsoon,1,0x4040002C [1 2 3]"),
                fails_with("feed.csv: line 3", "time", "soon"));
    EXPECT_THAT(parsing("0,bob,0x4040002C [1 2 3]"), fails_with("line 1", "id", "bob"));
    EXPECT_THAT(parsing("0,1,0x4040002C [1 2]"), fails_with("line 1"));
    EXPECT_THAT(parsing("#DIV/0!,1,0x4040002C [1 2 3]"), fails_with("line 1", "#DIV/0!"));
    EXPECT_THAT(parsing("0,1,\"0x4040002C [1 2 3]\n"), fails_with("line 1", "quote"));
    EXPECT_THAT(parsing("0,1"), fails_with("line 1"));
    EXPECT_THAT(parsing("time,id,location\n"), fails_with("feed.csv", "no rows"));
}

TEST(PositionFeed, MakesRemotesThatFollowIt) {
    Scenario scenario;
    add_position_feed(scenario, parse_position_feed("101,0x80000005,0x4040002C [134 84 94.005]\n"
                                                    "100,0x80000005,0x4040002C [130 84 94.005]\n",
                                                    ""));
    ASSERT_EQ(scenario.movers.size(), 1);
    EXPECT_EQ(scenario.ticks, 61);
    const auto run = run_on_demo(scenario);
    EXPECT_EQ(run.sample(0, 30).origin.x, 130);
    EXPECT_NEAR(run.sample(0, 31).speed, 8, 1e-3);
    EXPECT_NEAR(run.sample(0, 61).origin.x, 134, 1e-3);
}

TEST(PositionFeed, OneThatIsTooLongChangesNothing) {
    Scenario scenario;
    const auto rows = parse_position_feed("0,1,0x4040002C [1 2 3]\n1e300,1,0x4040002C [1 2 3]", "");
    EXPECT_THAT([&] { add_position_feed(scenario, rows); }, fails_with("limit"));
    EXPECT_TRUE(scenario == Scenario{});
}

} // namespace
} // namespace sweepscope::test
