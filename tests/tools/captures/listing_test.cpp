#include "core/tools/captures/capture_format.h"
#include "core/tools/captures/filter.h"
#include "tests/tools/captures/replay_fixture.h"

#include <simdjson.h>

#include <fstream>

namespace sweepscope::captures {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

class CaptureListing : public ReplayTest {
protected:
    static std::string line(std::size_t index) {
        static const std::string text = test::cellar_capture({});
        return std::string(split(text, '\n').at(index)) + '\n';
    }

    static std::string changed_line(const std::function<void(formats::ResolveRecord&)>& change) {
        simdjson::dom::parser parser;
        auto record = formats::read_resolve_record(parser.parse(line(0)));
        change(record);
        return formats::write_resolve_record(record) + '\n';
    }

    void append(std::string_view text) {
        std::ofstream(capture.listing.file.path, std::ios::app | std::ios::binary) << text;
        capture = follow_capture(capture, progress);
    }

    std::vector<std::uint32_t> line_numbers() const {
        std::vector<std::uint32_t> numbers;
        for (const Entry& entry : capture.listing.entries) {
            numbers.push_back(entry.line.number);
        }
        return numbers;
    }
};

TEST_F(CaptureListing, ABadLineIsReportedWithItsNumberAndSkipped) {
    replay_text(line(0) + "\n" + line(1).substr(0, 200) + "\n" + line(2));
    EXPECT_THAT(line_numbers(), ElementsAre(1, 4));
    ASSERT_EQ(capture.listing.skipped.size(), 1U);
    EXPECT_EQ(capture.listing.skipped[0].number, 3U);
    EXPECT_THAT(capture.listing.skipped[0].cause, HasSubstr("not valid JSON"));
}

TEST_F(CaptureListing, ALastLineCutShortIsWaitedFor) {
    replay_text(line(0) + line(1).substr(0, 700));
    EXPECT_THAT(line_numbers(), ElementsAre(1));
    EXPECT_EQ(capture.listing.cut_short, 2U);

    append(trim(line(1).substr(700)));
    EXPECT_THAT(line_numbers(), ElementsAre(1, 2));
    EXPECT_EQ(capture.kept, 1U);
    append("\r\n" + line(2));
    EXPECT_THAT(line_numbers(), ElementsAre(1, 2, 3));
    EXPECT_THAT(agreements(), Each(Agreement::Matches));
    EXPECT_EQ(capture.listing.skipped_count, 0U);
    EXPECT_FALSE(capture.listing.cut_short);
}

TEST_F(CaptureListing, AFileThatIsReplacedIsReadAfresh) {
    replay_text(line(0));
    folder.write("capture.jsonl", line(3) + line(4));
    capture = follow_capture(capture, progress);
    EXPECT_EQ(capture.kept, 0U);
    EXPECT_EQ(capture.listing.entries.at(0).tick, 3);
    EXPECT_EQ(capture.checks.size(), 2U);
}

TEST_F(CaptureListing, AFileWrittenAnewWithTheSameStartAndSizeIsReadAfresh) {
    const std::string start = line(0) + line(1) + line(2) + line(3);
    const auto ending_at = [](float y) { return changed_line([y](auto& record) { record.result.position.y = y; }); };
    replay_text(start + ending_at(111));
    const float gap = capture.checks.back().gap;
    folder.write("capture.jsonl", start + ending_at(999));
    capture = follow_capture(capture, progress);
    EXPECT_EQ(capture.kept, 0U);
    EXPECT_GT(capture.checks.back().gap, gap + 800);
}

TEST_F(CaptureListing, OnlyALastLineThatIsCutShortIsHarmless) {
    replay_text(line(0) + line(1).substr(0, 700));
    EXPECT_TRUE(coverage_of(capture).complete());
    for (const std::string& last : {std::string(R"({"input": 3})"), std::string("oops"), line(1).substr(0, 700) + '\n',
                                    std::string(100, '{') + std::string(100, '}')}) {
        replay_text(line(0) + last);
        EXPECT_EQ(coverage_of(capture).skipped(), 1U) << last;
    }
}

TEST_F(CaptureListing, InALogOnlyItsOtherLinesAreHarmless) {
    const std::string log = "INFO started\nINFO options {\"port\": 9000}\nDEBUG " + line(0);
    replay_text(log + "INFO stopped\n");
    EXPECT_THAT(line_numbers(), ElementsAre(3));
    EXPECT_TRUE(coverage_of(capture).complete());
    replay_text(log + "DEBUG " + line(1).substr(0, 300) + "\n" + line(1).substr(300));
    EXPECT_EQ(coverage_of(capture).skipped(), 2U);
}

TEST_F(CaptureListing, BytesThatAreNoTextAreCalledThat) {
    replay_text(line(0) + "{\"name\": \"caf\xE9\"," + line(1).substr(1));
    EXPECT_THAT(capture.listing.skipped.at(0).cause, HasSubstr("not valid text"));
}

TEST_F(CaptureListing, OpenAcsKeysAreReadInAnyLetterCase) {
    replay_text(to_lower(line(0)));
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
}

TEST_F(CaptureListing, EncodingsAndLoggersPrefixesChangeNothing) {
    const std::string text = line(0) + "2026-05-23 INFO " + line(1);
    std::string little = "\xFF\xFE";
    std::string big = "\xFE\xFF";
    for (const char letter : text) {
        little += {letter, '\0'};
        big += {'\0', letter};
    }
    const std::string old_mac = std::string(trim(line(0))) + '\r' + std::string(trim(line(1)));
    for (const std::string& bytes : {"\xEF\xBB\xBF" + text, little, big, old_mac}) {
        EXPECT_TRUE(format_of(bytes));
        replay_text(bytes);
        EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches, Agreement::Matches));
    }
}

TEST_F(CaptureListing, ALineOverTheLimitCostsOnlyItself) {
    replay_text(std::string(line_size_limit + (1U << 20), 'x') + "\n" + line(0));
    EXPECT_THAT(line_numbers(), ElementsAre(2));
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
    EXPECT_THAT(capture.listing.skipped.at(0).cause, HasSubstr("16 MB"));
}

TEST_F(CaptureListing, AnotherKindOfFileIsRefusedEarly) {
    std::string text;
    for (std::size_t i = 0; i <= listed_line_limit; ++i) {
        text += "INSERT INTO weenie\n";
    }
    EXPECT_THAT([&] { replay_text(text); }, test::fails_with("capture.jsonl", "is not a capture", "line 1"));
    EXPECT_THAT([&] { replay_file(folder.path()); }, test::fails_with("is a folder"));
}

TEST_F(CaptureListing, WhatCannotBeSweptIsNotReplayedAndWhatIsNoNumberDiffers) {
    std::string odd = changed_line([](auto& record) { record.result.position.y = 12345; });
    odd.replace(odd.find("12345.0"), 7, "\"NaN\"");
    replay_text(changed_line([](auto& record) { record.input.cell = {0x11110100}; }) +
                changed_line([](auto& record) { record.input.sphere_radius = 0; }) + odd);
    EXPECT_THAT(agreements(), ElementsAre(Agreement::NotReplayed, Agreement::NotReplayed, Agreement::Differs));
    EXPECT_THAT(capture.checks[0].reason, HasSubstr("0x11110100 is not in the demo world"));
    EXPECT_THAT(detail(2).difference.sentence.text(), HasSubstr("not a number"));
}

TEST_F(CaptureListing, ARecordFarFromTheClientsCentreMatches) {
    replay_text(changed_line([](formats::ResolveRecord& record) {
        const Vec3 offset{384, -192, 0};
        record.input.current += offset;
        record.input.target += offset;
        record.result.position += offset;
        Plane& plane = record.before->contact.value.plane;
        plane.d -= dot(plane.normal, offset);
    }));
    EXPECT_THAT(agreements(), ElementsAre(Agreement::Matches));
}

TEST_F(CaptureListing, FiltersCombine) {
    const auto still = [](auto& record) { record.result.position = record.input.target = record.input.current; };
    const auto stuck = [](auto& record) {
        record.tick = 50;
        record.input.entity = {7};
        record.input.target = record.input.current + Vec3{0.3f, 0, 0};
        record.result.position = record.input.current + Vec3{0, 0, 0.02f};
    };
    replay_text(changed_line(still) + line(1) + line(2) + changed_line(stuck));
    const auto passing = [this](const Filter& filter) {
        return filter_records(capture.listing, capture.checks, filter);
    };
    EXPECT_THAT(passing({}), ElementsAre(1, 2, 3));
    EXPECT_THAT(passing({.text = "0X4040 0-1", .with_still = true}), ElementsAre(0, 1));
    EXPECT_THAT(passing({"0x40400105 2-"}), ElementsAre(2, 3));
    EXPECT_THAT(passing({"0x7"}), ElementsAre(3));
    EXPECT_THAT(passing({.only_differing = true, .only_stuck = true}), ElementsAre(3));
}

} // namespace
} // namespace sweepscope::captures
