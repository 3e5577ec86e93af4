#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/formats/location/place.h"
#include "core/model/scenario/places.h"
#include "core/model/scenario/run.h"
#include "core/model/scenario/scenario_file.h"
#include "core/tools/repro/mesh_object.h"
#include "core/tools/repro/staging.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct ImportArguments {
    std::string mesh;
    std::string into;
    std::string at;
    std::string output;
    std::string unit;
    std::string up;
    WorldOptions world;
    bool force = false;
    bool json = false;
};

formats::CollisionMesh read_collision_mesh(const ImportArguments& arguments) {
    const formats::MeshFile file = formats::read_mesh(path_from_utf8(arguments.mesh));
    formats::MeshUnits units = file.units;
    units.up = from_name<formats::UpAxis>(arguments.up).value_or(units.up);
    if (!arguments.unit.empty()) {
        units.metres_per_unit = parse_float(arguments.unit).value_or(0);
    }
    return formats::make_collision_mesh(file, units);
}

Exit run_import(const ImportArguments& arguments) {
    const formats::CollisionMesh mesh = read_collision_mesh(arguments);
    Scenario scenario = arguments.into.empty() ? Scenario{} : load_scenario(path_from_utf8(arguments.into));
    const auto world = arguments.world.open(scenario.world);
    scenario = with_places_settled(*world->world, std::move(scenario));
    scenario.world = world->source;
    scenario.rules = arguments.world.rules(scenario.rules);
    WorldView view(*world->world);
    const Position position = formats::settle(view, formats::parse_place(arguments.at));
    if (!world->world->landblock(position.cell.landblock())->find_cell(position.cell)) {
        fail("--at: the world has no cell {}", position.cell);
    }
    const ObjectId id =
        repro::add_mesh_object(scenario, *world->world, mesh, to_utf8(path_from_utf8(arguments.mesh).stem()), position,
                               gather_spawns(*world, scenario).spawns);
    print_late_warnings(*world);

    const std::filesystem::path output = path_from_utf8(arguments.output);
    repro::Staging staging(output.parent_path());
    staging.write(to_utf8(output.filename()), scenario_text(scenario, output));
    Paths inputs = source_paths(world->source);
    inputs.push_back(path_from_utf8(arguments.mesh)); // --into may be updated in place
    if (!staging.conflicts(inputs).empty() && !arguments.force) {
        fail("{}: already exists; --force replaces it", arguments.output);
    }
    staging.publish(arguments.force);
    std::ranges::for_each(formats::mesh_warnings(mesh), print_warning);
    if (arguments.json) {
        print_json({{"id", to_string(id)},
                    {"faces", mesh.faces.size()},
                    {"degenerateFaces", mesh.degenerate_faces},
                    {"openEdges", mesh.open_edges}});
    } else {
        fmt::print("Wrote {}, with object {}: {}, {} m\n", arguments.output, id, counted(mesh.faces.size(), "face"),
                   format_vector(mesh.box.size()));
    }
    return Exit::Fine;
}

} // namespace

Command add_import_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("import", "Add a glTF, OBJ or FBX mesh to a scenario, as an object that collides");
    const auto arguments = std::make_shared<ImportArguments>();
    command->add_option("mesh", arguments->mesh, "The mesh file")->required();
    command->add_option("--at", arguments->at, "Where its origin stands, as @teleloc takes it")->required();
    command->add_option("--into", arguments->into, "The scenario to add it to (default: an empty one)");
    command->add_option("-o,--output", arguments->output, "The scenario to write")->required();
    command->add_option("--unit", arguments->unit,
                        "The length of one unit in metres (default: 1, or what an FBX states)");
    command->add_option("--up", arguments->up, "The file's up axis (default: y, or what an FBX states)")
        ->check(CLI::IsMember({"y", "z"}, CLI::ignore_case));
    command->add_flag("--force", arguments->force, "Replace the output if it exists");
    add_world_options(*command, arguments->world);
    add_json_flag(*command, arguments->json);
    return {command, [arguments] { return run_import(*arguments); }};
}

} // namespace sweepscope::cli
