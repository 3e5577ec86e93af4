#include "app/cli/check_options.h"
#include "app/cli/command.h"
#include "app/cli/packet_spawns.h"
#include "app/cli/spawns_output.h"
#include "app/cli/world_options.h"
#include "core/base/files.h"
#include "core/formats/content/spawn_checks.h"
#include "core/formats/location/location.h"
#include "core/formats/report/report_file.h"

namespace sweepscope::cli {
namespace {

struct SpawnsOptions {
    std::vector<std::string> paths;
    std::vector<std::string> landblocks;
    std::string baseline;
    WorldOptions world;
    CheckOptions checking;
    bool check = false;
    bool json = false;

    /// An option that only a check can honour asks for one.
    bool checks() const {
        return check || !world.dats.empty() || !world.dumps.empty() || !baseline.empty() || !checking.reports.empty() ||
               checking.fails_on_warnings();
    }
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

/// None for all of it.
std::optional<formats::AffectedContent> chosen_content(const formats::WorldDatabase& database,
                                                       const SpawnsOptions& options) {
    std::optional<formats::AffectedContent> chosen = options.checking.affected(&database);
    if (options.landblocks.empty()) {
        return chosen;
    }
    std::set<LandblockId> named;
    std::ranges::transform(options.landblocks, std::inserter(named, named.end()), spawns_landblock);
    std::erase_if(named, [&chosen](LandblockId id) { return chosen && !chosen->landblocks.contains(id); });
    return formats::AffectedContent{std::move(named)};
}

formats::InstanceRows rows_of_landblocks(const formats::WorldDatabase& database,
                                         const std::set<LandblockId>& landblocks) {
    formats::InstanceRows all;
    for (const LandblockId landblock : landblocks) {
        formats::InstanceRows rows = database.rows_in(landblock);
        std::ranges::move(rows.instances, std::back_inserter(all.instances));
        std::ranges::move(rows.links, std::back_inserter(all.links));
        std::ranges::move(rows.repeated, std::back_inserter(all.repeated));
    }
    std::ranges::sort(all.links, {}, &formats::InstanceLink::key);
    all.links.erase(std::ranges::unique(all.links, {}, &formats::InstanceLink::key).begin(), all.links.end());
    return all;
}

/// Those that the chosen instances need, and then any others that were chosen.
auto weenies_of(const formats::WorldDatabase& database, const formats::InstanceRows& rows,
                const std::set<formats::Wcid>& others) {
    std::vector<std::shared_ptr<const formats::Weenie>> weenies;
    std::set<formats::Wcid> listed;
    const auto add = [&](formats::Wcid wcid) {
        if (auto weenie = listed.insert(wcid).second ? database.weenie(wcid) : nullptr) {
            weenies.push_back(std::move(weenie));
        }
    };
    std::ranges::for_each(rows.instances, add, &formats::Instance::wcid);
    std::ranges::for_each(others, add);
    return weenies;
}

SpawnListing list_spawns(const formats::WorldDatabase& database, const SpawnsOptions& options) {
    const auto chosen = chosen_content(database, options);
    TerminalProgress progress("Reading");
    formats::InstanceRows rows =
        chosen ? rows_of_landblocks(database, chosen->landblocks) : database.all_rows(progress);
    if (const formats::Variation& layer = database.layer()) {
        const auto is_of_another = [&layer](const formats::Instance& row) { return row.variation != layer; };
        std::erase_if(rows.instances, is_of_another);
        std::erase_if(rows.repeated, is_of_another);
        std::erase_if(rows.links, [&layer](const formats::InstanceLink& link) { return !link.holds_in(layer); });
        if (rows.instances.empty() && !chosen) {
            fail("--variation: no instance has the variation_Id {}", *layer);
        }
    }
    return {.spawns = formats::link_spawns(database, rows),
            .weenies = chosen ? weenies_of(database, rows, chosen->weenies) : database.all_weenies(progress),
            .links = rows.links.size(),
            .is_checked = options.checks()};
}

void find_faults(const OpenedWorld& world, SpawnListing& listing) {
    if (listing.is_checked) {
        TerminalProgress progress("Checking");
        formats::check_spawns(*world.world, *world.database, listing.spawns, progress);
    }
    listing.findings = formats::findings_of(listing.spawns);
    if (listing.is_checked) {
        std::ranges::move(formats::check_unspawned(*world.world, listing.weenies, listing.spawns),
                          std::back_inserter(listing.findings));
    }
}

Coverage spawns_coverage(const OpenedWorld& world, const SpawnListing& listing, const formats::Report& report) {
    Coverage coverage = world.database->coverage();
    for (std::string& damage : world.world->damage_met()) {
        coverage.add(GapKind::Missing, std::move(damage));
    }
    for (std::size_t i = 0; i < listing.findings.size(); ++i) {
        if (listing.findings[i].fault.leaves_unchecked && !report.findings[i].known) {
            coverage.add_unlisted(GapKind::Missing, 1);
        }
    }
    return coverage;
}

Exit run_packet_spawns(SpawnsOptions options) {
    const CheckOptions& checking = options.checking;
    if (!options.landblocks.empty() || !options.baseline.empty() || !checking.reports.empty() ||
        !checking.changed.empty() || !checking.changed_list.empty() || options.world.variation) {
        fail("--landblock, --variation, --changed, --baseline and --report are for a server's content, and not for a "
             "packet capture");
    }
    const std::vector<std::string> paths = std::exchange(options.world.spawns, {});
    const auto world = options.checks() ? options.world.open({}) : nullptr;
    return list_packet_spawns(paths, world ? world->world.get() : nullptr, options.json);
}

Exit run_spawns(SpawnsOptions options) {
    options.world.spawns.insert(options.world.spawns.begin(), options.paths.begin(), options.paths.end());
    if (options.world.spawns.empty()) {
        fail("spawns needs a PATH: a file of world SQL, a folder of them, a database's address or a packet capture");
    }
    if (std::ranges::any_of(options.world.spawns, is_packet_capture, path_from_utf8)) {
        return run_packet_spawns(std::move(options));
    }
    if (options.world.rules() != Rules{} || !options.world.scene.empty()) {
        print_warning(
            "spawns are placed by themselves, as a server places them: --deviation and --scene have no effect");
    }
    const Paths reports = options.checking.report_paths();
    Paths inputs = source_paths(options.world.source());
    inputs.push_back(path_from_utf8(options.baseline));
    check_outputs(reports, inputs);
    const auto baseline =
        options.baseline.empty() ? std::nullopt : std::optional(formats::read_baseline(inputs.back()));

    const auto world = options.world.open({.use_dats = options.checks()});
    if (!world->database) {
        fail("{}: has no weenies and instances, so `spawns` cannot list it", options.world.spawns.front());
    }
    SpawnListing listing = list_spawns(*world->database, options);
    find_faults(*world, listing);
    formats::Report report = spawns_report(listing, options.checking.fails_on_warnings());
    report.subject = "world content";
    std::ranges::copy(world->assumptions, std::back_inserter(report.summary));
    if (baseline) {
        formats::apply_baseline(report, *baseline);
    }
    report.coverage = spawns_coverage(*world, listing, report);

    options.json ? print_spawns_as_json(listing, report) : print_spawns(listing, report);
    for (const std::filesystem::path& path : reports) {
        report.extra["findings"] = new_findings_json(listing, report, false);
        formats::write_report(report, path);
    }
    return conclude(report.coverage, formats::new_failures(report) > 0);
}

} // namespace

Command add_spawns_command(CLI::App& app) {
    CLI::App* command =
        app.add_subcommand("spawns", "List the instances of a server's content; with --dats, check them");
    const auto options = std::make_shared<SpawnsOptions>();
    command->add_option("PATH", options->paths,
                        "Files, folders or a database's address: the base, and then its patches. Or packet captures");
    add_value(*command, "--landblock", options->landblocks, "ID",
              "Only this landblock and the weenies that it needs (repeatable)");
    command->add_flag("--check", options->check, "Check even without --dats, on the demo world");
    add_value(*command, "--baseline", options->baseline, "FILE",
              "Report, and fail on, only findings that this JSON report lacks");
    add_check_options(*command, options->checking);
    add_world_options(*command, options->world);
    add_json_flag(*command, options->json);
    return {command, [options] { return run_spawns(*options); }};
}

} // namespace sweepscope::cli
