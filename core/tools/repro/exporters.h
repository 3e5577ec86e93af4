// One function for each format. Each writes into the export's staging, reads that back, and says what it checked.
#pragma once

#include "core/tools/repro/export.h"

namespace sweepscope::repro {

/// What an export is made from.
struct ExportMaterial {
    const Run& original;
    const Fixture& fixture;
    /// The fixture's own.
    const Run& run;
    Progress& progress;
};

/// The four dats that readers of the game's files expect.
void write_dats(const dat::MemorySource& records, Staging& staging);

void export_fixture(const ExportMaterial& material, const std::string& file_name, Export& result);
void export_dats(const ExportMaterial& material, Export& result);
void export_openac(const ExportMaterial& material, Export& result);
void export_gtest(const ExportMaterial& material, Export& result);

} // namespace sweepscope::repro
