#include "app/cli/world_options.h"

#include "app/cli/command.h"
#include "core/base/files.h"
#include "core/engine/rules/deviations.h"
#include "core/formats/content/world_database.h"

namespace sweepscope::cli {

WorldSource WorldOptions::source(WorldSource base) const {
    if (!dumps.empty()) {
        base.dumps = path_from_utf8(dumps);
    }
    if (!dats.empty()) {
        base.dats = path_from_utf8(dats);
        base.use_dats = true;
    }
    if (!scenes.empty()) {
        base.scenes = path_from_utf8(scenes);
    }
    if (!scene.empty()) {
        base.scene = scene;
    }
    for (const std::string& path : spawns) {
        base.sql.push_back(path_from_utf8(path));
    }
    return base;
}

Rules WorldOptions::rules(Rules base) const {
    return rules_from_names(deviations, base);
}

std::shared_ptr<const OpenedWorld> WorldOptions::open(WorldSource base) const {
    TerminalProgress progress("Opening the world");
    auto world = open_world(source(std::move(base)), nullptr, &progress);
    print_world_warnings(*world);
    return world;
}

void print_world_warnings(const OpenedWorld& world) {
    std::ranges::for_each(world.warnings, print_warning);
    std::ranges::for_each(world.assumptions, print_warning);
}

void print_sql_warnings(const OpenedWorld& world) {
    if (world.database) {
        std::ranges::for_each(world.database->warnings(), print_warning, &formats::SqlWarning::message);
    }
}

void print_late_warnings(const OpenedWorld& world) {
    print_sql_warnings(world);
    std::ranges::for_each(world.world->damage_met(), print_warning);
}

std::string caveats(const Coverage& coverage, const OpenedWorld& world) {
    return fmt::format("{}{}{}", coverage.complete() ? "" : "; ", coverage.summary(),
                       world.assumptions.empty() ? "" : " (approximate: the world has stand-ins)");
}

void add_world_options(CLI::App& command, WorldOptions& options) {
    const auto add = [&command](const char* name, auto& value, const char* type, const char* help) {
        return command.add_option(name, value, help)->type_name(type)->group("World");
    };
    add("--dats", options.dats, "DIR", "A folder of dats (default: the demo world)");
    add("--dumps", options.dumps, "DIR", "A folder of OpenAC's cell and GfxObj dumps");
    add("--scenes", options.scenes, "FILE", "A scenes file (default: scenes.json beside the dats)");
    add("--scene", options.scene, "NAME", "The scene whose spawns stand in the world");
    // One value each, or they would swallow a positional argument that follows.
    add("--spawns", options.spawns, "PATH", "World SQL, a file or a folder; repeatable")->allow_extra_args(false);
    add("--deviation", options.deviations, "NAME", "A switch or a preset; repeatable")->allow_extra_args(false);
}

} // namespace sweepscope::cli
