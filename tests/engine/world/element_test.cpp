#include "core/engine/world/element.h"

#include <gtest/gtest.h>

namespace sweepscope::test {
namespace {

TEST(Element, ItsTextReadsBack) {
    for (const char* text : {"landblock/0x4040FFFF", "cell/0x40400101/portal/2", "cell/0x4040001D/triangle/1",
                             "object/0x80000001/part/0/polygon/3", "static/0x40400105/2/cylsphere/0",
                             "static/0x4040FFFF/7", "scenery/0x4040FFFF/17", "building/0x4040FFFF/0/part/0/node/12",
                             "model/0x02000005/part/1", "record/0x08000001"}) {
        EXPECT_EQ(to_string(parse_element(text).value_or(Element{})), text);
    }
    EXPECT_EQ(parse_element("static/0x40400105/2")->object->source, ObjectSource::Cell);
}

TEST(Element, MalformedTextIsNone) {
    for (const char* text : {"", "cell", "cell/x", "door/0x1", "static/0x4040FFFF", "cell/0x1/part/0",
                             "object/0x1/part", "object/0x1/part/0/polygon/-1", "record/0x1/polygon/0"}) {
        EXPECT_FALSE(parse_element(text)) << text;
    }
}

TEST(Element, ItKnowsWhatItBelongsTo) {
    const Element polygon = *parse_element("object/0x80000001/part/0/polygon/3");
    EXPECT_TRUE(Element::of(ObjectId{0x80000001}).contains(polygon));
    EXPECT_FALSE(Element::of(ObjectId{0x80000002}).contains(polygon));
    EXPECT_EQ(describe(polygon, "door 0x80000001"), "polygon 3 of part 0 of door 0x80000001");
}

} // namespace
} // namespace sweepscope::test
