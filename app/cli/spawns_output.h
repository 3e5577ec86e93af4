// What `spawns` prints.
#pragma once

#include "core/formats/content/content_findings.h"
#include "core/formats/report/report.h"

namespace sweepscope::cli {

struct SpawnListing {
    std::vector<formats::ServerSpawn> spawns;
    std::vector<std::shared_ptr<const formats::Weenie>> weenies;
    std::size_t links = 0;
    bool is_checked = false;
    std::vector<formats::ContentFinding> findings;
};

/// A report of the listing's findings, which are then side by side with its own.
formats::Report spawns_report(const SpawnListing& listing, bool fails_on_warnings);

/// The findings that the baseline lacks. Only `with_folders` do they name more of a file than its name.
formats::Json new_findings_json(const SpawnListing& listing, const formats::Report& report, bool with_folders);

void print_spawns_as_json(const SpawnListing& listing, const formats::Report& report);
void print_spawns(const SpawnListing& listing, const formats::Report& report);

} // namespace sweepscope::cli
