#include "core/engine/dat/any_record.h"
#include "tests/engine/dat/dat_samples.h"
#include "tests/engine/dat/digests.h"
#include "tests/support/matchers.h"
#include "tests/support/paths.h"

#include <fstream>
#include <random>

namespace sweepscope::dat {
namespace {

using test::fails_with;
using testing::ElementsAre;
using testing::HasSubstr;

/// Images that have no checksum are those whose decoders round differently. ACE widens a 5-bit channel by shifting it,
/// which is up to 7 darker than the true value.
double mean_tolerance(const nlohmann::json& digest) {
    if (digest.contains("rgbaCrc32")) {
        return 0.01;
    }
    return digest["format"] == "R5G6B5" ? 7 : 2;
}

void expect_digest(const nlohmann::json& expected, const nlohmann::json& actual, const std::string& path,
                   double tolerance = 1e-5) {
    if (expected.is_object()) {
        for (const auto& [key, value] : expected.items()) {
            expect_digest(value, actual.value(key, nlohmann::json()), fmt::format("{}.{}", path, key),
                          key == "mean" ? mean_tolerance(expected) : tolerance);
        }
    } else if (expected.is_array() && expected.size() == actual.size()) {
        for (std::size_t i = 0; i < expected.size(); ++i) {
            expect_digest(expected[i], actual[i], fmt::format("{}[{}]", path, i), tolerance);
        }
    } else if (expected.is_number() && actual.is_number()) {
        EXPECT_NEAR(expected.get<float>(), actual.get<float>(), tolerance) << path;
    } else {
        EXPECT_EQ(expected, actual) << path;
    }
}

/// Calls `visit(type_identity<Record>, id, bytes)` for each of the demo world's records.
void for_each_demo_record(const auto& visit) {
    for (const DatFile* file : demo_dats().files()) {
        for (const DirectoryEntry& entry : file->entries()) {
            visit_record_type(type_of(file->kind(), entry.id),
                              [&](auto type) { visit(type, entry.id, *file->read(entry.id)); });
        }
    }
}

template <class Record>
Record reread(const Record& record, Warnings* warnings = nullptr) {
    return parse<Record>(serialize(record), record.id, warnings);
}

GfxObj one_triangle() {
    return {.id = {0x01000001},
            .flags = {GfxObjFlag::Physics},
            .vertex_array = {{{0, {0, 0, 0}}, {1, {1, 0, 0}}, {2, {0, 1, 0}}}},
            .physics_polygons = {{.vertex_ids = {0, 1, 2}}},
            .physics_bsp = {{{.polygons = {0}}}}};
}

TEST(Records, MatchWhatAceReads) {
    std::ifstream lines(test::reference_directory() / "world" / "records.jsonl");
    std::size_t count = 0;
    for (std::string line; std::getline(lines, line); ++count) {
        const auto expected = nlohmann::json::parse(line);
        const std::string id = expected["id"];
        const RecordKey key{*from_name<Kind>(expected["dat"].get<std::string>()), {*parse_hex(id)}};
        const std::string bytes = demo_dats().read(key.kind, key.id).value();
        EXPECT_EQ(expected["type"], name_of(type_of(key.kind, key.id)));
        EXPECT_EQ(expected["size"], bytes.size()) << id;
        EXPECT_EQ(expected["crc32"], crc_text(bytes)) << id;
        if (key.id != iteration_id) {
            expect_digest(expected["digest"], digest_of(demo_dats(), key), id);
        }
    }
    EXPECT_EQ(count, demo_dats().files()[0]->entries().size() + demo_dats().files()[1]->entries().size());
}

TEST(Records, AreWrittenBackByteForByte) {
    for_each_demo_record([]<class Record>(std::type_identity<Record>, DatId id, const std::string& bytes) {
        Warnings warnings;
        EXPECT_TRUE(serialize(parse<Record>(bytes, id, &warnings)) == bytes) << to_string(id);
        EXPECT_THAT(warnings, testing::IsEmpty()) << to_string(id);
    });
}

TEST(Records, CutShortAreErrors) {
    std::mt19937 random(1);
    for_each_demo_record([&]<class Record>(std::type_identity<Record>, DatId id, std::string_view bytes) {
        for (const std::size_t size : {bytes.size() - 1, std::size_t{random()} % bytes.size()}) {
            EXPECT_THAT([&] { parse<Record>(bytes.substr(0, size), id); }, fails_with("at byte")) << to_string(id);
        }
    });
}

TEST(Records, WithAnyWordChangedAreReadOrRefused) {
    std::mt19937 random(2);
    int refused = 0;
    for_each_demo_record([&]<class Record>(std::type_identity<Record>, DatId id, const std::string& bytes) {
        for (const std::uint32_t word : {0xFFFFFFFFU, 0x7FFFFFFFU, 0xCDCDCDCDU, 0x10000U, 0U}) {
            try {
                EXPECT_EQ(parse<Record>(poked(bytes, random() % (bytes.size() - 3), word), id).id, id);
            } catch (const Error&) {
                ++refused;
            }
        }
    });
    EXPECT_GT(refused, 100);
}

TEST(Records, DamageNamesTheFileTheRecordAndTheCause) {
    MemorySource source("edited.dat");
    const DatId id{0x04000007};
    source.put({Kind::Portal, id}, poked(serialize(Palette{id, {1, 2}}), 4, 0x7FFFFFFF));
    EXPECT_THAT([&] { load<Palette>(source, id); },
                fails_with("edited.dat: Palette 0x04000007: at byte 8: 2147483647 colours do not fit in the 8 bytes"));
}

TEST(Records, OfAnotherTypeAreAbsent) {
    EXPECT_FALSE(load<dat::Setup>(demo_dats(), {0x01000001}));
    EXPECT_FALSE(load<GfxObj>(demo_dats(), {0x01FFFFFF}));
}

TEST(Records, TakeTheDirectorysIdAndWarnOfSpareBytes) {
    Warnings warnings;
    EXPECT_EQ(parse<ScenerySet>(serialize(ScenerySet{}) + "xy", {0x12000009}, &warnings).id, DatId{0x12000009});
    EXPECT_THAT(warnings, ElementsAre("2 bytes left over"));
}

TEST(Records, CountsOfVariableLengthHaveRetailsByteOrder) {
    for (const auto& [count, stored] : {std::pair{127, "\x7F"}, {300, "\x81\x2C"}, {0x12345, "\xC0\x01\x45\x23"}}) {
        const GfxObj model{.surfaces = std::vector<DatId>(count)};
        EXPECT_TRUE(serialize(model).substr(8).starts_with(stored)) << count;
        EXPECT_EQ(reread(model).surfaces.size(), count);
    }
}

TEST(Records, UnresolvedReferencesMakeAMeshInvalid) {
    GfxObj model = one_triangle();
    model.physics_bsp.nodes[0].polygons = {4};
    EXPECT_THAT([&] { reread(model); }, fails_with("BSP node 0 names physics polygon 4"));
    model.physics_polygons[0].vertex_ids[1] = 3;
    EXPECT_THAT([&] { reread(model); }, fails_with("physics polygon 0 names vertex 3"));
    model.vertex_array.vertices[2].position.x = NAN;
    EXPECT_THAT([&] { reread(model); }, fails_with("vertex 2 is not a number"));
}

TEST(Records, ResolveByIdAndWarnWhenThatIsNotThePosition) {
    GfxObj model = one_triangle();
    std::ranges::reverse(model.vertex_array.vertices);
    Warnings warnings;
    model = reread(model, &warnings);
    EXPECT_THAT(model.vertex_array.corners(model.physics_polygons[0]),
                ElementsAre(Vec3(0, 0, 0), Vec3(1, 0, 0), Vec3(0, 1, 0)));
    EXPECT_THAT(warnings, ElementsAre(HasSubstr("vertex 0 has the id 2")));
}

TEST(Records, TreesMayBeDeepButNotEndless) {
    GfxObj model = one_triangle();
    std::vector<BspNode>& nodes = model.physics_bsp.nodes;
    nodes.clear();
    for (std::int32_t i = 1; i < BspTree::max_depth; ++i) {
        nodes.push_back({.tag = BspTag::BPnn, .pos_node = i});
    }
    nodes.emplace_back();
    std::string bytes = serialize(model);
    EXPECT_EQ(parse<GfxObj>(bytes, model.id).physics_bsp.nodes.size(), BspTree::max_depth);
    bytes.insert(bytes.find("nnPB"), "nnPB" + std::string(sizeof(Plane), '\0'));
    EXPECT_THAT([&] { parse<GfxObj>(bytes, model.id); }, fails_with("deeper than the limit of 1024"));
}

TEST(Records, RetailsOdditiesAreNotErrors) {
    const float junk = std::bit_cast<float>(0xCDCDCDCD);
    CellStruct room{.vertex_array = {{{0}}}, .polygons = {{.vertex_ids = {0, 0, 0}}}};
    room.cell_bsp.nodes = {{.tag = BspTag{0x12345678}, .plane = {{junk, NAN, junk}, junk}}};
    Warnings warnings;
    room = reread(Environment{.cells = {room}}, &warnings).cells.at(0);
    EXPECT_TRUE(room.drawing_bsp.nodes.empty());
    EXPECT_EQ(room.cell_bsp.nodes.at(0).pos_node, BspNode::none);

    const Quat rounded{0.707107f, 0, 0, 0.707107f};
    const EnvCell cell{.frame = Frame({0, -400, -12}, rounded), .portals = {{.other_cell = 0x101, .other_portal = 99}}};
    EXPECT_EQ(reread(cell, &warnings).frame.rotation(), rounded);
    const LandBlockInfo info{.pack_mask = 1, .buildings = {{}}, .restrictions = {{{0}, {0x7526200C}}}};
    EXPECT_EQ(reread(info, &warnings).restrictions.at(0).object, ObjectId{0x7526200C});
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Records, HooksOfVaryingLengthAreReadAndUnknownOnesRefused) {
    Animation animation{
        .part_frames = {
            {.hooks = {{Hook::replace_object, 0, {1, 0x01000BB4}}, {Hook::replace_object, 0, {2, 0x01123456}}, {}}}}};
    const auto hooks = reread(animation).part_frames.at(0).hooks;
    EXPECT_THAT(hooks.at(0).payload, ElementsAre(1, 0x01000BB4));
    EXPECT_THAT(hooks.at(1).payload, ElementsAre(2, 0x01123456));
    const std::string bytes = serialize(animation);
    EXPECT_EQ(bytes.size(), 20 + 12 + 16 + 8);
    EXPECT_THAT([&] { parse<Animation>(poked(bytes, 20, 27), {}); }, fails_with("hook type 27"));
}

TEST(Records, ARegionWithPaletteShiftedTerrainKeepsWhatCameBefore) {
    const Region region{.name = std::string(70000, 'x') + '\0', .terrain_types = {{"Ice"}}, .land_surf_type = 1};
    Warnings warnings;
    const auto read = parse<Region>(serialize(region) + "unknown layout", region_id, &warnings);
    EXPECT_EQ(read.name.size(), 70000);
    EXPECT_EQ(read.terrain_types.at(0).name, "Ice");
    EXPECT_THAT(warnings, testing::IsEmpty());
}

TEST(Records, ThatDoNotFitTheirFieldsAreNotWritten) {
    EXPECT_THAT([] { serialize(EnvCell{.portals = std::vector<CCellPortal>(256)}); }, fails_with("portals: 256"));
    EXPECT_THAT([] { serialize(EnvCell{.environment = {0x0D010000}}); }, fails_with("too large"));
}

} // namespace
} // namespace sweepscope::dat
