#include "core/base/encoding.h"
#include "core/base/text.h"

#include <gmock/gmock.h>

namespace sweepscope::test {
namespace {

using namespace std::string_literals;

TEST(Text, NumbersAreTakenWholeOrNotAtAll) {
    EXPECT_EQ(parse_hex(" 0XA9b40019 "), 0xA9B40019);
    EXPECT_EQ(parse_hex("1A9B40019"), std::nullopt);
    EXPECT_EQ(parse_integer("+12"), 12);
    EXPECT_EQ(parse_integer("0x10"), 16);
    EXPECT_EQ(parse_integer("12 m"), std::nullopt);
    EXPECT_EQ(parse_float("-4.371139e-08"), -4.371139e-08f);
    EXPECT_EQ(parse_float("1e-60"), 0);
    for (const char* bad : {"", "1,5", "nan", "inf", "1e60", "+-1"}) {
        EXPECT_EQ(parse_float(bad), std::nullopt) << bad;
    }
}

TEST(Text, NumbersPrintWithoutTrailingOrNegativeZeros) {
    EXPECT_EQ(format_number(0.6), "0.6");
    EXPECT_EQ(format_number(100), "100");
    EXPECT_EQ(format_number(100, 0), "100");
    EXPECT_EQ(format_number(-0.0001), "0");
}

TEST(Text, AnExcerptStaysOnOneLineAndWithinACharacter) {
    EXPECT_EQ(excerpt("a\nb"), "\"a b\"");
    EXPECT_EQ(excerpt(std::string(59, 'x') + "éé"), "\"" + std::string(59, 'x') + "...\"");
}

TEST(Text, TheNearestNameComesFirst) {
    const std::array<std::string_view, 3> names{"terrain-only", "indoor-gate", "remote-snap-4m"};
    EXPECT_EQ(nearest_names("Indor-gate", names).front(), "indoor-gate");
    EXPECT_THAT(nearest_names("snap", names, 1), testing::ElementsAre("remote-snap-4m"));
}

TEST(Text, ByteOrderMarksAndUtf16AreDecoded) {
    EXPECT_EQ(decode_text("\xEF\xBB\xBF{}"), "{}");
    EXPECT_EQ(decode_text("\xFF\xFE{\0\xE9\0\x3D\xD8\x00\xDE"s), "{é😀");
    EXPECT_EQ(decode_text("\xFE\xFF\0{\x20\xAC"s), "{€");
}

TEST(Text, BytesThatAreNotTextAreNamedForWhatTheyAre) {
    using namespace std::string_literals;
    const auto cause = [](std::string bytes) { return why_not_text(decode_text(std::move(bytes))).value_or(""); };
    EXPECT_EQ(cause("\xEF\xBB\xBF{\"é\"}"), "");
    EXPECT_EQ(cause("\x1F\x8B\x08\0"s), "it is compressed with gzip; unpack it first");
    EXPECT_EQ(cause("PK\3\4"), "it is compressed with zip; unpack it first");
    EXPECT_EQ(cause("a\nb\xE9"), "it is not valid text: the byte 0xE9 in line 2 is not UTF-8; save it as UTF-8");
    EXPECT_TRUE(cause("{\0}\0"s).starts_with("it is not text: byte 2 is zero"));
    EXPECT_TRUE(cause("\xFF\xFE\x3D\xD8{\0"s).starts_with("it is not valid text: it starts as UTF-16"));
    EXPECT_EQ(why_binary("caf\xE9"), std::nullopt);
    EXPECT_EQ(from_latin1("caf\xE9"), "café");
}

} // namespace
} // namespace sweepscope::test
