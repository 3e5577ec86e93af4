// A seeded sample of the reference cases goes through both exports that claim to be exact.
#include "core/engine/dat/source.h"
#include "core/formats/json/json_values.h"
#include "core/formats/json/sweep_query.h"
#include "core/tools/repro/made_sweeps.h"
#include "tests/tools/repro/repro_samples.h"

#include <fstream>
#include <random>

namespace sweepscope::repro {
namespace {

using formats::Json;
using formats::JsonField;

constexpr int shards = 10;
constexpr std::size_t sweeps_per_shard = 35;
constexpr std::size_t ticks_per_shard = 15;

std::vector<std::string> lines_of(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::vector<std::string> lines;
    for (std::string line; std::getline(file, line);) {
        lines.push_back(line);
    }
    return lines;
}

/// No two shards have a case in common.
std::vector<Json> sampled_cases(const std::string& mode, int shard, std::size_t count) {
    std::vector<std::string> lines = lines_of(test::reference_directory() / "cases" / (mode + ".jsonl"));
    std::ranges::shuffle(lines, std::mt19937(2005));
    std::vector<Json> cases;
    for (const std::string& line : std::span(lines).subspan(static_cast<std::size_t>(shard) * count, count)) {
        cases.push_back(Json::parse(line));
    }
    return cases;
}

Scenario sweep_scenario(const JsonField& query) {
    return {.world = {.scene = query["scene"].as_string()},
            .probes = {{{0x60000001}, "probe", SweepProbe{formats::read_sweep_request(query)}}}};
}

Scenario tick_scenario(const JsonField& query) {
    const JsonField body = query["mover"];
    const std::vector<JsonField> ticks = query["ticks"].items();
    Scenario scenario{.world = {.scene = query["scene"].as_string()},
                      .ticks = static_cast<Tick>(ticks.size()),
                      .tick_rate = 1 / ticks.front()["dt"].as_double(),
                      .movers = {{.id = {0x5FFFFFFF},
                                  .setup = body["setup"].as_id<DatId>(),
                                  .scale = body["scale"].as_float(),
                                  .position = formats::read_position(query["from"]),
                                  .entry = EntryMode::Forced,
                                  .state = body["state"].as_flags<PhysicsFlag>(),
                                  .weenie = formats::read_kind(body["kind"])}}};
    for (Tick tick = 1; tick <= scenario.ticks; ++tick) {
        if (const auto velocity = ticks[tick - 1].find("velocity")) {
            scenario.inputs.push_back(
                {tick, scenario.movers[0].id, input::SetVelocity{formats::read_vector(*velocity)}});
        }
    }
    return scenario;
}

class ReferenceExports : public Exporting, public testing::WithParamInterface<int> {
protected:
    void check(const Scenario& scenario, const std::function<Tick(const sweepscope::Run&)>& pick_tick) {
        world = open_world(scenario.world, world.get());
        const sweepscope::Run run(world, scenario);
        const Tick tick = pick_tick(run);
        const Cut cut{tick, std::min(tick + 2, run.last_tick()), random() % 8 == 0};
        std::vector<MadeSweep> original = made_sweeps(run, {cut.first});
        std::erase_if(original, [&](const MadeSweep& made) { return made.tick > cut.last; });
        check_fixture(run, cut, original);
        check_dats(run, cut, original);
    }

    /// A minimised export may start later, so the comparison runs backwards from the end.
    void check_fixture(const sweepscope::Run& run, const Cut& cut, const std::vector<MadeSweep>& original) {
        const Scenario fixture = exported_fixture(run, cut);
        ASSERT_FALSE(fixture.world.use_dats);
        const sweepscope::Run replayed = run_scenario(fixture);
        EXPECT_TRUE(replayed.passed());
        const std::vector<MadeSweep> made = made_sweeps(replayed, {fixture.start ? fixture.start->tick + 1 : 0});
        ASSERT_TRUE(cut.minimise || made.size() == original.size());
        for (std::size_t i = 1; i <= made.size(); ++i) {
            const SweepResult& expected = original.at(original.size() - i).result;
            EXPECT_EQ(formats::to_json(made[made.size() - i].result), formats::to_json(expected));
            EXPECT_TRUE(cut.minimise || made[made.size() - i].result == expected) << "the same cells and polygon tests";
        }
    }

    void check_dats(const sweepscope::Run& run, const Cut& cut, const std::vector<MadeSweep>& original) {
        exported(run, cut, Format::Dats, "dats");
        const World alone(dat::open_folder(at("dats")));
        WorldView view(alone);
        Sweeper sweeper(view);
        const auto scenes = formats::read_scenes(at("dats/scenes.json"));
        const std::vector<std::string> lines = lines_of(at("dats/sweep.jsonl"));
        ASSERT_TRUE(cut.minimise || lines.size() == original.size());
        for (std::size_t i = 1; i <= lines.size(); ++i) {
            const Json line = Json::parse(lines[lines.size() - i]);
            const DynamicObjects objects =
                force_spawns(view, formats::scene_spawns(scenes, line["scene"].get<std::string>()));
            Json answer = formats::answer_sweep(sweeper, formats::read_sweep_request(JsonField(line)), objects);
            EXPECT_EQ(answer, line["expect"]);
            answer.erase("steps");
            EXPECT_EQ(answer, formats::to_json(original.at(original.size() - i).result));
        }
    }

    std::mt19937 random{static_cast<std::uint32_t>(GetParam())};
    std::shared_ptr<const OpenedWorld> world;
};

TEST_P(ReferenceExports, GiveBitIdenticalAnswersAlone) {
    for (const Json& query : sampled_cases("sweep", GetParam(), sweeps_per_shard)) {
        SCOPED_TRACE(query["name"]);
        EXPECT_NO_THROW(check(sweep_scenario(JsonField(query)), [](const auto&) { return 0; }));
    }
    for (const Json& query : sampled_cases("tick", GetParam(), ticks_per_shard)) {
        SCOPED_TRACE(query["name"]);
        // Most bodies soon come to rest, and a tick with no sweep proves little.
        EXPECT_NO_THROW(check(tick_scenario(JsonField(query)), [this](const sweepscope::Run& run) {
            const std::vector<MadeSweep> sweeps = made_sweeps(run, {});
            return sweeps.empty() ? 1 : sweeps[random() % sweeps.size()].tick;
        }));
    }
}

INSTANTIATE_TEST_SUITE_P(FiveHundred, ReferenceExports, testing::Range(0, shards));

} // namespace
} // namespace sweepscope::repro
