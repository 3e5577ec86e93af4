#include "core/base/files.h"
#include "core/engine/dat/dat_writer.h"
#include "core/engine/dat/folder.h"
#include "core/engine/dat/verify.h"
#include "core/formats/json/sweep_query.h"
#include "core/model/scenario/query_answerer.h"
#include "core/tools/repro/exporters.h"
#include "core/tools/repro/extraction.h"
#include "core/tools/repro/portable_records.h"
#include "core/tools/repro/query_set.h"

#include <nlohmann/json.hpp>

#include <sstream>

namespace sweepscope::repro {
namespace {

using formats::Json;

constexpr const char* sweeps_file = "sweep.jsonl";
constexpr const char* placements_file = "place.jsonl";
constexpr const char* scenes_file = "scenes.json";

void record_touches(RequestRunner& runner, const Request& request, const Surroundings& surroundings,
                    FootprintRecorder& recorder) {
    if (const auto* sweep = std::get_if<SweepRequest>(&request)) {
        recorder.footprint.cells.insert(sweep->from.cell);
    }
    runner.run(request, surroundings, &recorder);
}

void record_spawns(WorldView& view, const Cast& cast, FootprintRecorder& recorder) {
    TouchedParts spawns;
    for (const Spawn& spawn : cast.spawns) {
        spawns.objects.insert(ObjectRef::spawn(spawn.id));
    }
    add_surroundings(spawns, view, cast.objects);
    recorder.footprint.add(spawns);
}

/// Under retail's rules. A `recorder` notes what they depend on. Throws Error if a query cannot be asked.
std::vector<Json> answers_in(const World& world, const QuerySet& set, Progress& progress,
                             FootprintRecorder* recorder = nullptr) {
    RequestRunner runner(world, {});
    std::vector<Json> answers;
    std::optional<std::size_t> scene;
    Surroundings surroundings;
    progress.start(set.queries.size());
    for (const Query& query : set.queries) {
        if (std::exchange(scene, query.scene) != query.scene) {
            surroundings = Surroundings::of(set.scenes[query.scene].spawns);
            runner.cast(surroundings, {})->require_stated_spawns();
            if (recorder) {
                record_spawns(runner.view(), *runner.cast(surroundings, {}), *recorder);
            }
        }
        if (recorder) {
            record_touches(runner, query.made.request, surroundings, *recorder);
        }
        answers.push_back(runner.answer(query.made.request, surroundings));
        progress.advance();
    }
    return answers;
}

/// The fixture's world if it gives the answers, and otherwise that with whatever else the queries touch.
dat::MemorySource records_giving(const std::vector<Json>& answers, const ExportMaterial& material, const World& whole,
                                 const QuerySet& set, const TouchedParts& touched) {
    std::vector<DatId> models;
    for (const formats::Scene& scene : set.scenes) {
        std::ranges::transform(scene.spawns, std::back_inserter(models), &Spawn::setup);
    }
    std::ranges::transform(material.fixture.scenario.movers, std::back_inserter(models), &ScenarioMover::setup);
    TouchedParts footprint = material.fixture.footprint;
    const auto records =
        std::make_shared<dat::MemorySource>(portable_records(extract_records(whole, footprint, models)));
    try {
        if (answers_in(World(records), set, material.progress) == answers) {
            return *records;
        }
    } catch (const Error&) { // NOLINT(bugprone-empty-catch): it lacks a cell, which the wider footprint has
    }
    footprint.add(touched);
    WorldView view(whole);
    add_surroundings(footprint, view, {});
    return portable_records(extract_records(whole, footprint, models));
}

void write_queries(const QuerySet& set, const std::vector<Json>& answers, Staging& staging) {
    std::map<std::string, std::string> files{{sweeps_file, ""}};
    for (std::size_t i = 0; i < set.queries.size(); ++i) {
        const Query& query = set.queries[i];
        Json line{{"name", query.name}, {"scene", set.scenes[query.scene].name}};
        line.update(std::visit([](const auto& request) { return formats::to_json(request); }, query.made.request));
        line["expect"] = answers[i];
        const bool is_sweep = std::holds_alternative<SweepRequest>(query.made.request);
        files[is_sweep ? sweeps_file : placements_file] += formats::to_line(line) + '\n';
    }
    for (const auto& [name, text] : files) {
        staging.write(name, text);
    }
    staging.write(scenes_file, formats::to_document(formats::to_json(set.scenes)));
}

std::size_t verify_dats(const dat::Folder& folder, Progress& progress) {
    std::size_t records = 0;
    for (const dat::DatFile* file : folder.files()) {
        const dat::DamageReport verdict = dat::verify(*file, progress);
        for (const auto* complaints : {&verdict.damaged, &verdict.warnings}) {
            if (!complaints->empty()) {
                fail("the exported dats do not verify: {}", complaints->front().message);
            }
        }
        records += file->entries().size();
    }
    return records;
}

void replay_queries(QueryAnswerer& exported, const Staging& staging, const std::string& file, Progress& progress) {
    if (!staging.files().contains(file)) {
        return;
    }
    const std::string text = read_file(staging.folder() / file, UINTMAX_MAX);
    for (const std::string_view line : split(text, '\n')) {
        if (line.empty()) {
            continue;
        }
        const Json json = formats::parse_json(line, file);
        Json answer = exported.answer(file == sweeps_file ? QueryMode::Sweep : QueryMode::Place, line);
        answer.erase("name");
        if (answer != json["expect"]) {
            fail("{}: the exported dats do not give the original's answer to {}", file,
                 json["name"].get<std::string>());
        }
        progress.advance();
    }
}

void warn_of_other_answers(const ExportMaterial& material, const QuerySet& set, std::vector<Json> answers,
                           Export& result) {
    std::size_t others = 0;
    for (std::size_t i = 0; i < answers.size(); ++i) {
        answers[i].erase("steps");
        others += answers[i] == formats::to_json(set.queries[i].made.result) ? 0 : 1;
    }
    if (others > 0) {
        result.warnings.push_back(fmt::format(
            "{} of the answers are not the run's own, since {}.", others,
            material.fixture.scenario.rules == Rules{}
                ? "a scenes file registers each object afresh, where the run carried its cells and their order along"
                : "they are retail's and the run has switches on"));
    }
}

} // namespace

void write_dats(const dat::MemorySource& records, Staging& staging) {
    // The last two stay empty. DatReaderWriter's collection does not open a folder without them.
    for (const dat::Role role : {dat::Role::Portal, dat::Role::Cell, dat::Role::Highres, dat::Role::Other}) {
        std::ostringstream bytes;
        dat::DatWriter writer(bytes, role);
        for (const auto& [key, record] : records.records()) {
            if (role == (key.kind == dat::Kind::Cell ? dat::Role::Cell : dat::Role::Portal)) {
                writer.add(key.id, record);
            }
        }
        writer.finish();
        staging.write(std::string(dat::standard_name(role)), bytes.view());
    }
}

void export_dats(const ExportMaterial& material, Export& result) {
    const World& original = material.original.world();
    const QuerySet set = make_query_set(material.run, material.fixture.watch, original);
    const World whole(std::make_shared<dat::LayeredSource>(set.made_setups, original.shared_source()));
    FootprintRecorder recorder;
    const std::vector<Json> answers = answers_in(whole, set, material.progress, &recorder);
    write_dats(records_giving(answers, material, whole, set, recorder.footprint), *result.staging);
    write_queries(set, answers, *result.staging);

    material.progress.start(0);
    const auto folder = std::make_shared<dat::Folder>(result.staging->folder());
    result.checks.push_back(
        fmt::format("The dats verify, with {}.", counted(verify_dats(*folder, material.progress), "record")));
    QueryAnswerer exported(open_world({.dats = result.staging->folder()}), {});
    replay_queries(exported, *result.staging, sweeps_file, material.progress);
    replay_queries(exported, *result.staging, placements_file, material.progress);
    if (set.queries.empty()) {
        result.warnings.emplace_back("Nothing was swept in these ticks, so there are no query lines.");
    } else {
        result.checks.push_back(
            fmt::format("From them alone, retail's answers to its {} are the original world's, bit for bit.",
                        counted(set.queries.size(), "query line")));
    }
    warn_of_other_answers(material, set, answers, result);
}

} // namespace sweepscope::repro
