#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/resources.h"
#include "core/model/scenario/query_answerer.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/explain/run_report.h"
#include "core/tools/inspect/bookmarks.h"
#include "tests/fuzz/targets/target.h"
#include "tests/support/reference_sweeps.h"
#include "tests/support/test_world.h"

#include <nlohmann/json.hpp>

namespace sweepscope::test {
namespace {

const std::filesystem::path made_up_path = "fuzzed.json";

const std::shared_ptr<const OpenedWorld>& opened_demo() {
    static const auto opened = open_world({});
    return opened;
}

void run_briefly(Scenario scenario) {
    // A path in the input could name any file of the machine.
    WorldSource& source = scenario.world;
    source.dats = source.dumps = source.scenes = "";
    source.sql.clear();

    scenario.ticks = std::min(scenario.ticks, scenario.first_tick() + 4);
    const Run run(open_world(source, opened_demo().get()), scenario);
    explain::to_text(explain::explain_run(run));
}

void open_scenario(std::string_view bytes) {
    const Scenario scenario = parse_scenario(bytes, made_up_path);
    const std::string saved = scenario_text(scenario, made_up_path);
    must_accept([&] {
        insist(scenario_text(parse_scenario(saved, made_up_path), made_up_path) == saved, "saving changed it");
    });
    run_briefly(scenario);
}

constexpr std::string_view small_scenario = R"({"format": "sweepscope-scenario", "version": 1, "ticks": 4,
"movers": [{"id": 1, "position": "0x4040001D [83 102 94.005]"}]})";

// The keys that no example has.
constexpr std::string_view crowded_scenario = R"({"format": "sweepscope-scenario", "version": 1, "ticks": 4,
"tickRate": 10, "rules": ["remote-hard-snap"],
"spawns": [{"id": 5, "setup": "0x02000006", "position": "0x4040001D [83 103 94]", "scale": 1, "entry": "placed",
  "animated": true}],
"movers": [
  {"id": 1, "position": "0x4040001D [83 102 94.005]", "scale": 1, "friction": 0.9, "elasticity": 0.1,
   "skills": {"run": 200, "jump": 200, "burden": 0.5, "walkSpeed": 3}},
  {"id": 2, "position": "0x4040001D [85 102 94.005]", "remote": true, "stepUp": 0.6, "stepDown": 1.5},
  {"id": 3, "position": "0x4040001D [80 102 95]", "spheres": [[0, 0, 0, 0.2]], "velocity": [9, 0, 0], "omega": [0, 0, 1],
   "weenie": [], "entry": "forced", "state": ["Missile", "AlignPath"], "target": 1}],
"probes": [
  {"id": 7, "type": "chaseCamera", "mover": 1, "aim": {"distance": 3, "pitch": 16, "heading": 0, "stiffness": 0.45}},
  {"id": 8, "type": "freeCamera", "pivot": "0x40400101 [83 108 95]", "sought": "0x40400101 [95 108 95]", "tick": 1}],
"inputs": [
  {"tick": 1, "actor": 1, "do": "jump", "extent": 0.5}, {"tick": 1, "actor": 5, "do": "door", "open": true},
  {"tick": 1, "actor": 2, "do": "hold", "keys": ["Forward", "Run"], "runRate": 2},
  {"tick": 1, "actor": 2, "do": "serverPosition", "position": "0x4040001D [86 102 94.005]"},
  {"tick": 2, "actor": 1, "do": "face", "heading": 90}, {"tick": 2, "actor": 2, "do": "stickTo", "target": 1},
  {"tick": 2, "actor": 1, "do": "setVelocity", "velocity": [1, 2, 3]}, {"tick": 2, "do": "stall", "seconds": 0.3},
  {"tick": 3, "actor": 1, "do": "teleport", "position": "0x40400101 [83 108 94.005]"},
  {"tick": 3, "actor": 5, "do": "setState", "state": "0x10008"}],
"expectations": [{"expect": "apart", "distance": {"least": 1, "most": 9}, "from": 1, "to": 3},
  {"expect": "speed", "speed": {"most": 4}, "at": 2}]})";

// Each example with its inputs packed into the ticks that are run; and again, begun from the middle of its run.
Seeds scenario_seeds() {
    Seeds seeds{std::string(small_scenario), std::string(crowded_scenario)};
    for (const std::filesystem::path& path : example_paths()) {
        Scenario scenario = load_scenario(path);
        if (scenario.movers.size() > 2) {
            continue;
        }
        const Run run(open_world(scenario.world, opened_demo().get()), scenario);
        Scenario resumed = scenario;
        resumed.start = snapshot(run.state_at(run.last_tick() / 3));
        std::erase_if(resumed.inputs, [&](const Input& input) { return input.tick <= resumed.first_tick(); });
        resumed.expectations.clear();
        seeds.push_back(scenario_text(resumed, made_up_path));
        for (Input& input : scenario.inputs) {
            input.tick = std::min(input.tick, 2);
        }
        seeds.push_back(scenario_text(scenario, made_up_path));
    }
    return seeds;
}

constexpr std::array<std::string_view, 5> query_modes{"sweep", "trace", "place", "tick", "terrain"};

// The mode, a space, and the line.
void answer_query(std::string_view input) {
    static QueryAnswerer oracle(opened_demo(), {});
    const std::size_t space = input.find(' ');
    const auto mode = from_name<QueryMode>(input.substr(0, space));
    if (!mode || space == std::string_view::npos) {
        fail("there is no mode");
    }
    formats::Json reply;
    must_accept([&] { reply = oracle.answer(*mode, input.substr(space + 1)); });
    formats::to_line(reply);
    if (reply.contains("error")) {
        throw Error(reply["error"].get<std::string>());
    }
}

Seeds query_seeds() {
    Seeds seeds{R"(shadows {"scene": "empty", "landblock": "0x4040"})"};
    for (const std::string_view mode : query_modes) {
        const std::vector<std::string> lines = reference_lines(mode);
        for (std::size_t i = 0; i < lines.size(); i += lines.size() / 20 + 1) {
            formats::Json query = formats::parse_json(lines[i]);
            query.erase("expect");
            seeds.push_back(fmt::format("{} {}", mode, formats::to_line(query)));
        }
    }
    return seeds;
}

void spawn_scenes(std::string_view text) {
    static WorldView view(*demo_world());
    view.trim();
    for (const formats::Scene& scene : formats::parse_scenes(text, "scenes.json")) {
        force_spawns(view, scene.spawns);
    }
}

Seeds scenes_seeds() {
    Seeds seeds;
    for (const formats::Scene& scene : formats::read_scenes(demo_world_directory() / "scenes.json")) {
        seeds.push_back(formats::to_line(formats::to_json(std::span(&scene, 1))));
    }
    return seeds;
}

void open_bookmarks(std::string_view text) {
    const std::string saved = inspect::write_bookmarks(inspect::parse_bookmarks(text, "bookmarks.json"));
    must_accept([&] { inspect::parse_bookmarks(saved, "saved.json"); });
}

Seeds bookmark_seeds() {
    const std::vector<inspect::Bookmark> bookmarks{{"cellar", TestWorld::indoors(0x105, {1, 2, 3}), Camera{}},
                                                   {"well", TestWorld::outdoors({50, 60, 7}), std::nullopt}};
    return {inspect::write_bookmarks(bookmarks)};
}

void open_findings(std::string_view bytes) {
    for (const audit::Finding& finding : audit::parse_findings(bytes, made_up_path)) {
        const formats::Json saved = audit::to_stored_json(finding);
        must_accept([&] { audit::read_finding(formats::JsonField(saved), made_up_path); });
    }
}

Seeds findings_seeds() {
    const audit::Finding finding{.cell = CellId{0x40400101},
                                 .message = "a hole",
                                 .outline = {floor_face(94, 80, 81, 100, 101)},
                                 .scenario = std::make_shared<Scenario>(parse_scenario(small_scenario, made_up_path))};
    const formats::Json file{
        {"format", "sweepscope-findings"}, {"version", 1}, {"findings", {audit::to_stored_json(finding)}}};
    return {formats::to_line(file)};
}

} // namespace

std::vector<FuzzTarget> own_format_targets() {
    return {{"scenario", open_scenario, scenario_seeds},
            {"query", answer_query, query_seeds},
            {"scenes", spawn_scenes, scenes_seeds},
            {"bookmarks", open_bookmarks, bookmark_seeds},
            {"findings", open_findings, findings_seeds}};
}

} // namespace sweepscope::test
