#include "core/base/files.h"
#include "core/formats/json/json_field.h"
#include "core/formats/openac/resolve_sweep.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <nlohmann/json.hpp>
#include <simdjson.h>

namespace sweepscope::formats {
namespace {

using test::fails_with;
using test::is_near;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::string_view example_record =
    R"({"tick":7,"timestampMs":1500,"input":{"currentPos":{"x":242,"y":49.4,"z":10},)"
    R"("targetPos":{"x":242.1,"y":49.7,"z":10},"cellId":16908307,"sphereRadius":0.48,"sphereHeight":1.835,)"
    R"("stepUpHeight":0.6,"stepDownHeight":1.5,"isOnGround":true,"moverFlags":768,"movingEntityId":1000000},)"
    R"("bodyBefore":null,"result":{"position":{"x":242.1,"y":49.4,"z":10},"cellId":16908307,"isOnGround":true,)"
    R"("collisionNormalValid":true,"collisionNormal":{"x":-0,"y":-1,"z":6.285598E-08}},"bodyAfter":null})";

ResolveRecord parse_resolve(std::string_view line) {
    simdjson::dom::parser parser;
    return read_resolve_record(parser.parse(std::string(line)));
}

ResolveRecord parse_changed(const std::function<void(Json&)>& change) {
    Json json = parse_json(example_record);
    change(json);
    return parse_resolve(to_line(json));
}

// On a slope that falls towards +y, running downhill.
ResolveRecord record_with_body() {
    ResolveRecord record = parse_resolve(example_record);
    ResolveBody& body = record.before.emplace();
    body.contact = {{{{0, 0.6f, 0.8f}, -37.64f}, record.input.cell}, true};
    body.state = default_physics_state;
    body.transient = {TransientFlag::Active, TransientFlag::Contact, TransientFlag::OnWalkable};
    return record;
}

void collect_keys(const Json& json, const std::string& path, std::vector<std::string>& keys) {
    for (const auto& [key, value] : json.items()) {
        keys.push_back(fmt::format("{}.{}", path, key));
        if (value.is_object()) {
            collect_keys(value, std::string(keys.back()), keys);
        }
    }
}

TEST(ResolveRecord, ReadsEverySpellingOfANumber) {
    const ResolveRecord record = parse_resolve(example_record);
    EXPECT_EQ(record.tick, 7);
    EXPECT_EQ(record.input.cell, CellId{0x01020013});
    EXPECT_EQ(record.input.current, Vec3(242, 49.4f, 10));
    EXPECT_EQ(record.result.collision_normal, Vec3(0, -1, 6.285598e-08f));
    EXPECT_FALSE(record.before);

    const ResolveRecord odd = parse_changed([](Json& json) {
        json["result"]["position"] = {{"x", "NaN"}, {"y", "-Infinity"}, {"z", 1}, {"w", "unknown"}};
        json["input"]["cellId"] = 16908307.0;
        json["input"]["sphereRadius"] = "0.48";
    });
    EXPECT_EQ(odd.input, record.input);
    EXPECT_TRUE(std::isnan(odd.result.position.x));
    EXPECT_EQ(odd.result.position.y, -std::numeric_limits<float>::infinity());
}

TEST(ResolveRecord, AFaultNamesItsKey) {
    EXPECT_THAT([] { parse_changed([](Json& json) { json["input"]["targetPos"].erase("y"); }); },
                fails_with("$.input.targetPos", "\"y\" is missing"));
    EXPECT_THAT([] { parse_changed([](Json& json) { json["input"]["cellId"] = 1ULL << 32; }); },
                fails_with("$.input.cellId", "4294967296"));
    EXPECT_THAT([] { parse_changed([](Json& json) { json["input"]["sphereRadius"] = 1e39; }); },
                fails_with("$.input.sphereRadius", "fits a float"));
}

TEST(ResolveSweep, RecoversTheClientFrameFromTheStartCell) {
    ResolveRecord record = record_with_body();
    record.before->contact.value = {{{0.6f, 0, 0.8f}, -153.2f}, CellId{0x02020003}};
    const Vec3 offset = client_offset(record.input.current, land_cell_center(record.input.cell));
    EXPECT_EQ(offset, Vec3(192, 0, 0));

    const SweepRequest request = to_sweep_request(record, Era::Current, offset);
    EXPECT_THAT(request.from.frame.origin, is_near({50, 49.4f, 10}));
    EXPECT_EQ(request.to.cell, record.input.cell);
    // The plane belongs to the next landblock east, in which the start is at x = -142.
    EXPECT_NEAR(request.contact->plane.distance({-142, 49.4f, 10}), 0, 0.001);
}

TEST(ResolveSweep, EarlyRecordsAreKnownByTheirHeightOrTheirState) {
    ResolveRecord record = record_with_body();
    EXPECT_EQ(likely_era(record), Era::Current);
    record.before->state = PhysicsState::from_bits(0x410);
    EXPECT_EQ(likely_era(record), Era::Early);
    record.before.reset();
    record.input.sphere_height = 1.2f;
    EXPECT_EQ(likely_era(record), Era::Early);
}

TEST(ResolveSweep, OnlyTheCurrentEraDropsContactForVelocity) {
    ResolveRecord record = record_with_body();
    record.before->velocity = {0, 4, 0};
    record.before->transient.set(TransientFlag::StationaryStop);

    const SweepRequest early = to_sweep_request(record, Era::Early, zero_vector);
    EXPECT_EQ(early.mover.flags.bits(), 0x303U);
    EXPECT_EQ(early.mover.state, PhysicsState{PhysicsFlag::Gravity});
    EXPECT_TRUE(early.contact && !early.last_contact);
    EXPECT_EQ(early.stationary_fall, 0);

    const SweepRequest current = to_sweep_request(record, Era::Current, zero_vector);
    EXPECT_EQ(current.mover.flags.bits(), 0x300U);
    EXPECT_EQ(current.mover.state, default_physics_state);
    EXPECT_TRUE(!current.contact && current.last_contact);
    EXPECT_EQ(current.stationary_fall, 2);
}

TEST(ResolveSweep, TheSlidingNormalCountsOnlyWithItsBit) {
    ResolveRecord record = record_with_body();
    record.before->sliding_normal = {0, -1, 0};
    EXPECT_FALSE(to_sweep_request(record, Era::Current, zero_vector).sliding);
    record.before->transient.set(TransientFlag::Sliding);
    EXPECT_EQ(to_sweep_request(record, Era::Current, zero_vector).sliding, Vec3(0, -1, 0));
}

TEST(ResolveSweep, BuildsSpheresFromTheRadiusAndHeightOrKnowsTheHuman) {
    ResolveRecord record = parse_resolve(example_record);
    const Mover literal = to_sweep_request(record, Era::Current, zero_vector).mover;
    EXPECT_THAT(literal.spheres[0].center, is_near({0, 0, 0.48f}));
    EXPECT_THAT(literal.spheres[1].center, is_near({0, 0, 1.355f}));
    EXPECT_EQ(literal.flags.bits(), 0x303U);
    EXPECT_EQ(with_human_spheres(literal, record.input)->spheres, human_mover().spheres);

    record.input.sphere_height = 0;
    EXPECT_EQ(to_sweep_request(record, Era::Current, zero_vector).mover.sphere_count, 1U);
    EXPECT_FALSE(with_human_spheres(literal, record.input));
}

TEST(ResolveWriter, ARequestComesBackAndWhatIsLostIsSaid) {
    const CellId cell{0x01020013};
    SweepRequest request{human_mover(), {cell, Frame({50, 49, 10})}, {cell, Frame({50.25f, 49, 10})}};
    request.mover.state = default_physics_state;
    request.last_contact = Contact{{unit_z, -10}, cell, true};
    request.sliding = Vec3(0, -1, 0);
    request.stationary_fall = 3;
    std::vector<std::string> warnings;
    const ResolveRecord written = make_resolve_record(request, {true, request.to}, 4, warnings);
    const ResolveRecord read = parse_resolve(write_resolve_record(written));
    EXPECT_EQ(read, written);
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("not exactly the mover's")));

    SweepRequest back = to_sweep_request(read, Era::Current, zero_vector);
    back.mover = *with_human_spheres(back.mover, read.input);
    EXPECT_EQ(back, request);
}

TEST(ResolveWriter, HasTheKeysOfARealRecordInTheirOrder) {
    const auto path = test::shared_path("real/openac/door-bug/live-capture.jsonl");
    if (!path) {
        GTEST_SKIP() << "no real files";
    }
    const std::string text = read_text_file(*path);
    const std::string_view line = split(text, '\n').front();
    std::vector<std::string> real;
    std::vector<std::string> written;
    collect_keys(parse_json(line), "", real);
    collect_keys(parse_json(write_resolve_record(parse_resolve(line))), "", written);
    EXPECT_EQ(written, real);
}

} // namespace
} // namespace sweepscope::formats
