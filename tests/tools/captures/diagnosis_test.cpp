#include "tests/tools/captures/replay_fixture.h"

#include <list>

namespace sweepscope::captures {
namespace {

using formats::Json;
using testing::Contains;
using testing::ElementsAre;

constexpr CellId yard{0x40400028};
constexpr float yard_level = 94;

// The demo world lacks what four of the switches need, so these stand in a row on its level ground.
void add_yard_objects(ReplayOptions& options) {
    test::TestWorld maker;
    const DatId far_wall = maker.add_gfx_obj({test::wall_facing_south(-10, -1, 1, 0, 2)});
    const DatId wall = maker.add_gfx_obj({test::wall_facing_south(0, -1, 1, 0, 2)});
    const DatId walled_post = maker.add_setup({.parts = {wall}, .cylspheres = {{zero_vector, 0.8f, 2}}});
    const DatId disc = maker.add_setup({.parts = {maker.add_gfx_obj({})}, .cylspheres = {{zero_vector, 0.5f, 0}}});
    const auto records = std::make_shared<dat::MemorySource>();
    for (const auto& [key, bytes] : maker.records.records()) {
        if (key.kind == dat::Kind::Portal && !test::demo_world()->source().contains(key.kind, key.id)) {
            records->put(key, bytes);
        }
    }
    options.world.records = {records};

    const auto stand = [&options](DatId model, float x, float y) -> ScenarioSpawn& {
        const ObjectId id{0x80000100 + static_cast<std::uint32_t>(options.spawns.size())};
        return options.spawns.emplace_back(Spawn{id, "", model, {yard, Frame({x, y, yard_level})}});
    };
    stand(far_wall, 104, 191);
    stand(walled_post, 108, 181);
    stand(disc, 112, 181);
    ScenarioSpawn& swing_door = stand({0x02000006}, 116, 181);
    swing_door.animated = true;
    swing_door.motion_table = {0x09000001};
}

// The reference sweeps, and walks into the yard's objects.
const std::vector<Reading>& known_sweeps() {
    static const std::vector<Reading> all = [] {
        std::vector<Reading> sweeps;
        for (const Json& query : test::reference_cases("sweep")) {
            sweeps.push_back({formats::read_sweep_request(formats::JsonField(query)), {query.value("scene", "empty")}});
        }
        for (int step = 0; step < 32; ++step) {
            const Vec3 from{103 + 0.5f * static_cast<float>(step), 179, yard_level + 0.005f};
            SweepRequest request{human_mover(), {yard, Frame(from)}, {yard, Frame(from + Vec3{0, 3, 0})}};
            request.mover.flags = request.mover.flags | MoverFlags{MoverFlag::Contact, MoverFlag::OnWalkable};
            request.contact = Contact{{unit_z, -yard_level}, yard};
            sweeps.push_back({request});
        }
        return sweeps;
    }();
    return all;
}

class Diagnosing : public ReplayTest {
protected:
    // Some sweeps that the switches change, if need be all of them together, and some that they leave alone.
    void replay_engine_with(const SwitchNames& switches) {
        constexpr int most_of_each = 12;
        add_yard_objects(options);
        const ReplayWorld world(options);
        RequestRunner faulty(world.opened(), rules_from_names(switches));
        std::list<RequestRunner> lesser;
        for (const std::string& name : switches) {
            SwitchNames others = switches;
            std::erase(others, name);
            lesser.emplace_back(world.opened(), rules_from_names(others));
        }

        std::string text;
        std::array<int, 2> counts{};
        for (const Reading& sweep : known_sweeps()) {
            const std::optional<std::string>& scene = sweep.surroundings.scene;
            const Surroundings around = world.surroundings(scene);
            const SweepResult& result = faulty.run(sweep.request, around);
            const bool changed = std::ranges::all_of(lesser, [&](RequestRunner& other) {
                const SweepResult& own = other.run(sweep.request, around);
                return distance(own.position, result.position) > 0.002f ||
                       own.collisions.frames_stationary_fall != result.collisions.frames_stationary_fall;
            });
            if (counts.at(changed ? 1 : 0)++ < most_of_each && (changed || switches.size() == 1)) {
                Json query = formats::to_json(std::get<SweepRequest>(sweep.request));
                query["scene"] = scene ? Json(*scene) : Json();
                query["expect"] = faulty.answer(sweep.request, around);
                text += formats::to_line(query) + '\n';
            }
        }
        ASSERT_GT(counts[1], 0) << "no sweep shows it";
        replay_text(text);
    }
};

class EachSwitch : public Diagnosing, public testing::WithParamInterface<SwitchNames> {};

TEST_P(EachSwitch, ACaptureMadeUnderItIsDiagnosedAsIt) {
    ASSERT_NO_FATAL_FAILURE(replay_engine_with(GetParam()));
    const CaptureDiagnosis found = diagnosis();
    ASSERT_GT(found.differing, 0U);
    for (const std::size_t record : differing_records(capture.checks)) {
        EXPECT_THAT(found.switches_for(record), Contains(GetParam())) << "record " << record;
    }
    EXPECT_EQ(found.causes.at(0).records.size(), found.differing);
}

// The count of stationary falls goes into a sweep and comes out of it, although it is kept by the tick.
std::vector<SwitchNames> openacs_sweep_switches() {
    std::vector<SwitchNames> switches;
    for (const Deviation& deviation : deviations()) {
        if (deviation.engine == KnownEngine::OpenAC &&
            (deviation.seam <= Seam::Sweep || deviation.field == &Rules::no_stationary_fall)) {
            switches.push_back({std::string(deviation.name)});
        }
    }
    return switches;
}

INSTANTIATE_TEST_SUITE_P(OneSweep, EachSwitch, testing::ValuesIn(openacs_sweep_switches()), [](const auto& tested) {
    std::string name = tested.param.front();
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST_F(Diagnosing, APairIsFoundWhenNeitherSwitchIsEnough) {
    const SwitchNames pair{"building-radial-query", "short-head-sphere"};
    ASSERT_NO_FATAL_FAILURE(replay_engine_with(pair));
    EXPECT_EQ(diagnosis().causes.at(0).switches, pair);
}

TEST_F(Diagnosing, OpenAcsRecordsArePutDownToOneCause) {
    replay_text(test::cellar_capture({}));
    EXPECT_EQ(tally(capture.checks).matching, capture.checks.size());
    EXPECT_THAT(diagnosis().causes, testing::IsEmpty());

    replay_text(test::cellar_capture(with_deviation({}, "building-radial-query")));
    const Cause cause = diagnosis().causes.at(0);
    EXPECT_THAT(cause.switches, ElementsAre("building-radial-query"));
    EXPECT_EQ(cause.records, differing_records(capture.checks));
}

TEST_F(Diagnosing, LogLinesThatAreNoSweepsAreGroupedByWhatIsWrong) {
    const std::string door = "[entity-source] id=0x5 src=0x02000005 shapes=cyl1+bsp0 state=0x8\n";
    replay_text("[cell-swept] curCell=0x40400105 curPos=(83,107.5,94)\n" + door + door);
    const CaptureDiagnosis found = diagnosis();
    ASSERT_EQ(found.causes.size(), 2U);
    EXPECT_THAT(found.causes[0].switches, ElementsAre("door-bounding-cylinder"));
    EXPECT_THAT(found.causes[0].records, ElementsAre(1, 2));
    EXPECT_EQ(found.cause_of(0)->function, "build_cell_array");
}

TEST_F(Diagnosing, ItCanBeCancelled) {
    replay_text(test::cellar_capture(with_deviation({}, "building-radial-query")));
    progress.cancel();
    EXPECT_THROW(diagnosis(), Cancelled);
}

} // namespace
} // namespace sweepscope::captures
