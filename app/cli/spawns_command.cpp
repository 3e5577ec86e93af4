#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/formats/content/server_spawns.h"
#include "core/formats/content/sql_files.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/formats/json/json_values.h"
#include "core/formats/location/location.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

using formats::ServerSpawn;
using formats::SpawnFault;

struct SpawnsOptions {
    std::vector<std::string> paths;
    std::vector<std::string> landblocks;
    WorldOptions world;
    bool check = false;
    bool json = false;

    bool checks() const { return check || !world.dats.empty() || !world.dumps.empty(); }
};

struct SpawnListing {
    std::vector<ServerSpawn> spawns;
    formats::DatabaseListing stated;
};

LandblockId spawns_landblock(const std::string& text) {
    const formats::Location location = formats::parse_location(text);
    if (const auto* id = std::get_if<formats::BareId>(&location)) {
        return CellId{id->value}.landblock();
    }
    if (!std::holds_alternative<LandblockId>(location)) {
        fail("--landblock: {} is not a landblock, such as A9B4 or 0xA9B4FFFF", excerpt(text));
    }
    return std::get<LandblockId>(location);
}

/// The instances of these landblocks, and only the weenies that they need.
formats::DatabaseListing list_landblocks(const formats::WorldDatabase& database, std::span<const std::string> names) {
    formats::DatabaseListing listing;
    std::set<LandblockId> landblocks;
    std::set<formats::InstanceLink> links;
    std::set<formats::Wcid> wcids;
    std::ranges::transform(names, std::inserter(landblocks, landblocks.end()), spawns_landblock);
    for (const LandblockId landblock : landblocks) {
        const formats::InstanceRows rows = database.instances_in(landblock);
        links.insert(rows.links.begin(), rows.links.end());
        for (const formats::Instance& instance : rows.instances) {
            listing.rows.instances.push_back(instance);
            if (auto weenie = wcids.insert(instance.wcid).second ? database.weenie(instance.wcid) : nullptr) {
                listing.weenies.push_back(std::move(weenie));
            }
        }
    }
    listing.rows.links.assign(links.begin(), links.end());
    return listing;
}

SpawnListing list_spawns(const formats::WorldDatabase& database, const SpawnsOptions& options) {
    TerminalProgress progress("Reading");
    SpawnListing listing;
    listing.stated = options.landblocks.empty() ? database.list_all(options.json, progress)
                                                : list_landblocks(database, options.landblocks);
    if (listing.stated.rows.instances.empty() && options.landblocks.empty() && !options.json) {
        listing.stated = database.list_all(true, progress); // there are only weenies to show
    }
    listing.spawns = formats::link_spawns(database, listing.stated.rows);
    return listing;
}

void check_spawns(const World& world, std::vector<ServerSpawn>& spawns) {
    std::map<LandblockId, std::vector<ServerSpawn*>> by_landblock;
    for (ServerSpawn& spawn : spawns) {
        by_landblock[spawn.instance.cell.landblock()].push_back(&spawn);
    }
    TerminalProgress progress("Placing");
    progress.start(by_landblock.size());
    for (const auto& [landblock, members] : by_landblock) {
        formats::place_spawns(world, members);
        progress.advance();
    }
}

formats::Json instance_json(const ServerSpawn& spawn, bool checked) {
    const formats::Instance& row = spawn.instance;
    formats::Json json{{"guid", to_string(row.guid)},
                       {"wcid", row.wcid},
                       {"cell", to_string(row.cell)},
                       {"origin", formats::to_json(row.origin)},
                       {"rotation", formats::to_json(row.rotation)}};
    if (!checked) {
        return json;
    }
    json["placed"] = spawn.placement.placed ? formats::to_json(*spawn.placement.placed) : formats::Json();
    json["faults"] = formats::Json::array();
    for (const SpawnFault& fault : spawn.placement.faults) {
        json["faults"].push_back({{"kind", name_of(fault.kind)}, {"message", fault.message}});
        if (fault.right_cell) {
            json["faults"].back()["rightCell"] = to_string(fault.right_cell);
        }
    }
    return json;
}

void print_spawns_as_json(const SpawnListing& listing, bool checked) {
    formats::Json json{{"instances", formats::Json::array()}, {"weenies", formats::Json::array()}};
    for (const ServerSpawn& spawn : listing.spawns) {
        json["instances"].push_back(instance_json(spawn, checked));
    }
    for (const auto& weenie : listing.stated.weenies) {
        const DatId setup = formats::setup_of(*weenie);
        json["weenies"].push_back({{"wcid", weenie->wcid},
                                   {"name", weenie->name ? formats::Json(*weenie->name) : formats::Json()},
                                   {"setup", setup ? formats::Json(to_string(setup)) : formats::Json()}});
    }
    print_json(json);
}

void print_spawn(const ServerSpawn& spawn) {
    const formats::Instance& row = spawn.instance;
    fmt::print("{}  {:>6}  {}  {:<28}  {}{}\n", row.guid, row.wcid, row.cell, format_vector(row.origin),
               printable(spawn.weenie ? spawn.weenie->label() : "(unknown weenie)"),
               spawn.conditional ? " (conditional)" : "");
    for (const ObjectId child : spawn.children) {
        fmt::print("    links to {}\n", child);
    }
    if (const auto& placed = spawn.placement.placed;
        placed && formats::noticeably_moved(spawn.stated.position, *placed)) {
        fmt::print("    placed in {} at {}\n", placed->cell, format_vector(placed->frame.origin));
    }
}

void print_spawn_faults(std::span<const ServerSpawn> spawns, std::size_t misplaced) {
    fmt::print("\n");
    for (const ServerSpawn& spawn : spawns) {
        for (const SpawnFault& fault : spawn.placement.faults) {
            fmt::print("{}: {} {}\n", fault.is_misplacement() ? "error" : "warning", spawn.describe(), fault.message);
        }
    }
    fmt::print("{} of {} misplaced\n", misplaced, counted(spawns.size(), "instance"));
}

void print_spawns(const SpawnListing& listing) {
    if (!listing.spawns.empty()) {
        fmt::print("{:<10}  {:>6}  {:<10}  {:<28}  {}\n", "guid", "wcid", "cell", "origin", "name");
    }
    std::ranges::for_each(listing.spawns, print_spawn);
    if (listing.spawns.empty()) {
        for (const auto& weenie : listing.stated.weenies) {
            fmt::print("weenie {:>6}  Setup {}  {}\n", weenie->wcid, formats::setup_of(*weenie),
                       printable(weenie->label()));
        }
    }
    fmt::print("{}, {}\n", counted(listing.spawns.size(), "instance"),
               counted(listing.stated.rows.links.size(), "link"));
}

Exit run_spawns(SpawnsOptions options) {
    std::vector<std::filesystem::path> paths;
    std::ranges::transform(options.paths, std::back_inserter(paths), path_from_utf8);
    std::ranges::transform(std::exchange(options.world.spawns, {}), std::back_inserter(paths), path_from_utf8);
    if (paths.empty()) {
        fail("spawns needs a PATH: a file of world SQL, or a folder of them");
    }
    if (options.world.rules() != Rules{} || !options.world.scene.empty()) {
        print_warning("spawns are placed by themselves, under retail's rules: --deviation and --scene have no effect");
    }
    const auto database = formats::open_world_sql(paths);
    SpawnListing listing = list_spawns(*database, options);
    if (options.checks()) {
        check_spawns(*options.world.open()->world, listing.spawns);
    }
    const auto misplaced = static_cast<std::size_t>(std::ranges::count_if(listing.spawns, [](const ServerSpawn& spawn) {
        return std::ranges::any_of(spawn.placement.faults, &SpawnFault::is_misplacement);
    }));

    options.json ? print_spawns_as_json(listing, options.checks()) : print_spawns(listing);
    if (options.checks() && !options.json) {
        print_spawn_faults(listing.spawns, misplaced);
    }
    const std::vector<formats::SqlWarning> warnings = database->warnings();
    for (const formats::SqlWarning& warning : warnings) {
        print_warning(warning.message);
    }
    if (std::ranges::any_of(warnings, &formats::SqlWarning::instances_lost)) {
        return Exit::BadInput;
    }
    return misplaced > 0 ? Exit::Finding : Exit::Fine;
}

} // namespace

Command add_spawns_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("spawns", "List the instances of ACE world SQL; with --dats, check each placement");
    const auto options = std::make_shared<SpawnsOptions>();
    command->add_option("PATH", options->paths, "Files or folders of world SQL: the base, and then its patches");
    command
        ->add_option("--landblock", options->landblocks,
                     "Only this landblock and the weenies that it needs (repeatable)")
        ->type_name("ID")
        ->allow_extra_args(false);
    command->add_flag("--check", options->check, "Check each placement even without --dats, on the demo world");
    add_world_options(*command, options->world);
    add_json_flag(*command, options->json);
    return {command, [options] { return run_spawns(*options); }};
}

} // namespace sweepscope::cli
