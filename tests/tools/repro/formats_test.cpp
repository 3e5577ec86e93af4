#include "core/engine/dat/any_record.h"
#include "core/engine/dat/source.h"
#include "core/formats/json/scenes.h"
#include "core/formats/mesh/mesh_export.h"
#include "core/model/scenario/edits.h"
#include "core/tools/repro/made_sweeps.h"
#include "tests/support/matchers.h"
#include "tests/tools/repro/repro_samples.h"

#include <nlohmann/json.hpp>

namespace sweepscope::repro {
namespace {

using formats::Json;
using testing::Contains;
using testing::HasSubstr;

using ExportFormats = Exporting;

/// The records that a reader would go on to load from each record.
class References {
public:
    explicit References(const dat::Source& source) : source_(source) {}

    void check(const dat::Setup& setup) const {
        for (const DatId id : {setup.default_animation, setup.default_motion_table, setup.default_script,
                               setup.default_sound_table, setup.default_script_table}) {
            expect_portal(id);
        }
        std::ranges::for_each(setup.parts, [this](DatId part) { expect_portal(part); });
    }
    void check(const dat::GfxObj& model) const {
        EXPECT_TRUE(model.surfaces.empty());
        expect_portal(model.degrade_id);
    }
    void check(const dat::EnvCell& cell) const {
        EXPECT_LT(cell.cell_struct, dat::load<dat::Environment>(source_, cell.environment).value().cells.size());
        EXPECT_TRUE(cell.surfaces.empty());
        expect_cells(cell.id, cell.stab_list);
        for (const dat::CCellPortal& portal : cell.portals) {
            expect_cells(cell.id,
                         portal.leads_outdoors() ? std::vector<std::uint16_t>() : std::vector{portal.other_cell});
        }
        expect_models(cell.statics);
    }
    void check(const dat::LandBlockInfo& info) const {
        const LandblockId id = CellId{info.id.value}.landblock();
        const std::vector<CellId> cells = dat::env_cells_of(source_, id);
        EXPECT_EQ(info.num_cells, cells.size());
        EXPECT_TRUE(cells.empty() || cells.back().number() == 0xFF + cells.size());
        EXPECT_EQ(dat::load<dat::LandBlock>(source_, id.terrain_record()).value().lbi_exists, 1);
        expect_models(info.objects);
        expect_models(info.buildings);
        for (const dat::BuildInfo& building : info.buildings) {
            for (const dat::CBldPortal& portal : building.portals) {
                expect_cells(info.id, portal.stab_list);
                expect_cells(info.id, {portal.other_cell});
            }
        }
    }
    void check(const dat::Region& region) const {
        for (const dat::TerrainType& type : region.terrain_types) {
            for (const std::int32_t slot : type.scene_slots) {
                std::ranges::for_each(region.scene_types.at(slot).scenes, [this](DatId id) { expect_portal(id); });
            }
        }
    }
    void check(const dat::ScenerySet& scene) const {
        std::ranges::for_each(scene.objects, [this](const dat::ObjectDesc& desc) { expect_portal(desc.model); });
    }
    void check(const auto& /*refers_to_nothing*/) const {}

private:
    void expect_portal(DatId id) const { EXPECT_TRUE(!id || source_.contains(dat::Kind::Portal, id)) << to_string(id); }
    void expect_models(const auto& objects) const {
        for (const auto& object : objects) {
            EXPECT_TRUE(source_.contains(dat::Kind::Portal, object.model));
        }
    }
    void expect_cells(DatId owner, const std::vector<std::uint16_t>& numbers) const {
        for (const std::uint16_t number : numbers) {
            EXPECT_TRUE(
                source_.contains(dat::Kind::Cell, CellId::in(CellId{owner.value}.landblock(), number).record()));
        }
    }

    const dat::Source& source_;
};

void expect_no_loose_ends(const dat::Source& source) {
    EXPECT_TRUE(source.contains(dat::Kind::Portal, dat::region_id));
    for (const auto& [type, name] : names_of(dat::RecordType{})) {
        dat::visit_record_type(type, [&]<class Record>(std::type_identity<Record>) {
            for (const DatId id : dat::ids_of(source, Record::record_type)) {
                dat::Warnings warnings;
                References(source).check(*dat::load<Record>(source, id, &warnings));
                EXPECT_THAT(warnings, testing::IsEmpty());
            }
        });
    }
}

/// Every key at every depth, in order, with one item standing for each array.
std::string shape_of(const Json& json) {
    if (json.is_array()) {
        return json.empty() ? "" : shape_of(json.front());
    }
    std::string shape;
    for (auto member = json.begin(); json.is_object() && member != json.end(); ++member) {
        // A capture that Sweepscope writes has null there.
        shape += fmt::format("{}{{{}}}", member.key(), member.key() == "walkableVertices" ? "" : shape_of(*member));
    }
    return shape;
}

std::string shape_of_file(const std::filesystem::path& path) {
    const std::string text = read_text_file(path);
    return shape_of(Json::parse(path.extension() == ".jsonl" ? text.substr(0, text.find('\n')) : text));
}

TEST_F(ExportFormats, DatsHaveNoGapsOrLooseEnds) {
    Scenario scattered{.ticks = 5};
    for (const Position& place :
         {Position{{0x01400101}, Frame({0, -10, -5.995f})}, {{0x3F410024}, Frame({100, 80, 140})}}) {
        scattered.movers.push_back({.id = unused_id(scattered, IdRange::Player), .position = place});
    }
    for (const auto& run : {example_run("cottage-door"), example_run("cellar-ramp"), run_scenario(scattered)}) {
        exported(run, Cut::whole(run), Format::Dats, "dats");
        expect_no_loose_ends(*dat::open_folder(at("dats")));
    }
}

TEST_F(ExportFormats, DatsStateAnimatedPosesAndPlainSpheresAsSetups) {
    Scenario scenario{.ticks = 12};
    const Position ground{{0x40400013}, Frame({60, 60, 94.005f})};
    ScenarioSpawn door{{.id = {0x80001001},
                        .setup = {0x02000006},
                        .position = {ground.cell, Frame({60, 61, 94})},
                        .animated = true,
                        .motion_table = {0x09000001}}};
    scenario.spawns = {door};
    scenario.movers = {{.id = {0x50000001}, .position = ground, .velocity = {0, 4, 2}},
                       {.id = {0x50000002},
                        .setup = {},
                        .spheres = {{{0, 0, 0.3f}, 0.3f}},
                        .position = {ground.cell, Frame({62, 60, 94.005f})}}};
    const auto run = run_scenario(scenario);
    ASSERT_FALSE(run.hits(0, first_hit(run)).empty());
    EXPECT_THAT(exported(run, Cut::whole(run), Format::Dats, "dats").warnings, testing::IsEmpty());
    const std::vector<Spawn> spawns = formats::read_scenes(at("dats/scenes.json")).at(0).spawns;
    ASSERT_EQ(spawns.size(), 2);
    EXPECT_NE(spawns[0].setup, door.setup);
    EXPECT_FALSE(spawns[0].animated);
    expect_no_loose_ends(*dat::open_folder(at("dats")));
}

TEST_F(ExportFormats, OpenAcFilesHaveTheKeysOfRealOnes) {
    const auto real = test::shared_path("real/openac/issue98");
    if (!real) {
        GTEST_SKIP() << "needs ../shared/real";
    }
    const auto run = example_run("cellar-ramp");
    exported(run, Cut::whole(run), Format::OpenAc, "out");
    EXPECT_EQ(shape_of_file(at("out/capture.jsonl")), shape_of_file(*real / "live-capture.jsonl"));
    EXPECT_EQ(shape_of_file(at("out/0x40400105.json")), shape_of_file(*real / "0xA9B40147.json"));
    EXPECT_EQ(shape_of_file(at("out/0x01000028.gfxobj.json")), shape_of_file(*real / "0x01000A2B.gfxobj.json"));
}

TEST_F(ExportFormats, OpenAcWarnsOfWhatItCannotExpress) {
    const auto run = example_run("cottage-door");
    const Export result = exported(run, Cut::whole(run), Format::OpenAc, "out");
    EXPECT_THAT(result.checks, Contains(HasSubstr("match retail in the original world")));
    EXPECT_THAT(result.warnings, Contains(HasSubstr("only a radius")));
    EXPECT_THAT(result.warnings, Contains(HasSubstr("Dumps hold no terrain")));
}

TEST_F(ExportFormats, MeshesNameCellsObjectsPartsAndActors) {
    const auto run = example_run("cottage-door");
    const Tick hit = first_hit(run);
    const std::string door = to_string(run.hits(0, hit).at(0));
    std::set<std::size_t> triangles;
    for (const auto& [format, mesh_format] : {std::pair{Format::Glb, formats::MeshFormat::Glb},
                                              {Format::Gltf, formats::MeshFormat::Gltf},
                                              {Format::Obj, formats::MeshFormat::Obj}}) {
        const std::string name = fmt::format("the door{}", extension_of(format));
        exported(run, {0, hit}, format, name);
        const formats::MeshContents contents = formats::read_mesh_contents(at(name), mesh_format);
        EXPECT_THAT(contents.names, Contains("cell_0x40400100"));
        EXPECT_THAT(contents.names, Contains("object_" + door + "_part_0"));
        for (const char* suffix : {"_start", "_end", "_path", "_wanted", "_contacts"}) {
            EXPECT_THAT(contents.names, Contains(testing::EndsWith(to_string(run.tracks()[0].id) + suffix)));
        }
        triangles.insert(contents.triangles);
    }
    EXPECT_THAT(triangles, testing::ElementsAre(testing::Gt(100)));
}

TEST_F(ExportFormats, ACancelledExportOfGeometryStopsAndLeavesNothing) {
    const auto run = example_run("cottage-door");
    WorldView view(run.world());
    const LandblockId hamlet{0x4040};
    progress.cancel();
    EXPECT_THROW(prepare_geometry_export(view, {}, std::array{Element::of(hamlet)}, hamlet, Format::Glb,
                                         at("hamlet.glb"), progress),
                 Cancelled);
    EXPECT_TRUE(std::filesystem::is_empty(scratch.path()));
}

TEST_F(ExportFormats, TooManyScenesAreRefusedButAMeshNeedsNone) {
    Scenario pair{.ticks = 2100};
    for (const float x : {55.0f, 65.0f}) {
        pair.movers.push_back({.id = unused_id(pair, IdRange::Player), .position = {{0x40400013}, Frame({x, 60, 94})}});
        add_input(pair, {1, pair.movers.back().id, input::Hold{{Key::Forward, Key::TurnLeft}}});
    }
    const auto run = run_scenario(pair);
    EXPECT_THAT([&] { made_sweeps(run, {}); }, test::fails_with("4096 scenes", "export fewer"));
    EXPECT_GT(bare_sweeps(run, {}).size(), exported_scene_limit);
}

} // namespace
} // namespace sweepscope::repro
