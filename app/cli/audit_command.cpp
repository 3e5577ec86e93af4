#include "app/cli/check_options.h"
#include "app/cli/command.h"
#include "app/cli/world_options.h"
#include "core/base/error.h"
#include "core/base/files.h"
#include "core/base/outputs.h"
#include "core/engine/world/land_defs.h"
#include "core/engine/world/landblock.h"
#include "core/formats/content/weenie_spawn.h"
#include "core/formats/json/coverage_json.h"
#include "core/formats/report/report_file.h"
#include "core/tools/audit/findings_file.h"
#include "core/tools/audit/journal.h"

#include <nlohmann/json.hpp>

namespace sweepscope::cli {
namespace {

struct AuditOptions {
    std::vector<std::string> landblocks;
    std::string shard = "1/1";
    std::string setup;
    std::string scale = "1";
    bool jump = false;
    bool data_only = false;
    int threads = 0;
    std::string severity = "note";
    std::vector<std::string> kinds;
    std::string baseline;
    std::string output;
    std::string scenarios;
    std::string resume;
    bool json = false;
    std::optional<formats::Wcid> weenie;
    CheckOptions checking;
    WorldOptions world;
};

template <class Enum>
Enum named_option(std::string_view option, std::string_view name) {
    if (const auto value = from_name<Enum>(name)) {
        return *value;
    }
    std::string known;
    for (const Named<Enum>& entry : names_of(Enum{})) {
        known += fmt::format("{}{}", known.empty() ? "" : ", ", entry.name);
    }
    fail("{}: {} is none of {}", option, excerpt(name), known);
}

audit::AuditSettings audit_settings(const AuditOptions& options) {
    const std::optional<std::uint32_t> setup = options.setup.empty() ? human_setup.value : parse_hex(options.setup);
    const std::optional<float> scale = parse_float(options.scale);
    if (!setup) {
        fail("--setup: {} is not an id such as 0x02000001", excerpt(options.setup));
    }
    if (!scale) {
        fail("--scale: {} is not a number", excerpt(options.scale));
    }
    return {options.world.rules(), {*setup}, *scale, options.jump, !options.data_only, options.threads};
}

/// 0xA9B4, 0xA9B4FFFF or any cell of it.
LandblockId named_landblock(const World& world, std::string_view text) {
    const std::optional<LandblockId> id = parse_landblock(text);
    if (!id) {
        fail("--landblock: {} is not an id such as 0xA9B4 or 0xA9B4FFFF", excerpt(text));
    }
    if (const auto block = world.landblock(*id); block->empty() && block->problems.empty()) {
        fail("--landblock: the world has no landblock {}", *id);
    }
    return *id;
}

std::vector<LandblockId> chosen_landblocks(const OpenedWorld& world, const AuditOptions& options) {
    std::set<LandblockId> chosen;
    for (const std::string& text : options.landblocks) {
        chosen.insert(named_landblock(*world.world, text));
    }
    if (chosen.empty()) {
        std::ranges::copy(world.world->landblock_ids(), std::inserter(chosen, chosen.end()));
        if (world.database) { // a spawn in a landblock that the dats lack is a fault too
            std::ranges::copy(world.database->landblocks(), std::inserter(chosen, chosen.end()));
        }
    }
    if (const auto affected = options.checking.affected(world.database.get())) {
        std::erase_if(chosen, [&affected](LandblockId id) { return !affected->landblocks.contains(id); });
    }
    return audit::landblocks_of_shard(std::vector(chosen.begin(), chosen.end()), audit::parse_shard(options.shard));
}

void take_mover_from_weenie(const OpenedWorld& world, formats::Wcid wcid, audit::AuditSettings& settings) {
    const auto weenie = world.database ? world.database->weenie(wcid) : nullptr;
    const Spawn spawn = formats::make_spawn({.wcid = wcid}, weenie.get());
    if (!spawn.setup) {
        fail("--weenie: the spawns have no weenie {} with a Setup", wcid);
    }
    settings.setup = spawn.setup;
    settings.scale = spawn.scale;
}

bool fails_audit(const audit::Finding& finding, const AuditOptions& options) {
    return finding.severity <=
           (options.checking.fails_on_warnings() ? audit::Severity::Warning : audit::Severity::Error);
}

formats::Report audit_report(const audit::Findings& findings, const audit::Findings& baseline,
                             const AuditOptions& options) {
    formats::Report report{.command = "audit", .subject = "level", .summary = {audit::summarise(findings)}};
    const std::vector<bool> is_new = audit::compare_with_baseline(findings, baseline).is_new;
    report.extra["findings"] = formats::Json::array();
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const audit::Finding& finding = findings[i];
        const std::string place = fmt::format("{} [{}]", finding.cell, format_vector(finding.where, 1));
        const std::string kind(name_of(finding.kind));
        report.findings.push_back({kind, std::string(name_of(finding.severity)), place, finding.message,
                                   fails_audit(finding, options), formats::fingerprint(kind + place), !is_new[i]});
        report.extra["findings"].push_back(audit::to_json(finding));
    }
    return report;
}

std::function<bool(const audit::Finding&)> finding_filter(const AuditOptions& options) {
    std::set<audit::FindingKind> kinds;
    for (const std::string& name : options.kinds) {
        kinds.insert(named_option<audit::FindingKind>("--kind", name));
    }
    if (options.data_only && !kinds.empty() && *kinds.begin() >= audit::FindingKind::IntoVoid) {
        fail("--kind: {} is found only by sweeping, which --data-only leaves out", name_of(*kinds.begin()));
    }
    return
        [kinds, least = named_option<audit::Severity>("--severity", options.severity)](const audit::Finding& finding) {
            return finding.severity <= least && (kinds.empty() || kinds.contains(finding.kind));
        };
}

audit::Findings gather_findings(const OpenedWorld& world, std::vector<LandblockId> landblocks,
                                const audit::AuditSettings& settings, std::optional<audit::Journal>& journal) {
    audit::Findings findings;
    if (journal) {
        findings = journal->findings();
        std::erase_if(landblocks, [&](LandblockId id) { return journal->done().contains(id); });
    }
    TerminalProgress progress(fmt::format("Auditing {}", counted(landblocks.size(), "landblock")));
    audit::audit_landblocks(world, landblocks, settings, progress, [&](LandblockId id, audit::Findings found) {
        if (journal) {
            journal->record(id, found);
        }
        std::ranges::move(found, std::back_inserter(findings));
    });
    audit::sort_findings(findings);
    return findings;
}

/// Takes out those that the baseline has, and says how they compared.
std::string keep_new_findings(audit::Findings& findings, const audit::Findings& baseline) {
    const audit::BaselineComparison comparison = audit::compare_with_baseline(findings, baseline);
    audit::Findings fresh;
    for (std::size_t i = 0; i < findings.size(); ++i) {
        if (comparison.is_new[i]) {
            fresh.push_back(std::move(findings[i]));
        }
    }
    findings = std::move(fresh);
    return fmt::format(" that the baseline lacks; {} of its {} found again", baseline.size() - comparison.unmatched,
                       counted(baseline.size(), "finding"));
}

void print_findings(const audit::Findings& findings, const Coverage& coverage, const WorldSource& world,
                    const AuditOptions& options) {
    std::vector<std::filesystem::path> scenarios(findings.size());
    if (!options.scenarios.empty()) {
        scenarios = audit::save_scenarios(findings, world, path_from_utf8(options.scenarios));
    }
    auto list = formats::Json::array();
    for (std::size_t i = 0; i < findings.size(); ++i) {
        const audit::Finding& finding = findings[i];
        const std::string scenario = to_utf8(scenarios[i]);
        if (options.json) {
            formats::Json& json = list.emplace_back(audit::to_json(finding));
            if (!scenario.empty()) {
                json["scenarioFile"] = scenario;
            }
            continue;
        }
        fmt::print("{}: {} in {} at ({})\n  {}\n{}", name_of(finding.severity), name_of(finding.kind), finding.cell,
                   format_vector(finding.where, 2), finding.message,
                   scenario.empty() ? "" : fmt::format("  {}\n", scenario));
    }
    if (options.json) {
        formats::Json json{{"findings", std::move(list)}};
        formats::put_coverage(json, coverage);
        print_json(json);
    }
}

Exit run_audit(const AuditOptions& options) {
    // Whatever can be refused is, before the long part.
    audit::AuditSettings settings = audit_settings(options);
    const auto is_wanted = finding_filter(options);
    Paths inputs = source_paths(options.world.source());
    inputs.push_back(path_from_utf8(options.baseline));
    Paths outputs = options.checking.report_paths();
    outputs.insert(outputs.end(), {path_from_utf8(options.output), path_from_utf8(options.resume)});
    check_outputs(outputs, inputs);
    check_output_folder(path_from_utf8(options.scenarios));
    const audit::Findings baseline =
        options.baseline.empty() ? audit::Findings{} : audit::load_findings(path_from_utf8(options.baseline));
    const auto world = options.world.open();
    const std::vector<LandblockId> landblocks = chosen_landblocks(*world, options);
    if (options.weenie) {
        take_mover_from_weenie(*world, *options.weenie, settings);
    }
    std::optional<audit::Journal> journal;
    if (!options.resume.empty()) {
        journal.emplace(path_from_utf8(options.resume), *world, landblocks, settings);
    }

    audit::Findings findings = gather_findings(*world, landblocks, settings, journal);
    const Coverage coverage = audit::coverage_of(*world, landblocks, settings, findings, baseline);
    std::erase_if(findings, std::not_fn(is_wanted));
    if (!options.output.empty()) {
        audit::save_findings(findings, path_from_utf8(options.output));
    }
    for (const std::filesystem::path& path : options.checking.report_paths()) {
        formats::Report report = audit_report(findings, baseline, options);
        report.records = landblocks.size();
        report.coverage = coverage;
        formats::write_report(report, path);
    }
    const std::string comparison = options.baseline.empty() ? "" : keep_new_findings(findings, baseline);
    print_findings(findings, coverage, world->source, options);
    if (!options.json) {
        if (!world->spawns->server() && world->source.scene.empty()) {
            fmt::print("No door was checked, since neither --scene nor --spawns was given.\n");
        }
        fmt::print("{}: {}{}{}\n", counted(landblocks.size(), "landblock"), audit::summarise(findings), comparison,
                   caveats(coverage, *world));
    }
    if (journal) {
        journal->remove();
    }
    return conclude(coverage, std::ranges::any_of(
                                  findings, [&options](const auto& finding) { return fails_audit(finding, options); }));
}

} // namespace

Command add_audit_command(CLI::App& app) {
    CLI::App* command = app.add_subcommand("audit", "Find the holes, leaks and traps of a level");
    const auto options = std::make_shared<AuditOptions>();
    add_value(*command, "--landblock", options->landblocks, "ID",
              "A landblock to check, such as 0xA9B4; repeatable (default: all)");
    add_value(*command, "--shard", options->shard, "K/N", "Check only part K of N, counted from 1");
    add_value(*command, "--resume", options->resume, "FILE", "Keep a journal here, and go on from it if it exists");
    add_value(*command, "--threads", options->threads, "N", "Use at most this many threads (default: every core)")
        ->check(CLI::Range(1, 4096));
    add_value(*command, "--setup", options->setup, "ID", "The mover's Setup (default: the human)");
    add_value(*command, "--scale", options->scale, "S", "The mover's scale, from 0.1 to 10");
    add_value(*command, "--weenie", options->weenie, "WCID",
              "The mover has the Setup and the scale of this weenie of the spawns")
        ->excludes("--setup", "--scale");
    command->add_flag("--jump", options->jump, "The mover also jumps as high as it can");
    command->add_flag("--data-only", options->data_only, "Check the data, and do not sweep");
    add_value(*command, "--severity", options->severity, "LEAST",
              "Leave out what is less severe: error, warning or note");
    add_value(*command, "--kind", options->kinds, "NAME", "Keep only findings of this kind; repeatable");
    add_value(*command, "--baseline", options->baseline, "FILE",
              "Report, and fail on, only findings that this file lacks");
    add_value(*command, "-o,--output", options->output, "FILE", "Save the findings, old and new, with their scenarios");
    add_value(*command, "--scenarios", options->scenarios, "DIR",
              "Save each reported finding's scenario in this folder");
    add_check_options(*command, options->checking);
    add_json_flag(*command, options->json);
    add_world_options(*command, options->world);
    return {command, [options] { return run_audit(*options); }};
}

} // namespace sweepscope::cli
