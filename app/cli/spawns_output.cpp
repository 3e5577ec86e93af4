#include "app/cli/spawns_output.h"

#include "app/cli/command.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/formats/json/coverage_json.h"
#include "core/formats/json/json_values.h"

namespace sweepscope::cli {
namespace {

using formats::ContentFinding;
using formats::Json;
using formats::ServerSpawn;
using formats::SpawnFault;

Json fault_json(const SpawnFault& fault) {
    Json json{{"kind", name_of(fault.kind)},
              {"severity", fault.severity()},
              {"subject", name_of(fault.subject)},
              {"message", fault.message}};
    if (fault.right_cell) {
        json["rightCell"] = to_string(fault.right_cell);
    }
    return json;
}

Json instance_json(const ServerSpawn& spawn, bool checked) {
    const formats::Instance& row = spawn.instance;
    Json json{{"guid", to_string(row.guid)},
              {"wcid", row.wcid},
              {"cell", to_string(row.cell)},
              {"origin", formats::to_json(row.origin)},
              {"rotation", formats::to_json(row.rotation)}};
    if (row.variation) {
        json["variation"] = *row.variation;
    }
    if (checked) {
        json["placed"] = spawn.placement.placed ? formats::to_json(*spawn.placement.placed) : Json();
        json["faults"] = Json::array();
        std::ranges::transform(spawn.placement.faults, std::back_inserter(json["faults"]), fault_json);
    }
    return json;
}

void print_spawn(const ServerSpawn& spawn) {
    const formats::Instance& row = spawn.instance;
    fmt::print("{}  {:>6}  {}  {:<28}  {}{}{}\n", row.guid, row.wcid, row.cell, format_vector(row.origin),
               printable(spawn.weenie ? spawn.weenie->label() : "(unknown weenie)"),
               spawn.conditional ? " (conditional)" : "",
               row.variation ? fmt::format(" (variation {})", *row.variation) : "");
    for (const ObjectId child : spawn.children) {
        fmt::print("    links to {}\n", child);
    }
    if (const auto& placed = spawn.placement.placed;
        placed && formats::noticeably_moved(spawn.stated.position, *placed)) {
        fmt::print("    placed in {} at {}\n", placed->cell, format_vector(placed->frame.origin));
    }
}

std::size_t instance_count(const SpawnListing& listing) {
    return static_cast<std::size_t>(std::ranges::count(listing.spawns, false, &ServerSpawn::is_refused));
}

std::string spawns_verdict(const SpawnListing& listing) {
    const auto misplaced = std::ranges::count_if(listing.spawns, [](const ServerSpawn& spawn) {
        return std::ranges::any_of(spawn.placement.faults, [](const SpawnFault& fault) {
            return fault.is_misplacement() && fault.subject == formats::FaultSubject::Spawn;
        });
    });
    const auto errors = static_cast<std::size_t>(
        std::ranges::count_if(listing.findings, [](const ContentFinding& finding) { return finding.fault.is_error; }));
    return fmt::format("{} of {} misplaced; {}, {}", misplaced, counted(instance_count(listing), "instance"),
                       counted(errors, "error"), counted(listing.findings.size() - errors, "warning"));
}

} // namespace

formats::Report spawns_report(const SpawnListing& listing, bool fails_on_warnings) {
    formats::Report report{.command = "spawns", .records = instance_count(listing)};
    if (listing.is_checked) {
        report.summary = {spawns_verdict(listing)};
    }
    for (const ContentFinding& finding : listing.findings) {
        const SpawnFault& fault = finding.fault;
        report.findings.push_back({std::string(name_of(fault.kind)), std::string(fault.severity()),
                                   finding.source.describe_briefly(), finding.text, fault.is_error || fails_on_warnings,
                                   formats::fingerprint(finding.identity())});
    }
    return report;
}

Json new_findings_json(const SpawnListing& listing, const formats::Report& report, bool with_folders) {
    Json list = Json::array();
    for (std::size_t i = 0; i < listing.findings.size(); ++i) {
        const ContentFinding& finding = listing.findings[i];
        if (report.findings[i].known) {
            continue;
        }
        Json& json = list.emplace_back(fault_json(finding.fault));
        json["message"] = with_folders ? finding.text : formats::without_folders(finding.text);
        json["guid"] = finding.guid ? Json(to_string(finding.guid)) : Json();
        json["wcid"] = finding.wcid;
        json["cell"] = to_string(finding.position.cell);
        json["where"] = formats::to_json(finding.position.frame.origin);
        json["row"] = with_folders ? finding.source.describe() : finding.source.describe_briefly();
    }
    return list;
}

void print_spawns_as_json(const SpawnListing& listing, const formats::Report& report) {
    Json weenies = Json::array();
    for (const auto& weenie : listing.weenies) {
        const DatId setup = formats::setup_of(*weenie);
        weenies.push_back({{"wcid", weenie->wcid},
                           {"name", weenie->name ? Json(*weenie->name) : Json()},
                           {"setup", setup ? Json(to_string(setup)) : Json()}});
    }
    Json json{{"weenies", nullptr}};
    if (listing.is_checked || !listing.findings.empty() || !report.coverage.complete()) {
        json["findings"] = new_findings_json(listing, report, true);
        formats::put_coverage(json, report.coverage);
    }
    json["weenies"] = std::move(weenies);
    // One at a time, since a whole world's would take more memory as a tree than its database does.
    fmt::print(R"({{"instances":[)");
    for (const ServerSpawn& spawn : std::span(listing.spawns).first(instance_count(listing))) {
        fmt::print("{}{}", &spawn == listing.spawns.data() ? "" : ",",
                   formats::to_line(instance_json(spawn, listing.is_checked)));
    }
    fmt::print("],{}\n", std::string_view(formats::to_line(json)).substr(1));
}

void print_spawns(const SpawnListing& listing, const formats::Report& report) {
    if (!listing.spawns.empty()) {
        fmt::print("{:<10}  {:>6}  {:<10}  {:<28}  {}\n", "guid", "wcid", "cell", "origin", "name");
    }
    std::ranges::for_each(std::span(listing.spawns).first(instance_count(listing)), print_spawn);
    for (std::size_t i = 0; listing.spawns.empty() && i < listing.weenies.size(); ++i) {
        const formats::Weenie& weenie = *listing.weenies[i];
        fmt::print("weenie {:>6}  Setup {}  {}\n", weenie.wcid, formats::setup_of(weenie), printable(weenie.label()));
    }
    const std::string unchecked = report.coverage.complete() ? "" : "; " + report.coverage.summary();
    fmt::print("{}, {}{}\n{}", counted(instance_count(listing), "instance"), counted(listing.links, "link"),
               listing.is_checked ? "" : unchecked, listing.findings.empty() ? "" : "\n");
    for (std::size_t i = 0; i < listing.findings.size(); ++i) {
        if (const ContentFinding& finding = listing.findings[i]; !report.findings[i].known) {
            fmt::print("{}: {}: {}\n", printable(finding.source.describe()), finding.fault.severity(), finding.text);
        }
    }
    for (const std::string& paragraph : report.summary) {
        fmt::print("{}{}\n", paragraph, &paragraph == report.summary.data() ? unchecked : "");
    }
}

} // namespace sweepscope::cli
