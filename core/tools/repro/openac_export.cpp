#include "core/formats/openac/dump.h"
#include "core/formats/openac/resolve_sweep.h"
#include "core/model/scenario/request_runner.h"
#include "core/tools/captures/capture_summary.h"
#include "core/tools/repro/exporters.h"
#include "core/tools/repro/made_sweeps.h"

#include <nlohmann/json.hpp>

namespace sweepscope::repro {
namespace {

constexpr const char* capture_file = "capture.jsonl";
constexpr const char* capture_scenes_file = "capture.scenes.json";

/// Writes each sweep as OpenAC would have asked it, with retail's answer to exactly that.
class CaptureWriter {
public:
    CaptureWriter(const Run& run, const World& world, std::vector<std::string>& warnings)
        : run_(run), runner_(world, {}), warnings_(warnings) {}

    void add(const MadeSweep& made, const SweepRequest& request) {
        if (made.objects != shown_) {
            begin_scene(made);
        }
        const formats::ResolveRecord asked = formats::make_resolve_record(request, made.result, count, warnings_);
        SweepRequest expressed = formats::to_sweep_request(asked, formats::Era::Current, zero_vector);
        expressed.mover = formats::with_human_spheres(expressed.mover, asked.input).value_or(expressed.mover);
        const SweepResult& result = runner_.run(expressed, surroundings_);
        std::vector<std::string> repeated;
        lines += formats::write_resolve_record(formats::make_resolve_record(request, result, count++, repeated)) + '\n';
        ends_elsewhere += distance(result.position, made.result.position) > 0.001f ? 1 : 0;
    }

    std::string lines;
    std::int64_t count = 0;
    std::size_t ends_elsewhere = 0;
    std::vector<formats::Scene> scenes;

private:
    void begin_scene(const MadeSweep& made) {
        shown_ = made.objects;
        formats::Scene scene{fmt::format("from-{}", count)};
        for (const Object& object : *made.objects) {
            if (runner_.view().world().model(object.model->id)) {
                scene.spawns.push_back(as_spawn(run_, object));
            }
        }
        if (scenes.empty() || scenes.back().spawns != scene.spawns) {
            surroundings_ = Surroundings::of(scene.spawns);
            scenes.push_back(std::move(scene));
        }
    }

    const Run& run_;
    RequestRunner runner_;
    std::vector<std::string>& warnings_;
    std::shared_ptr<const std::vector<Object>> shown_;
    Surroundings surroundings_;
};

/// Returns how many files it wrote.
std::size_t write_dumps(const ExportMaterial& material, Staging& staging) {
    const World& world = material.original.world();
    WorldView view(world);
    std::set<DatId> meshes;
    for (const ObjectRef& ref : material.fixture.footprint.objects) {
        const Obstacle* obstacle = find_obstacle(view, material.run.cast().objects, ref);
        for (const ModelPart& part : obstacle ? obstacle->object.model->parts : std::vector<ModelPart>()) {
            if (part.mesh->physics) {
                meshes.insert(part.mesh->id);
            }
        }
    }
    for (const DatId id : meshes) {
        staging.write(formats::dump_file_name(id), formats::write_dump(formats::dump_gfx_obj(world, id)));
    }
    std::size_t rooms = 0;
    for (const CellId id : material.fixture.footprint.cells) {
        if (view.env_cell(id)) {
            staging.write(formats::dump_file_name(id), formats::write_dump(formats::dump_cell(world, id)));
            ++rooms;
        }
    }
    return meshes.size() + rooms;
}

std::size_t matching_records(const captures::Listing& listing, const WorldSource& source, const OpenedWorld* opened,
                             Progress& progress) {
    return captures::tally(captures::replay_capture(listing, {source}, progress, opened).checks).matching;
}

void check_capture(const ExportMaterial& material, std::size_t records, std::size_t dumps, Export& result) {
    const std::filesystem::path folder = result.staging->folder();
    const captures::Listing listing = captures::list_capture({folder / capture_file}, material.progress);
    WorldSource source = material.original.opened_world()->source;
    source.scenes = folder / capture_scenes_file;
    source.scene.clear();
    source.sql.clear();
    const std::size_t matching =
        matching_records(listing, source, material.original.opened_world().get(), material.progress);
    if (matching != records) {
        fail("{}: read back, only {} of its {} replay as matching", capture_file, matching, counted(records, "record"));
    }
    result.checks.push_back(
        fmt::format("Read back, its {} match retail in the original world.", counted(records, "record")));

    const std::size_t from_dumps =
        dumps == 0 ? 0 : matching_records(listing, {.use_dats = false, .dumps = folder}, nullptr, material.progress);
    result.add_check(from_dumps == records,
                     fmt::format("From its {} alone, {} of them match.", counted(dumps, "dump"), from_dumps));
    if (from_dumps < records) {
        result.warnings.push_back(fmt::format(
            "Dumps hold no terrain, BSP tree, sphere or cylsphere, and do not say where an object stands, so a test "
            "must supply those. The spawns are listed in {}.",
            capture_scenes_file));
    }
}

} // namespace

void export_openac(const ExportMaterial& material, Export& result) {
    CaptureWriter writer(material.run, material.original.world(), result.warnings);
    std::size_t placements = 0;
    std::size_t by_others = 0;
    for (const MadeSweep& made : made_sweeps(material.run, material.fixture.watch)) {
        if (const auto* request = std::get_if<SweepRequest>(&made.request)) {
            writer.add(made, *request);
            by_others += request->mover.flags.has(MoverFlag::IsPlayer) ? 0 : 1;
        } else {
            ++placements;
        }
        material.progress.advance();
    }
    if (writer.count == 0) {
        fail("nothing was swept in these ticks, and a capture holds only sweeps");
    }
    for (const auto& [count, text] :
         {std::pair{placements, "A capture cannot hold placements, so {} of them are left out."},
          {by_others, "OpenAC captures only players, and {} of these sweeps are of something else."},
          {writer.ends_elsewhere, "{} of the records end elsewhere than the run did: each has retail's answer to the "
                                  "sweep as a capture can state it."}}) {
        if (count > 0) {
            result.warnings.push_back(fmt::format(fmt::runtime(text), count));
        }
    }
    result.staging->write(capture_file, writer.lines);
    result.staging->write(capture_scenes_file, formats::to_document(formats::to_json(writer.scenes)));
    check_capture(material, static_cast<std::size_t>(writer.count), write_dumps(material, *result.staging), result);
}

} // namespace sweepscope::repro
