// One function for each format. Each writes into the export's staging, reads that back, and says what it checked.
#pragma once

#include "core/tools/repro/export.h"

namespace sweepscope::repro {

/// What an export is made from.
struct Material {
    const Run& original;
    const Fixture& fixture;
    /// The fixture's own.
    const Run& run;
    Progress& progress;
};

/// The four dats that readers of the game's files expect.
void write_dats(const dat::MemorySource& records, Staging& staging);

void export_fixture(const Material& material, const std::string& file_name, Export& result);
void export_dats(const Material& material, Export& result);
void export_openac(const Material& material, Export& result);
void export_gtest(const Material& material, Export& result);

} // namespace sweepscope::repro
