#include "core/base/resources.h"
#include "core/engine/dat/source.h"
#include "core/formats/content/sql_files.h"
#include "core/tools/inspect/content_search.h"
#include "tests/support/world_sql.h"

#include <gmock/gmock.h>

namespace sweepscope::inspect {
namespace {

TEST(ContentSearch, GoesToAWcidAGuidAPointOfInterestAndWhereAPortalLeads) {
    const test::ScratchFolder folder;
    const auto points =
        folder.write("a.sql", "INSERT INTO points_of_interest (name, weenie_Class_Id) VALUES ('The Deep', 902);");
    const Level level{.world = std::make_shared<World>(dat::open_folder(demo_world_directory())),
                      .database =
                          formats::open_world_sql(std::vector{test::content_sample("portal-destination.sql"), points})};
    Progress progress;
    const auto go = [&](std::string_view text) {
        return find_destinations(level, formats::parse_location(text), progress);
    };
    for (const char* text : {"902", "wcid 902", "0x74040000", "waygate"}) {
        EXPECT_EQ(go(text).at(0).element, Element::of(ObjectId{0x74040000})) << text;
    }
    EXPECT_EQ(go("waygate").at(1).position->frame.origin, Vec3(23, -10, 0.005f));
    for (const char* text : {"@telepoi the deep", "The Deep"}) {
        EXPECT_EQ(go(text).at(0).position->frame.origin, Vec3(23, -10, 0.005f)) << text;
    }
    EXPECT_THAT(portal_names(*level.database, progress).at({0x0140}), testing::ElementsAre("Waygate"));
}

} // namespace
} // namespace sweepscope::inspect
