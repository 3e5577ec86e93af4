#include "core/tools/conform/fault_export.h"

#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/tools/conform/case_file.h"
#include "core/tools/repro/exporters.h"
#include "core/tools/repro/extraction.h"
#include "core/tools/repro/portable_records.h"
#include "core/tools/repro/within_reach.h"

#include <nlohmann/json.hpp>

namespace sweepscope::conform {
namespace {

// A scene keeps its name, so that its cases can be asked of the original world as well.
Case in_exported_scene(Case one, std::vector<formats::Scene>& scenes, RequestRunner& runner, std::string name) {
    const std::vector<Spawn> spawns = nearby_spawns(one, runner);
    if (name == formats::empty_scene && !spawns.empty()) {
        name = "spawns";
    }
    auto scene = std::ranges::find(scenes, name, &formats::Scene::name);
    if (scene == scenes.end()) {
        scene = scenes.insert(scene, {name});
    }
    // Each goes before the one that follows it here, so that they keep their order of entry.
    auto place = scene->spawns.end();
    for (const Spawn& spawn : std::views::reverse(spawns)) {
        const auto known = std::ranges::find(scene->spawns, spawn.id, &Spawn::id);
        place = known != scene->spawns.end() ? known : scene->spawns.insert(place, spawn);
    }
    one.surroundings = {name};
    return one;
}

void add_footprint(repro::TouchedParts& footprint, const Case& one, RequestRunner& runner) {
    const Position& start = start_of(one.request);
    repro::FootprintRecorder recorder;
    recorder.footprint.cells.insert(start.cell);
    runner.run(one.request, one.surroundings, &recorder);
    const DynamicObjects& objects = runner.objects(one.surroundings, start.cell.landblock());
    repro::add_within_reach(recorder.footprint, runner.view(), objects, one.request);
    repro::add_surroundings(recorder.footprint, runner.view(), objects);
    footprint.add(recorder.footprint);
}

std::vector<DatId> models_of(std::span<const formats::Scene> scenes) {
    std::vector<DatId> models;
    for (const formats::Scene& scene : scenes) {
        for (const Spawn& spawn : scene.spawns) {
            models.insert(models.end(), {spawn.setup, spawn.motion_table});
        }
    }
    std::erase(models, DatId{});
    return models;
}

} // namespace

repro::Export prepare_fault_export(std::span<const EngineFault> faults, const std::shared_ptr<const OpenedWorld>& world,
                                   const Rules& rules, const std::filesystem::path& folder, Progress& progress) {
    const auto rules_to_keep = [&rules](const EngineFault& fault) {
        return std::array{rules, rules_from_names(fault.switches, rules)};
    };
    RequestRunner runner(world, rules);
    repro::TouchedParts footprint;
    std::vector<formats::Scene> scenes;
    std::vector<Case> cases;
    for (const EngineFault& fault : faults) {
        const Case& one = fault.example.example;
        const std::string scene = one.surroundings.scene.value_or(world->source.scene);
        cases.push_back(
            in_exported_scene(one, scenes, runner, scene.empty() ? std::string(formats::empty_scene) : scene));
        cases.back().name = fmt::format("cause-{}/{}", cases.size(), one.name);
        for (const Rules& kept : rules_to_keep(fault)) {
            RequestRunner under(world, kept);
            add_footprint(footprint, one, under);
        }
        progress.advance(0);
    }

    repro::Export result{std::make_unique<repro::Staging>(folder), counted(cases.size(), "failing case")};
    repro::Staging& staging = *result.staging;
    repro::write_dats(repro::portable_records(repro::extract_records(*world->world, footprint, models_of(scenes))),
                      staging);
    staging.write("scenes.json", formats::to_document(formats::to_json(scenes)));

    const auto exported = open_world({.dats = staging.folder()});
    for (std::size_t i = 0; i < faults.size(); ++i) {
        const Case& original = faults[i].example.example;
        for (const Rules& kept : rules_to_keep(faults[i])) {
            if (RequestRunner(exported, kept).answer(cases[i].request, cases[i].surroundings) !=
                RequestRunner(world, kept).answer(original.request, original.surroundings)) {
                fail("{}: the small dats would not give the original's answer to {}", to_utf8(folder), original.name);
            }
        }
    }
    RequestRunner reader(exported, rules);
    staging.write(exported_cases_file, cases_text(cases, reader));
    return result;
}

} // namespace sweepscope::conform
