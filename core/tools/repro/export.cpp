#include "core/tools/repro/export.h"

#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/repro/exporters.h"
#include "core/tools/repro/mesh_scene.h"

#include <fmt/ranges.h>

namespace sweepscope::repro {
namespace {

Export staged_for(Format format, const std::filesystem::path& target) {
    if (target.empty()) {
        fail("an export needs a path to write to");
    }
    std::error_code ignored;
    if (!is_folder(format) && (!target.has_filename() || std::filesystem::is_directory(target, ignored))) {
        fail("{}: is a folder, and the format {} needs a file's name", to_utf8(target), name_of(format));
    }
    return {std::make_unique<Staging>(is_folder(format) ? target : target.parent_path())};
}

/// The files that the format writes whatever is exported.
std::vector<std::string> sure_files(Format format, const std::filesystem::path& target) {
    switch (format) {
    case Format::Dats:
        return {"client_portal.dat", "client_cell_1.dat", "sweep.jsonl", "scenes.json"};
    case Format::OpenAc:
        return {"capture.jsonl", "capture.scenes.json"};
    case Format::GTest:
        return {"fixture.sweep", "repro_test.cpp", "CMakeLists.txt"};
    default:
        return {to_utf8(target.filename())};
    }
}

void export_mesh(const formats::MeshNode& root, Format format, const std::filesystem::path& target, Export& result,
                 Progress& progress) {
    constexpr std::array mesh_formats{formats::MeshFormat::Glb, formats::MeshFormat::Gltf, formats::MeshFormat::Obj};
    const auto mesh_format = mesh_formats.at(static_cast<std::size_t>(format) - static_cast<std::size_t>(Format::Glb));
    progress.advance(0); // Assimp cannot be interrupted, so a cancel counts between its steps
    for (const auto& [name, bytes] : formats::mesh_files(root, mesh_format, to_utf8(target.filename()))) {
        result.staging->write(name, bytes);
    }
    progress.advance(0);
    const formats::MeshContents contents = formats::contents_of(root);
    if (formats::read_mesh_contents(result.staging->folder() / target.filename(), mesh_format) != contents) {
        fail("{}: Assimp does not read back the names and triangles that were written", to_utf8(target));
    }
    result.checks.push_back(fmt::format("Assimp read it back, with its {} and {}.",
                                        counted(contents.names.size(), "named node"),
                                        counted(contents.triangles, "triangle")));
}

/// The switches and presets, of those that change a passing fixture's outcome, under which it fails.
std::vector<std::string> failing_deviations(const ExportMaterial& material) {
    std::vector<std::string> names;
    for (const std::string& name : material.fixture.decisive_rules) {
        if (name == "retail") {
            continue;
        }
        Scenario faulty = material.fixture.scenario;
        faulty.rules = with_deviation(faulty.rules, name);
        if (!Run(material.run.opened_world(), faulty, nullptr, &material.progress).passed()) {
            names.push_back(name);
        }
    }
    return names;
}

/// Whoever came for a failing test would otherwise be surprised that it passes.
void say_how_it_fails(const ExportMaterial& material, Export& result) {
    const std::vector<std::string> names =
        material.run.passed() ? failing_deviations(material) : std::vector<std::string>();
    if (!names.empty()) {
        result.checks.push_back(
            fmt::format("It passes here, and fails in an engine that has {} {}. To see that, run it "
                        "with --deviation {}.",
                        names.size() == 1 ? "the bug" : "any of the bugs", fmt::join(names, ", "), names.front()));
    }
}

std::string describe_contents(const Fixture& fixture) {
    const Scenario& scenario = fixture.scenario;
    const auto rooms = static_cast<std::size_t>(std::ranges::count_if(fixture.footprint.cells, &CellId::is_indoors));
    const auto statics = static_cast<std::size_t>(std::ranges::count_if(
        fixture.footprint.objects, [](const ObjectRef& ref) { return ref.source != ObjectSource::Spawn; }));
    const std::string ticks = fixture.watch.from == scenario.ticks
                                  ? fmt::format("Tick {}", scenario.ticks)
                                  : fmt::format("Ticks {} to {}", fixture.watch.from, scenario.ticks);
    std::vector<std::string> parts;
    for (const auto& [count, noun] : {std::pair{scenario.movers.size(), "mover"},
                                      {scenario.probes.size(), "probe"},
                                      {rooms, "EnvCell"},
                                      {statics + scenario.spawns.size(), "object"}}) {
        if (count > 0) {
            parts.push_back(counted(count, noun));
        }
    }
    return fmt::format("{}, with {}.", ticks, fmt::join(parts, ", "));
}

} // namespace

std::span<const Named<Format>> names_of(Format /*tag*/) {
    static constexpr auto names = std::to_array<Named<Format>>({{Format::Fixture, "fixture"},
                                                                {Format::Dats, "dats"},
                                                                {Format::OpenAc, "openac"},
                                                                {Format::GTest, "gtest"},
                                                                {Format::Glb, "glb"},
                                                                {Format::Gltf, "gltf"},
                                                                {Format::Obj, "obj"}});
    return names;
}

std::string_view extension_of(Format format) {
    constexpr std::array extensions{".sweep", "", "", "", ".glb", ".gltf", ".obj"};
    return extensions.at(static_cast<std::size_t>(format));
}

Paths check_target(Format format, const std::filesystem::path& target, const Paths& inputs) {
    const Export trial = staged_for(format, target);
    for (const std::string& name : sure_files(format, target)) {
        trial.staging->write(name, {});
    }
    return trial.staging->conflicts(inputs);
}

void export_fixture(const ExportMaterial& material, const std::string& file_name, Export& result) {
    const Fixture& fixture = material.fixture;
    const Run reread = run_scenario(
        load_scenario(result.staging->write(file_name, scenario_text(fixture.scenario, {}))), &material.progress);
    const Tick last = fixture.scenario.ticks;
    if (run_digest(reread, last, fixture.watch) != run_digest(material.original, last, fixture.watch)) {
        fail("{}: read back, it does not replay as the original does", file_name);
    }
    result.checks.push_back(fmt::format("Read back with no dats, it replays {} bit for bit.",
                                        counted(static_cast<std::size_t>(last - fixture.watch.from) + 1, "tick")));
    const auto& decisive = fixture.decisive_rules;
    result.checks.push_back(
        fmt::format("It acts as the original does under {} sets of rules. Its outcome changes with {}.",
                    fixture.rule_sets, decisive.empty() ? "none" : fmt::to_string(fmt::join(decisive, ", "))));
    const std::size_t expectations = fixture.scenario.expectations.size();
    result.add_check(reread.failures().empty(),
                     fmt::format("It meets {} of its {}.", expectations - reread.failures().size(),
                                 counted(expectations, "expectation")));
    say_how_it_fails(material, result);
}

Export prepare_export(const Run& run, const Cut& cut, Format format, const std::filesystem::path& target,
                      Progress& progress) {
    Export result = staged_for(format, target);
    result.coverage = run.coverage();
    if (is_mesh(format)) {
        export_mesh(run_scene(run, cut, progress), format, target, result, progress);
        result.contents = fmt::format("The collision geometry, spheres, paths and contact planes of ticks {} to {}.",
                                      cut.first, cut.last);
        return result;
    }
    const Fixture fixture = make_fixture(run, cut, progress);
    const Run own_run = run_scenario(fixture.scenario, &progress);
    const ExportMaterial material{run, fixture, own_run, progress};
    result.contents = describe_contents(fixture);
    if (!run.opened_world()->assumptions.empty()) {
        result.warnings.emplace_back("Its world has stand-ins, so it is as approximate as they are.");
    }
    switch (format) {
    case Format::Dats:
        export_dats(material, result);
        break;
    case Format::OpenAc:
        export_openac(material, result);
        break;
    case Format::GTest:
        export_gtest(material, result);
        break;
    default:
        export_fixture(material, to_utf8(target.filename()), result);
        break;
    }
    progress.advance(0); // a cancel that came during the checks still counts
    return result;
}

Export prepare_geometry_export(WorldView& view, const DynamicObjects& objects, std::span<const Element> elements,
                               LandblockId landblock, Format format, const std::filesystem::path& target,
                               Progress& progress) {
    Export result = staged_for(format, target);
    export_mesh(geometry_scene(view, objects, elements, landblock, progress), format, target, result, progress);
    result.contents =
        fmt::format("The collision geometry of {}.",
                    elements.size() == 1 ? describe(elements.front()) : counted(elements.size(), "landblock"));
    return result;
}

std::string describe_size(const Staging& staging) {
    const auto bytes = static_cast<double>(staging.bytes());
    const std::string size =
        bytes < 1e6 ? format_number(bytes / 1e3, 1) + " KB" : format_number(bytes / 1e6, 1) + " MB";
    return staging.files().size() == 1 ? size : fmt::format("{} in {} files", size, staging.files().size());
}

} // namespace sweepscope::repro
