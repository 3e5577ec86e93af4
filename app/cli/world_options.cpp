#include "app/cli/world_options.h"

#include "app/cli/command.h"
#include "app/cli/password_prompt.h"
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
        if (formats::is_database_address(path)) {
            use_database(base, {formats::parse_database_address(path)});
        } else {
            base.sql.push_back(path_from_utf8(path));
        }
    }
    if (std::ranges::count_if(spawns, formats::is_database_address) > 1) {
        fail("--spawns: only one database can be read at a time");
    }
    base.variation = variation ? variation : base.variation;
    std::ranges::transform(boxes, std::back_inserter(base.boxes), parse_stand_in_box);
    std::ranges::transform(ground, std::back_inserter(base.ground), parse_stand_in_ground);
    return base;
}

Rules WorldOptions::rules(Rules base) const {
    return rules_from_names(deviations, base);
}

std::shared_ptr<const OpenedWorld> WorldOptions::open(WorldSource base) const {
    WorldSource wanted = source(std::move(base));
    if (ask_password && wanted.login) {
        use_database(wanted, {wanted.login->address, prompt_for_password()});
    }
    TerminalProgress progress("Opening the world");
    auto world = open_world(wanted, nullptr, &progress);
    print_world_warnings(*world);
    return world;
}

void print_world_warnings(const OpenedWorld& world) {
    std::ranges::for_each(world.warnings, print_warning);
    std::ranges::for_each(world.assumptions, print_warning);
}

void print_sql_warnings(const OpenedWorld& world) {
    if (world.database) {
        const Coverage coverage = world.database->coverage();
        std::ranges::for_each(coverage.gaps(), print_warning, &Gap::message);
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
        return add_value(command, name, value, type, help)->group("World");
    };
    add("--dats", options.dats, "DIR", "A folder of dats (default: the demo world)");
    add("--dumps", options.dumps, "DIR", "A folder of OpenAC's cell and GfxObj dumps");
    add("--scenes", options.scenes, "FILE", "A scenes file (default: scenes.json beside the dats)");
    add("--scene", options.scene, "NAME", "The scene whose spawns stand in the world");
    add("--spawns", options.spawns, "PATH",
        "World SQL or JSON: a file, a folder or mysql://user@host/ace_world; repeatable");
    add("--variation", options.variation, "N",
        "The layer of the SQL, by its variation_Id (default: the ordinary world)");
    command.add_flag("--ask-password", options.ask_password, "Ask for the database's password")->group("World");
    add("--stand-in-box", options.boxes, "MODEL=XxYxZ", "A box for a missing model, in metres; repeatable");
    add("--stand-in-ground", options.ground, "LANDBLOCK=Z", "Level ground for missing terrain; repeatable");
    add("--deviation", options.deviations, "NAME", "A switch or a preset; repeatable");
}

} // namespace sweepscope::cli
